// How a map says where a lift or a thing goes, and what a thing is like. Results are in world units, of which a pixel
// has `scale`. Faults are thrown as NodeError.
#pragma once

#include "src/maps/map.hpp"

namespace ledge {

bool has_way(const MapObject& object);
/// Nothing if the object has no way that is understood.
std::optional<Lift> lift_of(const MapObject& object, const Map& map, double scale);

/// For a tile, with `object` made of its labels and its cell. Nothing if it lacks a way or a target that it must have.
std::optional<Thing> thing_of(const ThingKind& kind, const MapObject& object, const Map& map, double scale);

} // namespace ledge
