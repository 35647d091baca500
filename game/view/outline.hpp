// The edges of a level's solids that face the open air. Turf and shading go there, and nowhere else.
#pragma once

#include <ledge/level/course.hpp>

namespace ledge {

/// How far into a solid the shading of an edge reaches.
inline constexpr double crust_depth = 14;

struct OpenEdge {
    enum class Side : std::uint8_t { left, right, bottom, top };

    Side side;
    Vec2 from, to;       ///< Left to right, or top to bottom.
    double depth;        ///< How much solid lies behind it, at least.
    bool starts_at_drop; ///< For a top: nothing continues it on the left...
    bool ends_at_drop;   ///< ...or on the right.
    bool is_bare;        ///< Ice, a belt, water, spikes or the like lie against it, so nothing grows there.
    bool is_smooth;      ///< Its solid gives no wall jump, and is painted as masonry.

    double y_at(double x) const { return from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x); }
};

/// Solid, and not one of the things, which paint themselves.
inline bool is_land(const Collider& collider) {
    return collider.surface == Surface::solid && collider.id < first_thing_id;
}

std::vector<OpenEdge> find_open_edges(const World& world);

/// How far it is from `from` to the first place that `is_found(box)`, down if `way` is 1 and up if it is -1, to the
/// next 8 units. At most `most`.
template <typename IsFound> double distance_to(IsFound is_found, Vec2 from, double way, double most) {
    double distance = 0;
    while (distance < most && !is_found(Rect::around(from + Vec2{0, way * distance}, {1, 1}))) distance += 8;
    return distance;
}

} // namespace ledge
