// How forgiving the jumps on the way to the goal are. docs/solver.md defines the figure.
#pragma once

#include "src/solver/pathfinder.hpp"

#include <ledge/solver.hpp>

namespace ledge {

/// The tightest jump that the way needs, then every other tight one. Empty if it needs no jump.
std::vector<JumpWindow> measure_windows(Pathfinder& finder, const Inputs& goal_route);

} // namespace ledge
