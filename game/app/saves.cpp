#include "game/app/saves.hpp"

namespace ledge {
namespace {

constexpr std::uint32_t best_run_version = 1;
constexpr std::string_view settings_name = "settings";

class StorageLock {
public:
    StorageLock(Host& host, std::string_view name) : host_(host) { host_.lock_storage(name); }
    StorageLock(const StorageLock&) = delete;
    StorageLock& operator=(const StorageLock&) = delete;
    ~StorageLock() { host_.unlock_storage(); }

private:
    Host& host_;
};

std::string best_run_name(const Course& course) {
    return join({"best-", hexadecimal(course_id(course.level(), course.base_tuning())),
                 course.assists().any() ? "-assisted" : ""});
}

} // namespace

std::string best_run_text(const Recording& recording) {
    std::string out;
    add_line(out, "ledge-best", {best_run_version});
    write_recording(out, recording);
    return out;
}

Result<Recording> parse_best_run(std::string_view text) {
    LineReader reader(text);
    reader.header("ledge-best", best_run_version);
    return reader.result(read_recording(reader));
}

template <typename Value, typename Parse> Saves::Loaded<Value> Saves::load(std::string_view name, Parse parse) {
    const Stored stored = host_.load(name);
    if (stored.status == Stored::Status::unreadable) trouble_.emplace();
    if (stored.status != Stored::Status::found) return {std::nullopt, stored.status == Stored::Status::missing};
    Result<Value> parsed = parse(stored.text);
    if (parsed) return {std::move(*parsed), true};
    trouble_ = {parsed.error().in(host_.place_of(name))};
    return {std::nullopt, false};
}

bool Saves::store(std::string_view name, std::string_view text) {
    const bool stored = host_.store(name, text);
    if (!stored) trouble_.emplace();
    return stored;
}

Settings Saves::load_settings() {
    return saved_settings_ = load<Settings>(settings_name, parse_settings).value.value_or(Settings{});
}

void Saves::save_settings(const Settings& settings) {
    const StorageLock lock(host_, settings_name);
    const auto [stored, writable] = load<Settings>(settings_name, parse_settings);
    if (writable &&
        store(settings_name, settings_text(stored ? with_changes(*stored, saved_settings_, settings) : settings)))
        saved_settings_ = settings;
}

Saves::Loaded<Recording> Saves::load_best(std::string_view name, const Course& course) {
    auto loaded = load<Recording>(name, [&](std::string_view text) -> Result<Recording> {
        auto best = parse_best_run(text);
        if (best &&
            play_through(Course(course.level(), course.base_tuning(), best->assists), best->inputs) != best->claim)
            return Error{"its inputs do not give its time"};
        return best;
    });
    for (const auto& [unsaved_name, run] : unsaved_runs_)
        if (unsaved_name == name && (!loaded.value || run.claim.ticks < loaded.value->claim.ticks)) loaded.value = run;
    return loaded;
}

std::optional<Recording> Saves::best_run(const Course& course) {
    return load_best(best_run_name(course), course).value;
}

std::optional<Recording> Saves::submit_run(const Course& course, const Recording& recording) {
    const std::string name = best_run_name(course);
    const StorageLock lock(host_, name);
    auto [before, writable] = load_best(name, course);
    const bool is_best = !before || recording.claim.ticks < before->claim.ticks;
    if (is_best && !(writable && store(name, best_run_text(recording)))) unsaved_runs_.emplace_back(name, recording);
    return std::move(before);
}

} // namespace ledge
