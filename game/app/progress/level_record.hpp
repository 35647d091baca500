// The best that a player has achieved on one level, over all their runs, and its stored form.
#pragma once

#include "game/app/runs/kept_run.hpp"

namespace ledge {

enum class Medal : std::uint8_t { none, bronze, silver, gold };
/// None while the par is unknown, which is 0.
Medal medal_for(std::uint32_t ticks, std::uint32_t par_ticks);

/// Coins or secrets.
struct Finds {
    std::uint32_t found = 0;
    std::uint32_t total = 0;

    friend bool operator==(Finds, Finds) = default;

    bool is_complete() const { return total > 0 && found == total; }
    /// As 3/10.
    ShortText text() const { return decimal(found) << "/" << total; }
};

/// What a finished run has achieved.
struct Score {
    std::uint32_t ticks = UINT32_MAX;
    std::uint32_t falls = UINT32_MAX;
    Finds coins{};
    Finds secrets{};
    Medal medal = Medal::none;

    friend bool operator==(const Score&, const Score&) = default;
};
Score score_of(const Run& run, const Course& course, std::uint32_t par_ticks);

/// Assisted runs have a record of their own.
struct RecordKey {
    std::uint64_t course = 0;
    bool is_assisted = false;

    friend bool operator==(RecordKey, RecordKey) = default;

    std::string file_name(std::string_view prefix) const;
};

struct LevelRecord {
    RunPlace place{};
    bool is_assisted = false;
    std::string name{};      ///< Of a level from a file.
    std::uint32_t order = 0; ///< The level that was finished last has the highest.
    Score best{};            ///< Each part of it may come from another run.

    friend bool operator==(const LevelRecord&, const LevelRecord&) = default;

    RecordKey key() const { return {place.course, is_assisted}; }
    /// Keeps the better of each part.
    void take_in(const LevelRecord& other);

    std::string text() const;
    static Result<LevelRecord> parse(std::string_view text);
};

} // namespace ledge
