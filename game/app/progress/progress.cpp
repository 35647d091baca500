#include "game/app/progress/progress.hpp"

namespace ledge {
namespace {

constexpr std::string_view record_prefix = "record-";
constexpr std::string_view streak_name = "streak";
constexpr std::string_view tips_name = "tips";

/// Merges `record` into the one of `records` that has its key, or else adds it. Returns that one.
LevelRecord& merge_record(std::vector<LevelRecord>& records, const LevelRecord& record) {
    const auto found = std::ranges::find(records, record.key(), &LevelRecord::key);
    if (found == records.end()) return records.emplace_back(record);
    found->take_in(record);
    return *found;
}

} // namespace

template <typename Value> std::optional<Value> Progress::load(std::string_view name) {
    return files_.load<Value>(name, Value::parse).value;
}

// Nothing is written unless it adds to what is stored. Two games that answer each other's saves therefore come to rest.
template <typename Value> void Progress::save(std::string_view name, Value& own, bool in_passing) {
    const SaveFiles::Lock lock(files_, name);
    const auto [stored, writable] = files_.load<Value>(name, Value::parse);
    if (stored) own.take_in(std::exchange(own, *stored));
    if (!writable || own == stored.value_or(Value{})) return;
    if (in_passing) files_.store_in_passing(name, own.text());
    else files_.store(name, own.text());
}

Progress::Progress(SaveFiles& files) : files_(files), tips_(load<SeenTips>(tips_name).value_or(SeenTips{})) {}

std::optional<LevelRecord> Progress::record(RecordKey key) {
    std::optional<LevelRecord> stored = load<LevelRecord>(key.file_name(record_prefix));
    const auto own = std::ranges::find(own_records_, key, &LevelRecord::key);
    if (own == own_records_.end()) return stored;
    if (stored) own->take_in(*stored);
    return *own;
}

std::vector<LevelRecord> Progress::records() {
    std::vector<LevelRecord> all;
    for (const std::string& name : files_.names(record_prefix))
        if (auto stored = load<LevelRecord>(name)) all.push_back(std::move(*stored));
    for (const LevelRecord& own : own_records_) merge_record(all, own);
    // A heap sort is a fifth of the code of `std::sort`, which counts in a web page.
    std::ranges::make_heap(all, std::greater(), &LevelRecord::order);
    std::ranges::sort_heap(all, std::greater(), &LevelRecord::order);
    return all;
}

void Progress::improve(const LevelRecord& record) {
    save(record.key().file_name(record_prefix), merge_record(own_records_, record));
}

bool Progress::has_stored(RecordKey key, std::uint32_t ticks) {
    const auto stored = load<LevelRecord>(key.file_name(record_prefix));
    return stored && stored->best.ticks <= ticks;
}

Streak Progress::streak() {
    streak_.take_in(load<Streak>(streak_name).value_or(Streak{}));
    return streak_;
}

void Progress::add_to_streak(std::uint32_t day) {
    streak_.add(day);
    save(streak_name, streak_);
}

void Progress::note_seen(const Tip& tip) {
    tips_.add(tip);
    save(tips_name, tips_, true);
}

void Progress::mend() {
    for (LevelRecord& own : own_records_) save(own.key().file_name(record_prefix), own);
    save(streak_name, streak_);
    save(tips_name, tips_);
}

} // namespace ledge
