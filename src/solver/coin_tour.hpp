// Turns a route to the goal into one that takes the coins on the way.
#pragma once

#include "src/solver/context.hpp"

namespace ledge::solver {

/// A route that begins with `opening` and ends at the goal with no further fall, with as many coins as were found
/// within `budget` steps. `goal_route` gives their order. Nothing if the way to the goal is lost.
std::optional<Inputs> tour_coins(Context& context, const Inputs& goal_route, const Inputs& opening,
                                 std::uint64_t budget);

} // namespace ledge::solver
