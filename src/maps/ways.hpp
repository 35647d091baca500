// How a map says where a lift or a thing goes, and what a thing is like. Results are in world units, of which a pixel
// has `scale`. Faults are thrown as NodeError.
#pragma once

#include "src/maps/roles.hpp"

namespace ledge {

struct MapFrame {
    double scale = 1;
    double tile = 32;  ///< In pixels.
    double height = 0; ///< Of the map, in pixels.
};

/// Makes a lift of ground that moves, and a saw of a hazard that does. Where the way is a guess, or unknown, it says
/// so.
void settle_motion(Finding& finding, const MapObject& object, const MapFrame& frame);

/// Nothing if the object has no way that is understood.
std::optional<Lift> lift_of(const MapObject& object, const MapFrame& frame);

/// For a tile, with `object` made of its labels and its cell. Nothing if it lacks a way or a target that it must have.
std::optional<Thing> thing_of(const ThingKind& kind, const MapObject& object, const MapFrame& frame);

} // namespace ledge
