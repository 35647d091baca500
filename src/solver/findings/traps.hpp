// Says what the survey's pockets are: their kind, their area, and what would free the hero.
#pragma once

#include "src/solver/survey/survey.hpp"

namespace ledge::solver {

/// Each walk has only its inputs.
std::vector<Trap> describe_traps(Context& context, const Places& places, Bounds& bounds, const Survey& survey);

} // namespace ledge::solver
