// Turns a route to the goal into one that takes the coins on the way.
#pragma once

#include "src/solver/pathfinder.hpp"

namespace ledge {

/// A route that ends at the goal without a fall, with as many coins as were found within `budget` steps.
Inputs tour_coins(Pathfinder& finder, const Inputs& goal_route, std::uint64_t budget);

} // namespace ledge
