#include "game/generator/sprint/phrase.hpp"

namespace ledge::sprint {

// A head may pass through a plank, so only the air just above it counts: a lane that holds it may hold the feet too.
Rect obstacle_of(const Foothold& foothold) {
    const Rect& box = foothold.box;
    return foothold.footing == Element::plank ? Rect{box.left, box.top - 1.5 * tile, box.width, tile / 4} : box;
}

bool Phrase::is_free(const Rect& box) const {
    return std::ranges::none_of(lanes, [&](const Lane& lane) { return aabb_overlaps(lane.box, box); }) &&
           std::ranges::none_of(footholds, [&](const Foothold& other) { return aabb_overlaps(other.box, box); }) &&
           std::ranges::none_of(fixtures, [&](const Fixture& fixture) { return aabb_overlaps(fixture.box, box); });
}

bool Phrase::is_open(const Lane& lane) const {
    for (std::size_t index = 0; index < footholds.size(); ++index)
        if (!lane.serves(index) && aabb_overlaps(lane.box, obstacle_of(footholds[index]))) return false;
    return std::ranges::none_of(fixtures, [&](const Fixture& fixture) { return aabb_overlaps(lane.box, fixture.box); });
}

} // namespace ledge::sprint
