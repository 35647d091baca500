#include "src/core/shape.hpp"

#include "src/core/escape.hpp"

#include <array>

namespace ledge {

namespace {

struct Side {
    Vec2 outwards;
    double gap; ///< Along `outwards`, in multiples of its length.
};

/// The places of the box's corner that overlap the shape form a convex polygon, with these sides. To find where a move
/// meets the shape is then to clip a line against them.
std::array<Side, 6> sides_of(const Shape& shape, const Rect& moving) {
    const auto& [box, top_left, top_slope, bottom_left, bottom_slope, source, lift, surface] = shape;
    const Extent body = Extent::of(moving);
    return {{
        {{0, -1}, std::min(top_left, top_left + top_slope * (box.right - box.left)) - body.bottom},
        {{0, 1}, body.top - std::max(bottom_left, bottom_left + bottom_slope * (box.right - box.left))},
        {{top_slope, -1}, top_left + top_slope * ((top_slope < 0 ? body.right : body.left) - box.left) - body.bottom},
        {{-bottom_slope, 1},
         body.top - bottom_left - bottom_slope * ((bottom_slope > 0 ? body.right : body.left) - box.left)},
        {{-1, 0}, box.left - body.right},
        {{1, 0}, body.left - box.right},
    }};
}

double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

/// A move that closes on a side more slowly than this runs along it.
constexpr double least_closing = 1e-12;

} // namespace

Vec2 Shape::true_normal(const Rect& stopped, Vec2 delta, Vec2 normal) const {
    for (const auto& [outwards, gap] : sides_of(*this, stopped)) {
        const bool is_slant = outwards.x != 0 && outwards.y != 0;
        if (is_slant && dot(outwards, delta) < 0 && std::abs(gap) <= contact_tolerance)
            return outwards / length(outwards);
    }
    return normal;
}

std::optional<Transit> Shape::pass(const Rect& moving, Vec2 delta, Vec2 aside) const {
    Transit transit{-std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity(), {0}};
    for (const auto& [outwards, gap] : sides_of(*this, moving)) {
        const double closing = -dot(outwards, delta);
        const double shifted_gap = gap + dot(outwards, aside);
        const bool starts_outside = gap >= -contact_tolerance;
        if (std::abs(closing) <= least_closing) {
            if (shifted_gap >= 0) return std::nullopt;
        } else if (closing < 0) {
            if (gap > contact_tolerance) return std::nullopt;
            transit.is_leaving = transit.is_leaving || starts_outside;
            transit.leave = std::min(transit.leave, shifted_gap / closing);
        } else if (starts_outside && shifted_gap / closing > transit.enter) {
            transit.enter = shifted_gap / closing;
            transit.crossing = {std::max(gap / closing, 0.0), outwards / length(outwards)};
        }
    }
    return transit.enter <= transit.leave && transit.crossing.share < 1 ? std::optional(transit) : std::nullopt;
}

std::optional<Crossing> Shape::cross(const Rect& moving, Vec2 delta) const {
    std::optional<Crossing> entry;
    double inside = 0;
    double leave = std::numeric_limits<double>::infinity();
    for (const auto& [outwards, gap] : sides_of(*this, moving)) {
        const double closing = -dot(outwards, delta);
        const double to_overlap = gap + contact_tolerance;
        if (to_overlap >= 0 && closing <= least_closing) return std::nullopt;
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
