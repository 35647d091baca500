#include "src/core/shape.hpp"

#include <ledge/world.hpp>

#include <utility>

namespace ledge {
namespace {

/// 1 for a world in pixels, and less for one in tiles or metres.
double guess_unit(const std::vector<Rect>& boxes) {
    std::vector<double> sizes;
    sizes.reserve(boxes.size());
    for (const Rect& box : boxes) sizes.push_back(std::max(box.width, box.height));
    double unit = 1;
    const auto is_small = [&](double size) { return size < 8 * unit; };
    while (unit > 1e-3 && 2 * std::ranges::count_if(sizes, is_small) > std::ssize(sizes)) unit /= 2;
    return unit;
}

/// Among slopes: up to each face that is met, and on along it.
MoveResult slide(Rect box, Vec2 delta, const World& world, std::span<const std::size_t> near) {
    MoveResult result;
    while (delta != Vec2{} && result.hits.size() < 2) {
        Crossing first;
        std::size_t solid = 0;
        for (const std::size_t index : near)
            if (const auto crossing = Shape::of(world.colliders()[index]).cross(box, delta);
                crossing && crossing->share < first.share) {
                first = *crossing;
                solid = index;
            }
        box = box.moved(delta * first.share);
        if (first.share == 1) break;
        result.hits.push_back({first.normal, solid});
        delta = delta * (1 - first.share);
        delta -= first.normal * (delta.x * first.normal.x + delta.y * first.normal.y);
    }
    result.rect = box;
    return result;
}

} // namespace

World::World(std::vector<Collider> colliders, std::vector<Lift> lifts, double unit)
    : colliders_(std::move(colliders)), lifts_(std::move(lifts)) {
    std::vector<Rect> boxes;
    boxes.reserve(colliders_.size() + lifts_.size());
    for (const Collider& collider : colliders_) boxes.push_back(collider.box);
    for (const Lift& lift : lifts_) boxes.push_back(lift.path());
    if (!(unit > 0)) unit = guess_unit(boxes);
    grid_ = Grid(boxes, unit);
    solids_ = Solids(128 * unit);
}

bool World::overlaps(const Rect& area, Surface surface, const Filter& filter) const {
    bool found = false;
    each_collider(*this, area, filter, [&](const Collider& collider) {
        found = found || (collider.surface == surface && Shape::of(collider).overlaps(Extent::of(area)));
    });
    return found;
}

MoveResult World::move(const Rect& box, Vec2 delta) const {
    const Rect start = box.moved(escape_from_solids(*this, box, {}));
    std::vector<Rect> solids;
    std::vector<std::size_t> indices;
    bool has_slants = false;
    // A slide along a slope can leave the box of the straight move.
    visit(
        start.grown(length(delta)),
        [&](std::uint32_t index) {
            const Collider& collider = colliders_[index];
            if (collider.surface != Surface::solid) return;
            solids.push_back(collider.box);
            indices.push_back(index);
            has_slants = has_slants || ((collider.top != Slant{} || collider.bottom != Slant{}) &&
                                        collider.box.touches(start.united(start.moved(delta))));
        },
        [](std::uint32_t) {});
    if (has_slants) return slide(start, delta, *this, indices);
    const MoveResult moved = aabb_move(start, delta, solids);
    MoveResult result{moved.rect};
    for (const Hit& hit : moved.hits) result.hits.push_back({hit.normal, indices[hit.solid]});
    return result;
}

} // namespace ledge
