// Which level is played. It keeps the one that the game was started with, and the last run that was left unfinished,
// so that there is a way back to both.
#pragma once

#include "game/app/game.hpp"
#include "game/app/launch.hpp"

namespace ledge {

class LevelPicker {
public:
    LevelPicker(Services& services, Launch launch);

    Game& game() { return *game_; }
    /// Of this level, or else of the last generated one.
    Seed seed() const { return seed_; }
    void load(Seed seed);

    /// Whether the game was started with a level, and another is loaded.
    bool is_away_from_own() const { return own_ && !is_at_own_; }
    void load_own();
    /// For a file that changed on disk.
    void replace_own(Level level);
    /// For a ghost that arrived late. It is loaded only if `may_load`, and the player has not picked another level.
    void adopt_ghost(Launch launch, bool may_load);
    void set_feel(const Feel& feel);

    /// A new run. One that was under way is set aside.
    void restart();
    /// The length of the run that is set aside; 0 for none.
    std::uint32_t ticks_set_aside() const { return aside_ ? static_cast<std::uint32_t>(aside_->inputs.size()) : 0; }
    /// Goes back to that run, on its level, and sets the present one aside in its place.
    void take_up_run();
    void forget_run() { aside_.reset(); }

private:
    struct Choice {
        Level level;
        Tuning tuning;
        std::optional<Recording> rival{};
    };
    struct UnfinishedRun {
        Choice choice;
        bool is_own;
        Assists assists;
        Inputs inputs;
    };

    void load(Choice choice, bool is_own);
    void set_run_aside();

    Services& services_;
    Seed seed_;
    Feel feel_;
    std::optional<Choice> own_;
    bool is_at_own_ = false;
    bool has_picked_ = false;
    std::unique_ptr<Game> game_;
    std::optional<UnfinishedRun> aside_;
};

} // namespace ledge
