// What a host starts the game with.
#pragma once

#include "game/app/services.hpp"

namespace ledge {

struct Launch {
    enum class Purpose : std::uint8_t { play, lab, watch };

    Purpose purpose = Purpose::play;
    Seed seed{};
    bool variant_is_chosen = false; ///< Otherwise a random seed takes the one that the player chose last.
    std::optional<Level> level{};   ///< Instead of the seed's; in the lab, instead of the playground.
    Feel feel{};
    bool feel_is_chosen = false;          ///< Otherwise the lab goes on with its stored tuning.
    bool camera_is_chosen = false;        ///< A tuning file chooses a camera too. A replay and a map's hero do not.
    std::optional<Recording> recording{}; ///< The ghost to race, or the run to watch.
    bool intro = true;
    bool has_focus = true;
    /// In a page that is about other things, a replay waits with its sound, and under reduced motion with its start.
    bool is_guest = false;
    Preferences preferences{};

    /// Takes the level, the tuning and the run from a replay.
    void use_replay(Replay replay);
    /// Makes the replay the ghost, or says why it cannot be. A level or tuning that was asked for must be its own.
    std::optional<Error> race(Replay replay);
};

} // namespace ledge
