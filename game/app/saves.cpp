#include "game/app/saves.hpp"

namespace ledge {
namespace {

constexpr std::string_view settings_name = "settings";
constexpr std::string_view history_name = "lab";
constexpr std::string_view best_run_prefix = "best-";

std::string best_run_name(const Course& course, bool is_assisted) {
    return RecordKey{course_id(course.level(), course.base_tuning()), is_assisted}.file_name(best_run_prefix);
}

} // namespace

std::string best_run_text(const Recording& recording) {
    std::string out;
    add_line(out, "ledge-best", {recording_version});
    write_recording(out, recording);
    return out;
}

Result<Recording> parse_best_run(std::string_view text) {
    LineReader reader(text);
    return reader.result(read_recording(reader, reader.header("ledge-best", recording_version)));
}

Settings Saves::load_settings() {
    return saved_settings_ = files_.load<Settings>(settings_name, parse_settings).value.value_or(Settings{});
}

void Saves::save_settings(const Settings& settings) {
    const SaveFiles::Lock lock(files_, settings_name);
    const auto [stored, writable] = files_.load<Settings>(settings_name, parse_settings);
    if (writable && files_.store(settings_name,
                                 settings_text(stored ? with_changes(*stored, saved_settings_, settings) : settings)))
        saved_settings_ = settings;
}

SaveFiles::Loaded<Recording> Saves::load_best(std::string_view name, const Course& course) {
    auto loaded = files_.load<Recording>(name, [&](std::string_view text) -> Result<Recording> {
        auto best = parse_best_run(text);
        if (best && play_through(course_of(course.level(), course.base_tuning(), *best), best->inputs) != best->claim)
            return Error{"its inputs do not give its time"};
        return best;
    });
    for (const auto& [own_name, run] : own_records_)
        if (own_name == name && (!loaded.value || run.claim.ticks < loaded.value->claim.ticks)) loaded.value = run;
    return loaded;
}

std::optional<Recording> Saves::best_run(const Course& course, bool is_assisted) {
    return load_best(best_run_name(course, is_assisted), course).value;
}

void Saves::submit_run(const Course& course, const Recording& recording) {
    const std::string name = best_run_name(course, course.assists().any());
    const SaveFiles::Lock lock(files_, name);
    const auto [before, writable] = load_best(name, course);
    if (before && before->claim.ticks <= recording.claim.ticks) return;
    if (writable) files_.store(name, best_run_text(recording));
    forget_own_run(name);
    own_records_.emplace_back(name, recording);
}

void Saves::forget_own_run(std::string_view name) {
    std::erase_if(own_records_, [&](const auto& record) { return record.first == name; });
}

void Saves::drop_old_ghosts() {
    std::size_t bytes = 0;
    for (const LevelRecord& record : progress_.records()) {
        const std::string name = record.key().file_name(best_run_prefix);
        const bool is_latest = bytes == 0;
        const std::size_t size = files_.size_of(name);
        bytes += size;
        if (is_latest || bytes <= most_ghost_bytes || size == 0) continue;
        const SaveFiles::Lock lock(files_, name);
        const auto run = files_.load<Recording>(name, parse_best_run).value;
        if (run && progress_.has_stored(record.key(), run->claim.ticks) && files_.remove(name)) forget_own_run(name);
    }
}

void Saves::mend_records() {
    progress_.mend();
    for (const auto& [name, run] : own_records_) {
        const SaveFiles::Lock lock(files_, name);
        const auto [stored, writable] = files_.load<Recording>(name, parse_best_run);
        if (writable && (!stored || run.claim.ticks < stored->claim.ticks)) files_.store(name, best_run_text(run));
    }
}

History Saves::load_history() { return files_.load<History>(history_name, History::parse).value.value_or(History{}); }

void Saves::save_history(History& history) {
    const SaveFiles::Lock lock(files_, history_name);
    const auto [stored, writable] = files_.load<History>(history_name, History::parse);
    if (stored) history.take_in(*stored);
    if (writable) files_.store(history_name, history.text());
}

} // namespace ledge
