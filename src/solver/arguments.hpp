// What the solver asks of its arguments.
#pragma once

#include <ledge/solver/solution.hpp>

namespace ledge::solver {

/// Why no search can be made on this course, if none can.
std::optional<Error> find_unsolvable(const Course& course);
/// The answer to arguments that cannot be used.
Solution refusal(Error error);

} // namespace ledge::solver
