// Measures by how much a jump fails: from the edge of a bound to ground that lies outside it.
#pragma once

#include "src/solver/bound/bound.hpp"

#include <ledge/solver/solution.hpp>

namespace ledge::solver {

/// The least change that would bring one of the `landings` into the bound. Each is an area for the feet. Nothing if
/// solids stand between the bound and all of them.
std::optional<Miss> nearest_miss(const Course& course, const Bound& bound, std::span<const Rect> landings);

} // namespace ledge::solver
