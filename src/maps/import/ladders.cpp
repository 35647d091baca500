#include "src/maps/import/ladders.hpp"

#include <ledge/aabb.hpp>
#include <ledge/grid.hpp>

namespace ledge {
namespace {

bool is_plain_solid(const Collider& c) {
    return c.surface == Surface::solid && c.top == Slant{} && c.bottom == Slant{};
}

Grid grid_of(std::span<const Collider> colliders) {
    std::vector<Rect> boxes;
    boxes.reserve(colliders.size());
    for (const Collider& c : colliders) boxes.push_back(c.box);
    return Grid(boxes);
}

/// What is left of `ground` beside, above and below the shaft.
std::vector<Collider> without(const Collider& ground, const Rect& shaft) {
    const Rect& all = ground.box;
    if (!aabb_overlaps(all, shaft)) return {ground};
    const Vec2 low = all.nearest(shaft.position());
    const Vec2 high = all.nearest(shaft.position() + shaft.size());
    std::vector<Collider> parts;
    for (const Rect& part :
         {Rect::between(all.position(), {low.x, all.bottom()}),
          Rect::between({high.x, all.top}, {all.right(), all.bottom()}),
          Rect::between({low.x, all.top}, {high.x, low.y}), Rect::between({low.x, high.y}, {high.x, all.bottom()})})
        if (part.width > 0 && part.height > 0) parts.emplace_back(ground).box = part;
    return parts;
}

} // namespace

std::vector<Collider> ladders_through_ground(const Level& level) {
    constexpr double slack = 1;
    std::vector<Collider> ladders;
    std::ranges::copy_if(level.colliders, std::back_inserter(ladders),
                         [](const Collider& c) { return c.surface == Surface::ladder; });
    if (ladders.empty()) return ladders;
    const Grid grid = grid_of(level.colliders);
    std::erase_if(ladders, [&](const Collider& ladder) {
        const Rect middle = Rect::around(ladder.box.center(), {slack, ladder.box.height});
        bool passes_ground = false;
        grid.visit(middle, [&](std::uint32_t index) {
            const Collider& c = level.colliders[index];
            passes_ground =
                passes_ground || (is_plain_solid(c) && aabb_overlaps(c.box, middle) &&
                                  c.box.top >= middle.top - slack && c.box.bottom() <= middle.bottom() + slack);
        });
        return !passes_ground;
    });
    return ladders;
}

void open_shafts(std::span<const Collider> ladders, double least_width, Level& level) {
    std::vector<Collider> shafts(ladders.begin(), ladders.end());
    for (Collider& shaft : shafts)
        shaft.box = Rect::around(shaft.box.center(), {std::max(shaft.box.width, least_width), shaft.box.height});
    const Grid grid = grid_of(shafts);
    for (const Collider& collider : std::exchange(level.colliders, {})) {
        std::vector parts{collider};
        grid.visit(collider.box, [&](std::uint32_t index) {
            if (!is_plain_solid(collider)) return;
            for (const Collider& part : std::exchange(parts, {}))
                std::ranges::copy(without(part, shafts[index].box), std::back_inserter(parts));
        });
        level.colliders.insert(level.colliders.end(), parts.begin(), parts.end());
    }
}

} // namespace ledge
