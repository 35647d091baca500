#include "src/core/shape.hpp"

#include <ledge/fixed_step.hpp>
#include <ledge/world.hpp>

#include <utility>

namespace ledge {

Collider slope(Vec2 left, Vec2 right, double base) {
    const double top = std::min(left.y, right.y);
    return {.box = Rect::between({left.x, top}, {right.x, base}), .top = {left.y - top, right.y - top}};
}

std::uint32_t Lift::period_ticks() const { return 2 * (std::max(to_ticks(seconds), 1U) + to_ticks(rest)); }

Rect Lift::box_at(std::uint32_t tick) const {
    const std::uint32_t period = period_ticks();
    const std::uint32_t half = period / 2;
    const std::uint32_t waiting = to_ticks(rest);
    const std::uint32_t time = (tick + to_ticks(phase)) % period;
    const bool returning = time >= half;
    const std::uint32_t under_way = std::max(returning ? time - half : time, waiting) - waiting;
    const double share = static_cast<double>(under_way) / (half - waiting);
    return box.moved(travel * (returning ? 1 - share : share));
}

World::World(std::vector<Collider> colliders, std::vector<Lift> lifts)
    : colliders_(std::move(colliders)), lifts_(std::move(lifts)) {
    std::vector<Rect> boxes;
    boxes.reserve(colliders_.size() + lifts_.size());
    for (const Collider& collider : colliders_) boxes.push_back(collider.box);
    for (const Lift& lift : lifts_) boxes.push_back(lift.path());
    grid_ = Grid(boxes);
}

bool World::overlaps(const Rect& area, Surface surface) const {
    bool found = false;
    visit(
        area,
        [&](std::uint32_t index) {
            const Collider& collider = colliders_[index];
            found = found || (collider.surface == surface && Shape::of(collider).overlaps(Extent::of(area)));
        },
        [](std::uint32_t) {});
    return found;
}

MoveResult World::move(const Rect& box, Vec2 delta) const {
    const Rect start = box.moved(escape_from_solids(*this, box));
    std::vector<Rect> solids;
    std::vector<std::size_t> indices;
    visit(
        start.united(start.moved(delta)),
        [&](std::uint32_t index) {
            if (colliders_[index].surface != Surface::solid) return;
            solids.push_back(colliders_[index].box);
            indices.push_back(index);
        },
        [](std::uint32_t) {});
    const MoveResult moved = aabb_move(start, delta, solids);
    MoveResult result{moved.rect};
    for (const Hit& hit : moved.hits) result.hits.push_back({hit.normal, indices[hit.solid]});
    return result;
}

} // namespace ledge
