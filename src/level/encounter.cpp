#include <ledge/level/encounter.hpp>

namespace ledge {

bool Encounter::touches(const Rect& box) const {
    const Rect now = hero();
    const Vec2 moved = events.teleported ? Vec2{} : run.hero.position - before.position;
    const bool is_fast = 2 * std::abs(moved.x) > now.width || 2 * std::abs(moved.y) > now.height;
    return aabb_overlaps(is_fast ? now.united(now.moved(-moved)) : now, box);
}

bool Encounter::stands_on_it() const {
    return run.hero.grounded() && std::abs(run.hero.position.y - thing.box.top) < 1e-3 &&
           aabb_overlaps(hero().moved({0, 1}), thing.box);
}

void Encounter::hurt(const Rect& box) const {
    if (!tuning.hazards) return;
    events.hero.hurt = true;
    events.hero.hurt_by = {true, first_thing_id + index, side_facing(box, before.box(tuning))};
}

} // namespace ledge
