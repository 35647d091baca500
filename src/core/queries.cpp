#include "src/core/shape.hpp"

#include <ledge/queries.hpp>

namespace ledge {
namespace {

/// Calls `visit(shape, found)` for what the query wants near `area`.
template <typename Visit> void each_wanted(const World& world, const Rect& area, const Query& query, Visit visit) {
    const auto offer = [&](const Shape& shape, Id id) {
        if (std::ranges::find(query.surfaces, shape.surface) != query.surfaces.end())
            visit(shape, Found{id, shape.surface, shape.box.rect()});
    };
    each_collider(world, area, query.filter,
                  [&](const Collider& collider) { offer(Shape::of(collider), collider.id); });
    world.visit(
        area, [](std::uint32_t) {},
        [&](std::uint32_t index) {
            const Lift& lift = world.lifts()[index];
            if (allows(query.filter, lift.id))
                offer(Shape::of(lift, no_lift, query.tick.value_or(world.tick())), lift.id);
        });
}

std::optional<Crossing> meet(const Shape& shape, const Rect& box, Vec2 delta) {
    const bool is_one_way = shape.surface == Surface::one_way;
    if (shape.overlaps(Extent::of(box))) return is_one_way ? std::nullopt : std::optional(Crossing{0});
    // A ray along the seam of two tiles must not slip between them.
    const Rect thick = box.grown(box.width == 0 && delta.x == 0 ? 2 * contact_tolerance : 0,
                                 box.height == 0 && delta.y == 0 ? 2 * contact_tolerance : 0);
    const auto crossing = shape.cross(thick, delta);
    return crossing && is_one_way && crossing->normal.y >= 0 ? std::nullopt : crossing;
}

} // namespace

std::optional<CastHit> cast_ray(const World& world, Vec2 from, Vec2 delta, const Query& query) {
    return cast_box(world, Rect::around(from, {}), delta, query);
}

// In parts that double in length, so that a long cast with an early hit looks only at what is near.
std::optional<CastHit> cast_box(const World& world, const Rect& box, Vec2 delta, const Query& query) {
    std::optional<CastHit> first;
    for (double from = 0, to = 1.0 / 64; from < 1 && !(first && first->share <= from); from = to, to *= 2)
        each_wanted(world, box.moved(delta * from).united(box.moved(delta * to)), query,
                    [&](const Shape& shape, const Found& found) {
                        const auto crossing = meet(shape, box, delta);
                        if (crossing && (!first || crossing->share < first->share))
                            first = CastHit{found, crossing->share, box.position() + delta * crossing->share,
                                            crossing->normal};
                    });
    return first;
}

std::vector<Found> overlapping(const World& world, const Rect& area, const Query& query) {
    std::vector<Found> all;
    each_wanted(world, area, query, [&](const Shape& shape, const Found& found) {
        if (shape.overlaps(Extent::of(area))) all.push_back(found);
    });
    return all;
}

} // namespace ledge
