// Turns an editor's shapes into colliders.
#pragma once

#include "src/maps/read/map.hpp"

#include <ledge/world.hpp>

namespace ledge {

/// A polygon, concave or not, is cut into upright strips; a line becomes a thin floor or wall. In world units.
void cut_into_colliders(const Contour& contour, Surface surface, std::vector<Collider>& colliders);

/// Joins boxes that continue each other exactly. Ladders join only upwards, and one-way platforms only sideways.
void join_boxes(std::vector<Rect>& boxes, Surface surface);

/// The parts of `area` that none of `rooms` covers.
std::vector<Rect> outside_of(const std::vector<Rect>& rooms, const Rect& area);

} // namespace ledge
