#include "src/core/shape.hpp"

#include "src/core/escape.hpp"

#include <array>

namespace ledge {

// The places of the box's corner that overlap the shape form a convex polygon, so this clips a line against its sides.
std::optional<Crossing> Shape::cross(const Rect& moving, Vec2 delta) const {
    struct Side {
        Vec2 outwards;
        double gap; ///< Along `outwards`, in multiples of its length.
    };
    const Extent body = Extent::of(moving);
    const std::array<Side, 6> sides{{
        {{0, -1}, std::min(top_left, top_left + top_slope * (box.right - box.left)) - body.bottom},
        {{0, 1}, body.top - std::max(bottom_left, bottom_left + bottom_slope * (box.right - box.left))},
        {{top_slope, -1}, top_left + top_slope * ((top_slope < 0 ? body.right : body.left) - box.left) - body.bottom},
        {{-bottom_slope, 1},
         body.top - bottom_left - bottom_slope * ((bottom_slope > 0 ? body.right : body.left) - box.left)},
        {{-1, 0}, box.left - body.right},
        {{1, 0}, body.left - box.right},
    }};
    std::optional<Crossing> entry;
    double inside = 0;
    double leave = std::numeric_limits<double>::infinity();
    for (const auto& [outwards, gap] : sides) {
        const double closing = -(outwards.x * delta.x + outwards.y * delta.y);
        const double to_overlap = gap + contact_tolerance;
        if (to_overlap >= 0 && closing <= 1e-12) return std::nullopt;
        if (closing < 0) leave = std::min(leave, to_overlap / closing);
        if (to_overlap < 0 || to_overlap / closing < inside) continue;
        inside = to_overlap / closing;
        entry = {std::max(gap / closing, 0.0), outwards / length(outwards)};
    }
    return entry && entry->share < 1 && inside < leave ? entry : std::nullopt;
}

Vec2 escape_from_solids(const World& world, const Rect& box, const Filter& filter) {
    return shortest_escape(box, [&](const Rect& at) {
        const Extent body = Extent::of(at);
        std::optional<Rect> blocker;
        each_collider(world, at, filter, [&](const Collider& collider) {
            const Shape shape = Shape::of(collider);
            if (shape.surface == Surface::solid && shape.overlaps(body))
                blocker =
                    Extent{shape.box.left, shape.top_under(body), shape.box.right, shape.bottom_over(body)}.rect();
        });
        return blocker;
    });
}

} // namespace ledge
