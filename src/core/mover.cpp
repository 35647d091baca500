#include "src/core/body.hpp"

#include <ledge/mover.hpp>

#include <utility>

namespace ledge {
namespace {

MoverEvents move_body(Mover& mover, Body& body, const MoverSettings& settings) {
    MoverEvents events;
    const auto touch_of = [&](const Contact& contact, Vec2 normal) {
        return Touch{true, body.id_of(contact.source, contact.lift), normal};
    };
    events.crushed = !body.make_room(mover.lift);
    if (events.crushed) return events;

    Vec2& velocity = mover.velocity;
    const bool clings = mover.grounded && settings.gravity > 0 && velocity.y >= 0;
    const double carried = clings ? mover.belt * tick_seconds : 0;
    const double dx = velocity.x * tick_seconds;
    if (carried != 0) body.walk(carried, settings.step_height);
    if (dx != 0 && body.walk(dx, clings ? settings.step_height : 0)) {
        const Contact& wall = body.obstacle();
        events.bumped = touch_of(wall, wall.face == Face::top ? normal_of(wall.slope) : Vec2{-1.0 * sign(dx), 0});
        velocity.x = 0;
    }

    const double reach =
        (std::abs(dx) + std::abs(carried)) * body.steepest() + settings.step_height + 1e-3 * settings.unit;
    Contact floor = clings && body.walkable(body.floor(reach)) ? body.descend(reach) : Contact{};
    if (!floor) {
        const double before = velocity.y;
        velocity.y = approach(before, std::max(settings.fall_speed, before), settings.gravity * tick_seconds);
        const double dy = (before + velocity.y) * (tick_seconds / 2);
        if (dy > 0) floor = body.fall(dy);
        if (const Contact ceiling = dy < 0 ? body.ascend(-dy) : Contact{}) {
            events.bumped = touch_of(ceiling, {0, 1});
            velocity.y = 0;
        }
    }
    events.landed = floor && !mover.grounded;
    mover.grounded = static_cast<bool>(floor);
    mover.lift = floor.lift;
    mover.belt = floor.source != nullptr ? floor.source->belt : 0;
    if (!floor) return events;
    events.stood_on = touch_of(floor, normal_of(floor.slope));
    velocity.y = 0;
    return events;
}

/// Those that stand on top of `box`.
std::vector<SolidHandle> solids_on(const Rect& box, const Solids& solids) {
    constexpr double flush = 16 * contact_tolerance;
    std::vector<SolidHandle> found;
    solids.visit(box.grown(flush), [&](std::uint32_t slot, const Collider& other) {
        if (std::abs(other.box.bottom() - box.top) <= flush && Extent::of(other.box).shares_columns(Extent::of(box)))
            found.push_back(solids.handle_of(slot));
    });
    return found;
}

} // namespace

MoverEvents step(Mover& mover, const MoverSettings& settings, const World& world, const Filter& filter) {
    const Tuning shape{.width = mover.box.width,
                       .height = mover.box.height,
                       .max_slope = settings.max_slope,
                       .corner_correction = 0,
                       .unit = settings.unit};
    const Rect before = mover.box;
    Vec2 feet = before.foot();
    mover.tick = world.tick_after(mover.tick);
    Body body(feet, before.height, shape, world, filter, mover.tick);
    MoverEvents events = move_body(mover, body, settings);
    if (std::exchange(mover.is_pushed, false)) mover.velocity.x = 0;
    mover.box = before.moved(feet - before.foot());
    const Shape* hazard = body.touching(Surface::hazard);
    if (hazard == nullptr) hazard = body.hazard_crossed(before.foot());
    if (hazard != nullptr)
        events.hurt_by = {true, body.id_of(hazard->source, hazard->lift), side_facing(hazard->box.rect(), before)};
    return events;
}

MoverEvents step(Mover& mover, SolidHandle solid, const MoverSettings& settings, World& world, const Filter& filter) {
    Solids& solids = world.solids();
    // Its own solid is off during the step, so that it does not run into itself. So is its load while it is carried,
    // which would otherwise hold it down on a rising lift.
    const std::vector<SolidHandle> load =
        mover.lift != no_lift ? solids_on(mover.box, solids) : std::vector<SolidHandle>{};
    const bool was_enabled = solids.is_enabled(solid);
    solids.set_enabled(solid, false);
    for (const SolidHandle carried : load) solids.set_enabled(carried, false);
    const MoverEvents events = step(mover, settings, world, filter);
    for (const SolidHandle carried : load) solids.set_enabled(carried, true);
    solids.set_enabled(solid, was_enabled);
    solids.move_to(solid, mover.box.position());
    return events;
}

bool push(Character& character, Input input, const Tuning& tuning, Mover& crate, double speed) {
    const int direction = input.direction();
    const Rect body = character.box(tuning);
    const double gap = direction > 0 ? crate.box.left - body.right() : body.left - crate.box.right();
    // A bump would take the character's speed away, so it follows a hair behind the crate.
    const double hair = 1e-4 * tuning.unit;
    const bool is_against = gap > -hair && gap < 2 * hair && Extent::of(body).shares_rows(Extent::of(crate.box));
    if (direction == 0 || !is_against || !character.grounded()) return false;
    crate.velocity.x = direction * speed;
    crate.is_pushed = true;
    launch(character, {direction * (speed + (gap - hair) * ticks_per_second) - character.wind, 0}, tick_seconds);
    character.facing = static_cast<std::int8_t>(direction);
    return true;
}

} // namespace ledge
