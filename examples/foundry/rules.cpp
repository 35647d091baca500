#include "rules.hpp"

#include <ledge/maps.hpp>
#include <ledge/queries.hpp>

namespace foundry {

ledge::Course load_course(const char* map) {
    ledge::Tuning tuning =
        ledge::Tuning::from({.gravity = 2000, .jump_speed = 620, .run_speed = 220, .width = 20, .height = 32});
    // Those figures alone make a stiff hero. These give them some weight, and forgive a near miss.
    tuning.acceleration = 2640;
    tuning.braking = 5280;
    tuning.air_control = 0.65;
    tuning.fall_speed = 930;
    tuning.hop_height = tuning.jump_height * 2 / 9;
    tuning.coyote_time = tuning.jump_buffer = 0.1;
    tuning.corner_correction = 10;
    tuning.crouch = tuning.drop_through = tuning.lift_boost = true;
    // The map's gaps are measured for this dash, which the hero finds on the way.
    tuning.dash_speed = 720;
    tuning.dash_exit_speed = 480;
    return {ledge::load_level(map).level, tuning};
}

std::optional<Shot> use_gun(Gun& gun, ledge::Run& run, ledge::Input input, const ledge::RunEvents& events,
                            const ledge::Course& course) {
    constexpr double range = 320;
    if (events.respawned()) gun = {};
    if (!input.action || gun.rivets == 0) return std::nullopt;
    --gun.rivets;

    const ledge::Vec2 muzzle = run.hero.box(course.tuning()).center();
    const ledge::Vec2 way{run.hero.facing * range, 0};
    const auto wall = cast_ray(course.world(), muzzle, way, {.filter = filter_of(run, course), .tick = run.ticks()});
    const Shot shot{muzzle, wall ? wall->position : muzzle + way};

    const ledge::Rect line = ledge::Rect::around(shot.from, {2, 2}).united(ledge::Rect::around(shot.to, {2, 2}));
    course.visit_things(line, [&](std::uint32_t index) {
        const ledge::PlacedThing& thing = course.things()[index];
        if (!aabb_overlaps(line, thing.box_at(run.ticks()))) return;
        if (thing.kind->name == "enemy") run.changes.moment.add(thing.slot);
        if (thing.kind->name == "switch")
            run.changes.count_down(thing.slot, run.ticks() + ledge::to_ticks(thing.number));
    });
    return shot;
}

} // namespace foundry
