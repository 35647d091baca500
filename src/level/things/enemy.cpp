// Hurts on touch. Landing on a stompable one beats it until the next fall, and bounces. With no way, it walks the
// ground that it stands on.
#include "src/level/things/rules.hpp"

#include <ledge/mover.hpp>

namespace ledge {
namespace {

constexpr double walking_speed = 60;

/// The corners of its walk one way, until an edge, a wall, or a screen from where it stands.
std::vector<Vec2> walk_from(const Mover& start, int direction, const World& world) {
    constexpr double stride = 4;
    std::vector<Vec2> corners{Vec2{}};
    Mover walker = start;
    while (std::abs(corners.back().x) < screen_size.x) {
        walker.velocity = {direction * stride * ticks_per_second, 0};
        walker.belt = 0;
        const MoverEvents events = step(walker, {}, world);
        const Rect& box = walker.box;
        const Rect ahead = Rect::around(
            {box.center().x + direction * (box.width / 2 - 1), box.bottom() + box.width / 2}, {1, box.width + 2});
        const bool has_ground =
            world.overlaps(ahead) || world.overlaps(ahead, Surface::one_way) || world.overlaps(ahead, Surface::ladder);
        if (!walker.grounded || walker.lift != no_lift || !has_ground ||
            (events.hurt_by && !world.overlaps(start.box, Surface::hazard)))
            break;

        const Vec2 here = box.position() - start.box.position();
        const Vec2 last = corners.back() - corners[corners.size() - (corners.size() > 1 ? 2 : 1)];
        const Vec2 next = here - corners.back();
        if (corners.size() > 1 && std::abs(last.x * next.y - last.y * next.x) < 1e-3) corners.pop_back();
        corners.push_back(here);
        if (events.bumped) break;
    }
    return corners;
}

// It sets off to the left from where it was placed.
void settle_enemy(Thing& enemy, const World& world) {
    if (enemy.way) return;
    Mover start{enemy.box};
    while (!start.grounded && start.tick < to_ticks(1)) step(start, {}, world);
    if (!start.grounded || start.lift != no_lift) return;

    const std::vector<Vec2> left = walk_from(start, -1, world);
    const std::vector<Vec2> right = walk_from(start, 1, world);
    Way way{.travel = left.back() - right.back()};
    for (std::size_t i = right.size() - 1; i-- > 0;) way.via.push_back(right[i] - right.back());
    const double to_start = Way{.travel = -right.back(), .via = way.via}.length();
    for (std::size_t i = 1; i + 1 < left.size(); ++i) way.via.push_back(left[i] - right.back());
    if (std::ranges::all_of(way.via, [&](Vec2 corner) { return corner.y == 0 && way.travel.y == 0; })) way.via.clear();
    way.seconds = way.length() / walking_speed;
    way.phase = to_start / walking_speed;
    enemy.box = start.box.moved(right.back());
    if (way.length() > 0) enemy.way = std::move(way);
}

bool is_unbeaten(const PlacedThing& enemy, const Run& run) { return !run.changes.moment.has(enemy.slot); }

void meet_enemy(Encounter& at) {
    const Rect box = at.thing.box_at(at.run.ticks());
    if (!at.touches(box) || !is_unbeaten(at.thing, at.run)) return;
    const Rect earlier = at.thing.box_at(at.before.tick);
    Character& hero = at.run.hero;
    const bool came_from_above = !at.before.grounded() && at.before.position.y <= earlier.center().y &&
                                 hero.position.y - at.before.position.y > box.top - earlier.top;
    if (at.thing.number == 0 || !came_from_above) {
        at.hurt(box);
        return;
    }
    at.run.changes.moment.add(at.thing.slot);
    // Holding jump makes the bounce a full one.
    launch(hero, {std::clamp(hero.velocity.x, -at.tuning.top_speed, at.tuning.top_speed),
                  -at.tuning.jump_speed() * (at.input.jump ? 1 : 0.7)});
    if (at.input.jump) hero.mode = Mode::jump;
    hero.refill();
    at.events.bounced = true;
    at.report();
}

} // namespace

ThingKind enemy_rules() {
    return {.name = "enemy",
            .size = {28, 24},
            .number = {"stompable", 1, 0, 1, NumberProperty::Unit::yes_no},
            .moves = ThingKind::Moves::may,
            .influence = Influence::hurts,
            .settle = settle_enemy,
            .is_there = is_unbeaten,
            .meet = meet_enemy};
}

} // namespace ledge
