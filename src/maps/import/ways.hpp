// How a map says where a lift or a thing goes, and what a thing is like. Results are in world units. Faults are thrown
// as NodeError.
#pragma once

#include "src/maps/roles/item.hpp"

namespace ledge {

struct MapFrame {
    double scale = 1;   ///< World units per pixel.
    double tile = 32;   ///< In pixels.
    Vec2 bottom_left{}; ///< Of the map, in the level's pixels.
};

/// A tile or an object where it lies in the level, in pixels, with the properties that its role gives it.
struct PlacedItem {
    Labels labels;
    Contour contour;
    std::optional<Route> route{};
    std::optional<Vec2> target{};
    int line = 0;
};

/// Nothing if it has no way that is understood.
std::optional<Lift> lift_of(const PlacedItem& body, const MapFrame& frame);

/// Nothing if it lacks a way or a target that it must have.
std::optional<Thing> thing_of(const ThingKind& kind, const PlacedItem& body, const MapFrame& frame);

} // namespace ledge
