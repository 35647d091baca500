// Where the hero's feet are when the body meets a collider. The solver thinks of the hero as a point, the middle of the
// feet, and of every collider as larger by the size of the body.
#pragma once

#include "src/solver/span.hpp"

#include <ledge/level/course.hpp>

namespace ledge::solver {

/// Calls `visit(collider)` for the course's colliders and the game's solids whose boxes touch `area`.
template <typename Visit> void each_collider(const Course& course, const Rect& area, Visit visit) {
    const World& world = course.world();
    world.visit(area, [&](std::uint32_t index) { visit(world.colliders()[index]); }, [](std::uint32_t) {});
    if (!world.solids().empty()) world.solids().visit(area, [&](std::uint32_t, const Collider& c) { visit(c); });
}

/// The thing that this collider belongs to, if that can come and go: a door or a block.
inline const PlacedThing* gate_of(const Course& course, const Collider& collider) {
    if (collider.id < first_thing_id) return nullptr;
    const PlacedThing& thing = course.things()[collider.id - first_thing_id];
    return thing.kind->is_there != nullptr ? &thing : nullptr;
}

/// Whether this door or block is ever gone only for a while.
inline bool can_close_again(const Course& course, const PlacedThing& gate) {
    return std::ranges::any_of(
        course.things(), [&](const PlacedThing& other) { return other.slot == gate.slot && other.kind->is_timed(); });
}

/// What the collider is to a hero with this tuning. Nothing if the hero ignores it.
inline std::optional<Surface> surface_for(const Tuning& tuning, const Collider& collider) {
    switch (collider.surface) {
    case Surface::one_way: return tuning.one_ways ? Surface::one_way : Surface::solid;
    case Surface::ladder: return tuning.ladders ? std::optional(Surface::ladder) : std::nullopt;
    case Surface::spring: return tuning.springs ? std::optional(Surface::spring) : std::nullopt;
    case Surface::hazard: return tuning.hazards ? std::optional(Surface::hazard) : std::nullopt;
    default: return collider.surface;
    }
}

inline bool can_be_bounced_on(const Thing& thing) {
    return thing.kind->influence == Influence::hurts && thing.number != 0;
}

inline Span columns_of(const Rect& box) { return {box.left, box.right()}; }
inline double top_slope_of(const Collider& c) {
    return c.top.left == c.top.right ? 0 : (c.top.right - c.top.left) / c.box.width;
}
/// As in the step, a slope of exactly the limit stays walkable after its ends were rounded.
inline bool is_walkable(const Tuning& tuning, const Collider& c) {
    return std::abs(top_slope_of(c)) <= tuning.max_slope + 1e-3;
}

/// The part of `columns` in which a straight edge, from `left` to `right`, is less than `limit`.
inline Span where_less(Span columns, double left, double right, double limit) {
    if ((left < limit) == (right < limit)) return left < limit ? columns : Span{};
    const double crossing = mix(columns.low, columns.high, (limit - left) / (right - left));
    return left < limit ? Span{columns.low, crossing} : Span{crossing, columns.high};
}
/// The columns in which the collider's top is above the height `y`.
inline Span top_above(const Collider& c, double y) {
    return where_less(columns_of(c.box), c.box.top + c.top.left, c.box.top + c.top.right, y);
}
/// The columns in which the collider's underside is below the height `y`.
inline Span bottom_below(const Collider& c, double y) {
    return where_less(columns_of(c.box), c.bottom.left - c.box.bottom(), c.bottom.right - c.box.bottom(), -y);
}

/// Where a body of this size overlaps the collider with its feet at any height from `upper` to `lower`.
inline Span feet_meeting(const Collider& c, Vec2 body, double upper, double lower) {
    return top_above(c, lower).grown(body.x / 2).within(bottom_below(c, upper - body.y).grown(body.x / 2));
}

/// Where it does so at all of those heights.
inline Span feet_always_meeting(const Collider& c, Vec2 body, double upper, double lower) {
    return top_above(c, upper).grown(body.x / 2).within(bottom_below(c, lower - body.y).grown(body.x / 2));
}

/// The feet of a body of this size that overlaps `box`.
inline Rect feet_meeting(const Rect& box, Vec2 body) {
    return {box.left - body.x / 2, box.top, box.width + body.x, box.height + body.y};
}

} // namespace ledge::solver
