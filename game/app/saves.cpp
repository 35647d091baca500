#include "game/app/saves.hpp"

namespace ledge {
namespace {

constexpr std::string_view settings_name = "settings";
constexpr std::string_view history_name = "lab";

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
    add_line(out, "ledge-best", {recording_version});
    write_recording(out, recording);
    return out;
}

Result<Recording> parse_best_run(std::string_view text) {
    LineReader reader(text);
    return reader.result(read_recording(reader, reader.header("ledge-best", recording_version)));
}

template <typename Value, typename Parse> Saves::Loaded<Value> Saves::load(std::string_view name, Parse parse) {
    const Stored stored = host_.load(name);
    if (stored.status == Stored::Status::unreadable) trouble_ = Trouble{};
    if (stored.status != Stored::Status::found) return {std::nullopt, stored.status == Stored::Status::missing};
    Result<Value> parsed = parse(stored.text);
    if (parsed) return {std::move(*parsed), true};
    report_unreadable(name, parsed.error());
    return {std::nullopt, false};
}

void Saves::report_unreadable(std::string_view name, const Error& error) {
    trouble_ = {error.is_newer ? Trouble::Kind::newer : Trouble::Kind::damaged, host_.place_of(name)};
    if (error.is_newer) return;
    if (error.line > 0) trouble_->place += join({":", decimal(error.line)});
    if (std::ranges::find(damaged_, name) == damaged_.end()) damaged_.emplace_back(name);
}

bool Saves::set_damaged_files_aside() {
    std::erase_if(damaged_, [&](const std::string& name) {
        const StorageLock lock(host_, name);
        const Stored damaged = host_.load(name);
        if (damaged.status != Stored::Status::found) return damaged.status == Stored::Status::missing;
        std::string aside = name + ".damaged";
        for (int copy = 2; host_.load(aside).status == Stored::Status::found; ++copy)
            aside = join({name, ".damaged-", decimal(copy)});
        return store(aside, damaged.text) && host_.remove(name);
    });
    mend_records();
    return damaged_.empty();
}

bool Saves::store(std::string_view name, std::string_view text) {
    const bool stored = host_.store(name, text);
    if (!stored) trouble_ = Trouble{};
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
        if (best && play_through(course_of(course.level(), course.base_tuning(), *best), best->inputs) != best->claim)
            return Error{"its inputs do not give its time"};
        return best;
    });
    for (const auto& [own_name, run] : own_records_)
        if (own_name == name && (!loaded.value || run.claim.ticks < loaded.value->claim.ticks)) loaded.value = run;
    return loaded;
}

std::optional<Recording> Saves::best_run(const Course& course) {
    return load_best(best_run_name(course), course).value;
}

std::optional<Recording> Saves::submit_run(const Course& course, const Recording& recording) {
    const std::string name = best_run_name(course);
    const StorageLock lock(host_, name);
    auto [before, writable] = load_best(name, course);
    if (before && before->claim.ticks <= recording.claim.ticks) return std::move(before);
    if (writable) store(name, best_run_text(recording));
    std::erase_if(own_records_, [&](const auto& record) { return record.first == name; });
    own_records_.emplace_back(name, recording);
    return std::move(before);
}

void Saves::mend_records() {
    for (const auto& [name, run] : own_records_) {
        const StorageLock lock(host_, name);
        const auto [stored, writable] = load<Recording>(name, parse_best_run);
        if (writable && (!stored || run.claim.ticks < stored->claim.ticks)) store(name, best_run_text(run));
    }
}

History Saves::load_history() {
    History history = load<History>(history_name, History::parse).value.value_or(History{});
    saved_lab_feel_ = history.current();
    return history;
}

void Saves::save_history(History& history) {
    const StorageLock lock(host_, history_name);
    const auto [stored, writable] = load<History>(history_name, History::parse);
    if (stored && !same_values(stored->current(), saved_lab_feel_)) history.insert_before_current(stored->current());
    if (writable && store(history_name, history.text())) saved_lab_feel_ = history.current();
}

} // namespace ledge
