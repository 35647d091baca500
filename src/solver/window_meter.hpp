// Measures the window of one flight. docs/solver.md defines the figure.
#pragma once

#include "src/solver/graph.hpp"
#include "src/solver/jump_trial.hpp"

#include <ledge/solver/solution.hpp>

namespace ledge::solver {

struct Care {
    int enough;                     ///< Counting stops at this many ticks.
    int stride;                     ///< Take-offs inside a span are tried this far apart.
    std::uint64_t search_steps = 0; ///< For each take-off just outside a span. With none, only plain flights are tried.
};

/// For the flight that this edge is an example of. Nothing if it needs no press.
std::optional<JumpWindow> measure_window(Context& context, const Graph& graph, const Graph::Edge& edge, Landing landing,
                                         const Care& care);

} // namespace ledge::solver
