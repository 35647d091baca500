// Whether something lies wholly inside ground that stays.
#pragma once

#include <ledge/level/course.hpp>

namespace ledge::solver {

/// `stays` says which colliders count.
inline bool is_buried(const World& world, const Rect& box, const Filter& stays) {
    if (box.width <= contact_tolerance || box.height <= contact_tolerance) return true;
    std::optional<Rect> cover;
    const auto consider = [&](std::uint32_t index) {
        const Collider& c = world.colliders()[index];
        const Rect inner = Rect::between({c.box.left, std::max(c.top_at(box.left), c.top_at(box.right()))},
                                         {c.box.right(), std::min(c.bottom_at(box.left), c.bottom_at(box.right()))});
        if (c.surface == Surface::solid && inner.height > 0 && aabb_overlaps(inner, box) && stays(c.id)) cover = inner;
    };
    world.visit(box, consider, [](std::uint32_t) {});
    if (!cover) return false;
    const Rect part = Rect::between(box.nearest(cover->position()), box.nearest(cover->position() + cover->size()));
    return std::ranges::all_of(std::array{Rect{box.left, box.top, part.left - box.left, box.height},
                                          Rect{part.right(), box.top, box.right() - part.right(), box.height},
                                          Rect{part.left, box.top, part.width, part.top - box.top},
                                          Rect{part.left, part.bottom(), part.width, box.bottom() - part.bottom()}},
                               [&](const Rect& rest) { return is_buried(world, rest, stays); });
}

inline bool is_buried(const Course& course, const Rect& box) {
    return is_buried(course.world(), box, [&](Id id) {
        return id < first_thing_id || course.things()[id - first_thing_id].kind->is_there == nullptr;
    });
}

} // namespace ledge::solver
