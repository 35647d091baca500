// Decides which tip is shown during a run, and when.
#pragma once

#include "game/app/game.hpp"

namespace ledge {

class Coach {
public:
    /// Call after each tick of the player's run. It allocates only when a new tip comes up.
    void follow(const Game& game, Services& services);

    /// Null while there is none to show.
    const Tip* tip() const { return time_.running() ? tip_ : nullptr; }
    double opacity() const;

private:
    const Tip* tip_ = nullptr;
    Timer time_;
};

} // namespace ledge
