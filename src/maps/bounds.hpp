// Where a map's level ends.
#pragma once

#include "src/maps/map.hpp"

#include <ledge/maps/loaded_level.hpp>

namespace ledge {

/// Sets the bounds to those that an object has `stated`, or else around the map and its start and goals, and fills
/// the space between LDtk levels. Throws NodeError.
void set_bounds(const Map& map, const std::optional<Rect>& stated, LoadedLevel& loaded);

} // namespace ledge
