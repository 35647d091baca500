// Solid until its lock is opened. It never closes on the hero: the lock stays open until they have left the doorway.
#include "src/level/things/rules.hpp"

namespace ledge {
namespace {

bool is_closed(const PlacedThing& door, const Run& run) {
    return is_unmarked(door, run) && run.changes.end_of_countdown(door.slot) == 0;
}

void meet_door(Encounter& at) {
    if (!is_closed(at.thing, at.run)) {
        if (is_unmarked(at.thing, at.run) && aabb_overlaps(at.hero(), at.thing.box))
            at.run.changes.count_down(at.thing.slot, at.run.ticks() + 1);
    } else if (at.events.hero.bumped.id == first_thing_id + at.index &&
               at.run.hero.position.x != at.before.position.x) {
        at.report();
    }
}

} // namespace

ThingKind door_rules() {
    return {.name = "door",
            .size = {32, 64},
            .word_name = "lock",
            .slot = ThingKind::Slot::of_lock,
            .influence = Influence::bars,
            .collider = solid_box,
            .is_there = is_closed,
            .meet = meet_door};
}

} // namespace ledge
