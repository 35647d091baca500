// What can be said of the coins that the route misses.
#pragma once

#include "src/solver/bounds.hpp"
#include "src/solver/route.hpp"

#include <ledge/solver/solution.hpp>

namespace ledge::solver {

/// Settles as many as it can of those that are `not_found`. Returns, for each that it finds to be `reached`, the inputs
/// from the start to the first foothold after it.
std::vector<Inputs> settle_coins(Context& context, Bounds& bounds, const Route& route, std::vector<CoinFate>& fates);

} // namespace ledge::solver
