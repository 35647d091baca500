// Solid until a dash or a head hits it. It then stays broken.
#include "src/level/things/rules.hpp"

namespace ledge {
namespace {

// A dash breaks it a tick before it would be stopped, and so goes on through.
void meet_breakable(Encounter& at) {
    const Character& hero = at.run.hero;
    const Events& events = at.events.hero;
    Vec2 push{};
    if (hero.mode == Mode::dash) push = hero.velocity * tick_seconds;
    else if (events.bumped_head) push = {0, -1};
    else if (at.before.mode == Mode::dash || events.dashed)
        push = {1.0 * events.wall, events.impact_speed > 0 ? 1.0 : 0.0};
    const Rect body = at.hero();
    if (push != Vec2{} && aabb_overlaps(body.united(body.moved(push)), at.thing.box)) at.mark();
}

} // namespace

ThingKind breakable_rules() {
    return {.name = "breakable",
            .influence = Influence::gives_way,
            .collider = solid_box,
            .is_there = is_unmarked,
            .meet = meet_breakable};
}

} // namespace ledge
