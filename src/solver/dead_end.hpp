// Says how far the hero gets in a level that the survey cannot finish, and what stops them.
#pragma once

#include "src/solver/survey.hpp"

#include <ledge/solver/solution.hpp>

namespace ledge::solver {

DeadEnd find_dead_end(Context& context, Survey& survey);

} // namespace ledge::solver
