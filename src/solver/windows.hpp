// Finds the easiest way through: the one whose tightest press is widest. It starts from a route, and looks for a way
// round its tightest flight until there is none. Flights are measured only when a way depends on them.
#pragma once

#include "src/solver/graph.hpp"

#include <ledge/solver/solution.hpp>

namespace ledge::solver {

/// The tightest press of that way, then every other tight one; empty if it needs none. `last_edge` ends a route in the
/// goal. The graph is explored further where that might help.
std::vector<JumpWindow> find_windows(Context& context, Graph& graph, std::uint32_t last_edge);

} // namespace ledge::solver
