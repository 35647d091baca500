// How forgiving the jumps on the way to the goal are. docs/solver.md defines the figure.
#pragma once

#include "game/solver/pathfinder.hpp"

namespace ledge {

/// Windows are measured up to this many ticks; a longer one counts as this long.
inline constexpr int widest_window = ticks_per_second;
/// A jump with fewer take-off ticks than this is called tight.
inline constexpr int tight_window = ticks_per_second / 4;

struct JumpWindow {
    Vec2 place{}; ///< Of the take-off.
    int ticks = 0;

    int milliseconds() const { return ticks * 1000 / ticks_per_second; }
};

/// The tightest jump that the way needs, then every other tight one. Empty if it needs no jump.
std::vector<JumpWindow> measure_windows(Pathfinder& finder, const Inputs& goal_route);

} // namespace ledge
