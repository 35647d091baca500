// A collider in the form that sweeps want: edges instead of sizes, and slopes worked out.
#pragma once

#include <ledge/character.hpp>
#include <ledge/world.hpp>

#include <optional>

namespace ledge {

struct Extent {
    double left, top, right, bottom;

    static Extent of(const Rect& r) { return {r.left, r.top, r.right(), r.bottom()}; }
    Rect rect() const { return Rect::between({left, top}, {right, bottom}); }

    bool shares_columns(const Extent& other) const {
        return right - other.left > contact_tolerance && other.right - left > contact_tolerance;
    }
    bool shares_rows(const Extent& other) const {
        return bottom - other.top > contact_tolerance && other.bottom - top > contact_tolerance;
    }
    bool holds(const Extent& inner) const {
        return inner.left >= left && inner.right <= right && inner.top >= top && inner.bottom <= bottom;
    }
};

struct Crossing {
    double share = 1; ///< Of the move.
    Vec2 normal{};
};

/// The stretch of a move during which a line is inside a shape, in shares of the move.
struct Transit {
    double enter = 0;
    double leave = 0;
    Crossing crossing{};     ///< Of the face that it enters by. No normal: it begins inside.
    bool is_leaving = false; ///< The true way starts on the shape's outline, and leads away from it.
};

// No member has a default, so that a tick's scratch array of these costs nothing to make.
struct Shape {
    Extent box;
    double top_left, top_slope;       ///< The top edge: its y at the left end, and dy/dx.
    double bottom_left, bottom_slope; ///< The bottom edge.
    const Collider* source;           ///< Null for a lift.
    std::int32_t lift;                ///< As in `Character`.
    Surface surface;

    static Shape of(const Collider& collider, std::int32_t lift = no_lift) {
        const Rect& r = collider.box;
        const auto slope = [&](Slant edge) { return edge.left == edge.right ? 0 : (edge.right - edge.left) / r.width; };
        return {Extent::of(r),
                r.top + collider.top.left,
                slope(collider.top),
                r.bottom() - collider.bottom.left,
                -slope(collider.bottom),
                &collider,
                lift,
                collider.surface};
    }
    static Shape of(const Lift& lift, std::int32_t index, std::uint32_t tick) {
        const Rect r = lift.box_at(tick);
        return {
            Extent::of(r), r.top, 0, r.bottom(), 0, nullptr, index, lift.one_way ? Surface::one_way : Surface::solid};
    }

    /// The highest point of the top edge within `body`'s columns.
    double top_under(const Extent& body) const {
        if (top_slope == 0) return top_left;
        return top_left +
               top_slope * (std::clamp(top_slope < 0 ? body.right : body.left, box.left, box.right) - box.left);
    }
    /// The lowest point of the bottom edge within `body`'s columns.
    double bottom_over(const Extent& body) const {
        if (bottom_slope == 0) return bottom_left;
        return bottom_left +
               bottom_slope * (std::clamp(bottom_slope > 0 ? body.right : body.left, box.left, box.right) - box.left);
    }
    /// The slope that `body` would stand on: none where it straddles the peak.
    double slope_under(const Extent& body) const {
        const double past_peak = top_slope < 0 ? body.right - box.right : box.left - body.left;
        return past_peak > contact_tolerance ? 0 : top_slope;
    }
    bool overlaps(const Extent& body) const {
        return box.shares_columns(body) && body.bottom - top_under(body) > contact_tolerance &&
               bottom_over(body) - body.top > contact_tolerance;
    }
    /// Where `moving`, moved along `delta`, first runs into it. Nothing for a box that starts inside, or only grazes
    /// it.
    std::optional<Crossing> cross(const Rect& moving, Vec2 delta) const;
    /// Where `moving` would be inside it if it went along `delta` a hair to one side, which is `aside`. The crossing is
    /// still that of the true way.
    std::optional<Transit> pass(const Rect& moving, Vec2 delta, Vec2 aside) const;
    /// For a box that has stopped at the very end of a slant, the slant's normal. Otherwise `normal`. The side or the
    /// top that a slope has there is only a point, or hidden by the next piece of the slope.
    Vec2 true_normal(const Rect& stopped, Vec2 delta, Vec2 normal) const;
};

inline bool allows(const Filter& filter, Id id) { return id == no_id || !filter || filter(id); }

/// Calls `visit(collider)` for the fixed colliders and the game's solids whose boxes touch `area`.
template <typename Visit> void each_collider(const World& world, const Rect& area, const Filter& filter, Visit visit) {
    const auto offer = [&](const Collider& collider) {
        if (allows(filter, collider.id)) visit(collider);
    };
    world.visit(area, [&](std::uint32_t index) { offer(world.colliders()[index]); }, [](std::uint32_t) {});
    if (!world.solids().empty())
        world.solids().visit(area, [&](std::uint32_t, const Collider& collider) { offer(collider); });
}

/// The shortest straight shift that takes `box` out of the world's solids. Lifts do not count.
Vec2 escape_from_solids(const World& world, const Rect& box, const Filter& filter);

} // namespace ledge
