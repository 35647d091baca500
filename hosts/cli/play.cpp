// What opens a window: play, lab and replay --watch.
#include "game/app/challenge/challenge.hpp"
#include "hosts/cli/commands.hpp"
#include "hosts/cli/console.hpp"
#include "hosts/cli/live/workshop.hpp"
#include "hosts/desktop/files.hpp"
#include "hosts/desktop/window.hpp"

#include <fmt/format.h>

#include <random>

namespace ledge {
namespace {

Launch launch_for(Launch::Purpose purpose, const WindowOptions& options) {
    return {.purpose = purpose, .intro = !options.no_intro, .preferences = {system_language(), options.language}};
}

/// A level file or a tuning that was given as well must be the challenge's own.
void race_challenge(Launch& launch, std::string_view text) {
    auto replay = open_challenge(text, launch.level.value_or(Level{}), launch.feel.movement, Language::english);
    const std::optional<Error> refusal = replay ? launch.race(std::move(*replay)) : replay.error();
    if (refusal) throw std::runtime_error("--challenge: " + refusal->message);
}

/// Reads the tuning, and in the lab the level, again whenever one of their files is saved.
class LiveSources {
public:
    explicit LiveSources(SourceOptions sources) : sources_(std::move(sources)) {}

    Feel read_feel() { return sources_.read_feel(tuning_files_.reader()); }
    std::optional<LoadedLevel> read_level(const Tuning& tuning) {
        auto loaded = sources_.read_level(tuning, level_files_.reader());
        if (loaded && !sources_.files.empty()) loaded->require_playable(sources_.files.front());
        if (loaded) hero_ = loaded->hero;
        return loaded;
    }

    void follow_tuning(const std::filesystem::path& path) {
        saved_tuning_ = path.string();
        saved_tuning_file_.clear();
        saved_tuning_file_.add(path);
    }

    /// Loads it, and follows it from then on.
    void open_tuning(App& app, const std::filesystem::path& path) {
        follow_tuning(path);
        reload_saved_tuning(app);
    }

    /// A `workshop` follows the level itself.
    bool poll(App& app, Workshop* workshop) {
        const bool has_new_tuning = tuning_files_.changed();
        const bool has_new_level = workshop == nullptr && level_files_.changed();
        const bool has_new_saved_tuning = saved_tuning_file_.changed();
        if (has_new_tuning)
            reload(app, sources_.tuning, [&] {
                if (workshop != nullptr) workshop->set_feel(app, read_feel());
                else app.set_feel(read_feel_for_the_level());
            });
        if (has_new_saved_tuning) reload_saved_tuning(app);
        if (has_new_level && !has_new_tuning)
            reload(app, sources_.files.front(), [&] {
                const std::optional<Tuning> old_hero = hero_;
                auto loaded = read_level({});
                if (!loaded) return;
                // The movement that was tuned in the lab stays, unless the map's own hero has changed.
                if (hero_ != old_hero) app.set_movement(hero_.value_or(Tuning{}));
                app.set_level(std::move(loaded->level));
            });
        return (workshop != nullptr && workshop->poll(app)) || has_new_tuning || has_new_saved_tuning || has_new_level;
    }

private:
    /// With a map, the tuning changes the project's hero.
    Feel read_feel_for_the_level() {
        Feel feel = read_feel();
        if (sources_.files.empty()) return feel;
        read_level({});
        feel.movement = hero_.value_or(Tuning{});
        return feel;
    }

    /// After a broken save, the game goes on with what it has.
    template <typename Load> static void reload(App& app, const std::filesystem::path& file, Load load) {
        try {
            load();
            app.services().notify(Words::reloaded, file.filename().string());
        } catch (const InputError& error) {
            print_error(error.what());
            app.services().notify(one_line(error.what()));
        }
    }

    void reload_saved_tuning(App& app) {
        reload(app, saved_tuning_, [&] { app.set_feel(SourceOptions{{.tuning = saved_tuning_}}.read_feel()); });
    }

    SourceOptions sources_;
    FileWatch tuning_files_;
    std::string saved_tuning_;
    FileWatch saved_tuning_file_;
    FileWatch level_files_;
    std::optional<Tuning> hero_; ///< The map's own, as last read.
};

} // namespace

int play_command(Launch::Purpose purpose, const SourceOptions& sources, const WindowOptions& options) {
    Launch launch = launch_for(purpose, options);
    launch.seed = sources.seed_or(std::random_device()() % 1'000'000);
    launch.variant_is_chosen = sources.variant.has_value();
    launch.feel_is_chosen = launch.camera_is_chosen = !sources.tuning.empty();
    LiveSources live(sources);
    launch.feel = live.read_feel();
    std::optional<LoadedLevel> loaded = live.read_level(launch.feel.movement);
    if (loaded) launch.level = loaded->level;
    if (loaded && loaded->hero) {
        launch.feel.movement = *loaded->hero;
        launch.feel_is_chosen = true;
    }
    const bool is_lab = purpose == Launch::Purpose::lab;
    if (!loaded && !is_lab && launch.feel_is_chosen) loaded = generated_level(launch.seed, launch.feel.movement);
    if (loaded && (is_lab || sources.files.empty()))
        for (const std::string& note : loaded->notes) print_error(note);
    if (!options.ghost.empty()) {
        Replay replay = or_throw(parse_replay(read_file(options.ghost)), options.ghost);
        if (const auto fault = launch.race(std::move(replay))) throw InputError(options.ghost, *fault);
    }
    if (options.challenge) race_challenge(launch, *options.challenge);
    // A ghost brings its own tuning, and races only the level that it was recorded on.
    const auto workshop = is_lab || launch.recording ? nullptr : std::make_unique<Workshop>(sources, launch);
    const auto open_file = [&](App& app, const std::filesystem::path& path) {
        if (is_lab) live.open_tuning(app, path);
        else if (workshop) workshop->open(app, path);
    };
    const WindowHooks hooks{.poll = [&](App& app) { return live.poll(app, workshop.get()); },
                            .tuning_saved = [&](const std::filesystem::path& path) { live.follow_tuning(path); },
                            .open_file = open_file,
                            .ghost = options.ghost,
                            .overlay = workshop.get()};
    run_window(std::move(launch), hooks);
    return exit_fine;
}

bool has_window() { return true; }

void watch_replay(const Replay& replay, const WindowOptions& options) {
    Launch launch = launch_for(Launch::Purpose::watch, options);
    launch.use_replay(replay);
    run_window(std::move(launch), {[](App&) { return false; }});
}

} // namespace ledge
