// The easiest way: the one whose tightest press is widest.
#pragma once

#include "src/solver/route.hpp"

#include <ledge/solver/solution.hpp>

namespace ledge::solver {

/// The tightest press of the easiest way that it finds from `route`, and then every other tight one. Each was played,
/// so the truly easiest way is no tighter. A leg that the budget leaves unmeasured counts as one tick.
std::vector<JumpWindow> find_windows(Context& context, const Places& places, const Route& route, int least_window_ms);

} // namespace ledge::solver
