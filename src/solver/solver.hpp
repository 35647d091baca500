// The solver, with the checks of its own soundness that tests turn on.
#pragma once

#include <ledge/solver.hpp>

namespace ledge::solver {

struct SelfCheck {
    /// Every step that is played from the start must lie inside the bound. If one does not, the solution has an
    /// `error`.
    bool watches_steps = false;
    /// Below 1, every bound is too tight, which the tests must then notice.
    double strength = 1;
};

Solution solve(const Course& course, const SolveOptions& options, const SelfCheck& self_check);

} // namespace ledge::solver
