// One calm shape round many small boxes.
#pragma once

#include <ledge/geometry.hpp>

#include <span>
#include <vector>

namespace ledge {

/// Closed loops round all the boxes, with their corners cut and their stairs made into slopes. A hole's loop runs the
/// other way. It follows the boxes to within a few world units, and more coarsely in a very large level.
std::vector<std::vector<Vec2>> outline_of(std::span<const Rect> boxes);

} // namespace ledge
