#include "hosts/cli/live/surveyor.hpp"

#include <ledge/report/map_sources.hpp>

#include <SDL_thread.h>

namespace ledge {

// The new thread waits for the old one, so that the game does not have to.
void Surveyor::start(const SourceOptions& sources) {
    const std::scoped_lock lock(mutex_);
    thread_.request_stop();
    news_ = {};
    thread_ = std::jthread([this, sources, earlier = std::move(thread_)](const std::stop_token& stop) mutable {
        if (earlier.joinable()) earlier.join();
        SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
        survey(stop, sources);
    });
}

Surveyor::News Surveyor::take_news() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(news_, {});
}

template <typename Change> void Surveyor::post(const std::stop_token& stop, Change change) {
    const std::scoped_lock lock(mutex_);
    if (!stop.stop_requested()) change(news_);
}

void Surveyor::survey(const std::stop_token& stop, const SourceOptions& sources) {
    FileWatch files;
    files.add(sources.files.front());
    try {
        const MapSources maps(sources, files.reader());
        LoadedLevel loaded = maps.load_first();
        loaded.require_playable(maps.name(0));
        LoadedLevel copy = loaded;
        post(stop, [&](News& news) { news = {files, std::move(copy)}; });
        const auto go_on = [&](std::uint64_t) { return !stop.stop_requested(); };
        const auto report =
            std::make_shared<Report>(examine(maps, 0, std::move(loaded), standards_of(maps.entries().front().mapping),
                                             {.on_progress = go_on, .maps_reach = true}));
        make_answers_pastable(*report, maps.project_text(0));
        post(stop, [&](News& news) { news.report = report; });
    } catch (const std::exception& error) {
        post(stop, [&](News& news) { news = {.files = files, .error = error.what()}; });
    }
}

} // namespace ledge
