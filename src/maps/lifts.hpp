// How a map says where a moving platform goes.
#pragma once

#include "src/maps/map.hpp"

#include <ledge/world.hpp>

namespace ledge {

/// In world units, of which a pixel has `scale`. Nothing if the object has no way that is understood. Throws NodeError.
std::optional<Lift> lift_of(const MapObject& object, const Map& map, double scale);

} // namespace ledge
