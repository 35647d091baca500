// Where a map's level ends.
#pragma once

#include "src/maps/read/map.hpp"

#include <ledge/maps/loaded_level.hpp>

namespace ledge {

/// Sets the bounds to those that an object has `stated`, or else around the rooms or the one map, and the start and
/// the goals. It fills the space between rooms. Throws NodeError.
void set_bounds(const std::optional<Rect>& of_map, const std::optional<Rect>& stated, LoadedLevel& loaded);

} // namespace ledge
