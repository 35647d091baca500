// One run that takes every coin, for a level that is won that way.
#pragma once

#include "src/solver/bounds.hpp"

namespace ledge::solver {

/// `traps` has, for each coin, the places from which it cannot be had. The run may have falls, and ends early if it
/// comes to a goal.
std::optional<Inputs> harvest(Context& context, std::span<const std::vector<Rect>> traps);

} // namespace ledge::solver
