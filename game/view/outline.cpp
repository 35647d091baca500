#include "game/view/outline.hpp"

namespace ledge {
namespace {

using Side = OpenEdge::Side;
constexpr double nudge = 0.25;

struct Interval {
    double low, high;
};

/// The stretch of one of `solid`'s edges that `other` lies against.
Interval covered_part(const Collider& solid, Side side, const Collider& other) {
    if (side == Side::left || side == Side::right) {
        const double x = side == Side::left ? solid.box.left - nudge : solid.box.right() + nudge;
        if (x < other.box.left || x > other.box.right()) return {0, 0};
        return {other.top_at(x) - 2 * nudge, other.bottom_at(x) + 2 * nudge};
    }
    const Interval shared{std::max(solid.box.left, other.box.left), std::min(solid.box.right(), other.box.right())};
    const double x = (shared.low + shared.high) / 2;
    const double y = side == Side::top ? solid.top_at(x) - nudge : solid.bottom_at(x) + nudge;
    return y > other.top_at(x) && y < other.bottom_at(x) ? shared : Interval{0, 0};
}

void subtract(std::vector<Interval>& parts, Interval cut) {
    if (cut.high <= cut.low) return;
    for (std::size_t i = parts.size(); i-- > 0;) {
        const Interval part = parts[i];
        if (cut.high <= part.low || cut.low >= part.high) continue;
        parts[i].high = cut.low;
        if (cut.high < part.high) parts.push_back({cut.high, part.high});
    }
}

bool smothers_growth(const Collider& other) {
    return other.surface == Surface::solid || other.surface == Surface::water || other.surface == Surface::hazard;
}

/// Takes out of `parts`, which are of one of `solid`'s edges, all that lies against a collider that `covers`.
void take_covered(std::vector<Interval>& parts, const World& world, const Collider& solid, Side side,
                  bool (*covers)(const Collider&)) {
    world.visit(
        solid.box.grown(nudge),
        [&](std::uint32_t index) {
            const Collider& other = world.colliders()[index];
            if (&other != &solid && covers(other)) subtract(parts, covered_part(solid, side, other));
        },
        [](std::uint32_t) {});
}

} // namespace

std::vector<OpenEdge> find_open_edges(const World& world) {
    std::vector<OpenEdge> edges;
    std::vector<Interval> open;
    std::vector<Interval> grown;
    const auto is_drop = [&](Vec2 beside) { return !world.overlaps(Rect::around(beside + Vec2{0, 3}, {1, 4})); };
    for (const Side side : {Side::left, Side::right, Side::bottom, Side::top}) {
        for (const Collider& solid : world.colliders()) {
            if (!is_land(solid)) continue;
            const Rect& box = solid.box;
            const bool upright = side == Side::left || side == Side::right;
            const double x = side == Side::left ? box.left : box.right();
            open.assign(1, upright ? Interval{solid.top_at(x), solid.bottom_at(x)} : Interval{box.left, box.right()});
            take_covered(open, world, solid, side, is_land);
            grown = open;
            take_covered(grown, world, solid, side, smothers_growth);

            const auto point = [&](double at) {
                return upright ? Vec2{x, at} : Vec2{at, side == Side::top ? solid.top_at(at) : solid.bottom_at(at)};
            };
            const auto add = [&](double low, double high, bool is_bare) {
                if (high - low < 1) return;
                const double depth = upright ? box.width
                                             : std::min(solid.bottom_at(low) - solid.top_at(low),
                                                        solid.bottom_at(high) - solid.top_at(high));
                edges.push_back({side, point(low), point(high), depth,
                                 side == Side::top && is_drop(point(low) - Vec2{1, 0}),
                                 side == Side::top && is_drop(point(high) + Vec2{1, 0}), is_bare, !solid.wall_jump});
            };
            for (const Interval part : grown) {
                add(part.low, part.high, false);
                subtract(open, part);
            }
            for (const Interval part : open) add(part.low, part.high, true);
        }
    }
    return edges;
}

} // namespace ledge
