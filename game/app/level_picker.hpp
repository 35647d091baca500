// Which level is played, and which run on it. There is always a way back to the level that the game was started with,
// and to the runs that were left unfinished.
#pragma once

#include "game/app/game.hpp"
#include "game/app/launch.hpp"
#include "game/app/runs/run_keeper.hpp"

namespace ledge {

/// An unfinished run that this game can go on with.
struct RunOffer {
    std::uint32_t number;
    ShortText level;
    std::uint32_t ticks;
    bool is_on_this_level;
    bool is_expected; ///< The player has most likely come to go on with it.
};

class LevelPicker {
public:
    LevelPicker(Services& services, Launch launch);

    Game& game() { return *game_; }
    /// Of this level, or else of the last generated one.
    Seed seed() const { return seed_; }
    void load(Seed seed);
    /// Loads the level of a kept run or a record, unless it is the present one. Returns whether this game can.
    bool go_to(const RunPlace& place);
    /// Loads the level of the challenge in `text`, with its run as the rival. Returns why not, for the player.
    std::optional<Error> accept_challenge(std::string_view text);

    /// Whether the game was started with a level.
    bool has_own() const { return own_.has_value(); }
    bool is_at_own() const { return own_ && own_id_ == game_->id(); }
    void load_own();
    /// For a file that changed on disk.
    void replace_own(Level level);
    /// For a ghost that comes or goes after the start. On its own course it is raced at once. Another course is loaded
    /// now if `may_load`, or else for the next run, unless the player has picked another level.
    void adopt_ghost(Launch launch, bool may_load);
    const Feel& feel() const { return feel_; }
    void set_feel(const Feel& feel);

    /// Whether this course is played now, or from the next run on.
    bool is_at(std::uint64_t course) const { return course == game_->id() || (is_own_due_ && course == own_id_); }
    /// Loads this level unless it is the present one, and then lets the player pick no other.
    void lock_to(const Level& level, const Tuning& tuning);
    void unlock() { is_locked_ = false; }
    bool is_locked() const { return is_locked_; }

    RunKeeper& keeper() { return keeper_; }
    /// Call whenever play starts or goes on.
    void begin_play();
    /// A new run. Returns whether one was under way, and is now among the offers.
    bool restart();
    /// The expected ones first, and among those the latest first.
    std::vector<RunOffer> offers() const;
    /// Goes back to an offered run, on its level, and sets the present one aside. Returns whether that worked.
    bool take_up(std::uint32_t number);

private:
    struct Choice {
        Level level;
        Tuning tuning;
        std::optional<Recording> rival{};
    };

    void load(Choice choice);
    void load_draft(Choice choice);
    void set_own(Choice choice);
    bool can_load(const RunPlace& place) const;
    bool is_expected(const RunPlace& place) const;

    Services& services_;
    RunKeeper keeper_;
    Seed seed_;
    Feel feel_;
    std::uint64_t tuning_id_ = 0;
    std::optional<Choice> own_;
    std::uint64_t own_id_ = 0;
    bool has_picked_ = false; ///< The player has chosen a level, or played one.
    bool is_draft_ = false;   ///< This level came about by a reload of its file, or of the tuning.
    bool is_own_due_ = false; ///< A ghost has brought another tuning during this run.
    bool is_locked_ = false;
    std::unique_ptr<Game> game_;
};

} // namespace ledge
