// Solves a level that is won by taking every coin.
#pragma once

#include "src/solver/solver.hpp"

namespace ledge::solver {

Solution solve_for_all_coins(const Course& course, const SolveOptions& options, const SelfCheck& self_check);

} // namespace ledge::solver
