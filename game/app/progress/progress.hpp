// What a player has achieved and learnt: a record for each level, the streak, and the tips that they have seen. Each of
// these only ever improves. A save takes in what is stored, so two games come to agree in whatever order they write.
#pragma once

#include "game/app/progress/level_record.hpp"
#include "game/app/progress/streak.hpp"
#include "game/app/progress/tips.hpp"
#include "game/app/save_files.hpp"

namespace ledge {

class Progress {
public:
    explicit Progress(SaveFiles& files);

    std::optional<LevelRecord> record(RecordKey key);
    /// The level that was finished last comes first.
    std::vector<LevelRecord> records();
    void improve(const LevelRecord& record);
    /// Whether a time at least as good is in the storage itself, and not only in this game's memory.
    bool has_stored(RecordKey key, std::uint32_t ticks);

    Streak streak();
    void add_to_streak(std::uint32_t day);

    SeenTips seen_tips() const { return tips_; }
    /// It does not wait for the disk, since tips come up during play.
    void note_seen(const Tip& tip);

    /// Stores again whatever of this game's work another game has written over.
    void mend();

private:
    template <typename Value> std::optional<Value> load(std::string_view name);
    template <typename Value> void save(std::string_view name, Value& own, bool in_passing = false);

    SaveFiles& files_;
    std::vector<LevelRecord> own_records_; ///< Those that this game has improved, one for each key.
    Streak streak_;
    SeenTips tips_;
};

} // namespace ledge
