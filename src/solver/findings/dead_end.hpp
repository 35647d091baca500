// For a level with no known route: how far the hero gets, and what stops them.
#pragma once

#include "src/solver/bounds.hpp"
#include "src/solver/places.hpp"
#include "src/solver/search/search.hpp"

#include <ledge/solver/solution.hpp>

namespace ledge::solver {

/// `search` is the one that failed to find the goal.
DeadEnd find_dead_end(Context& context, const Places& places, Bounds& bounds, const Search& search);

} // namespace ledge::solver
