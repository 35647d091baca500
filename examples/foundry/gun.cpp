#include "gun.hpp"

#include <ledge/queries.hpp>

namespace foundry {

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
