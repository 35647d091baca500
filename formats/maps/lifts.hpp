// How a map says where a moving platform goes.
#pragma once

#include "formats/maps/map.hpp"

#include <ledge/world.hpp>

namespace ledge {

/// In the editor's pixels. Nothing if the object has no way that is understood. `pixels_per_second` is the speed
/// of one that states none.
std::optional<Lift> lift_of(const MapObject& object, const Map& map, double pixels_per_second);

} // namespace ledge
