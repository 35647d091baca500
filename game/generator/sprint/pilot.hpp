// Plays a phrase with the real step, in the room that was built round it.
#pragma once

#include "game/generator/sprint/phrase.hpp"

#include <ledge/level/replay.hpp>

namespace ledge::sprint {

inline Input holding(int direction) { return {.left = direction < 0, .right = direction > 0}; }

/// How early or late the pilot presses.
struct Timing {
    double lateness = 0.5; ///< Of each take-off, from 0 at the start of its window to 1 at the end.
    int aid_delay = 0;     ///< Ticks by which each dash, air jump and wall jump comes late, or early if negative.
};

struct Flown {
    Character hero;
    Inputs inputs;
    std::vector<Vec2> feet; ///< After each input.
};

/// Nothing unless the hero lands on every foothold in turn, and takes the coin.
std::optional<Flown> fly(const Phrase& phrase, const Course& course, const Run& start, Timing timing);

} // namespace ledge::sprint
