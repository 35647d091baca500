// Opens every door of its lock, until some seconds after it was last touched.
#include "src/level/things/rules.hpp"

namespace ledge {
namespace {

void meet_switch(Encounter& at) {
    if (!at.touches(at.thing.box)) return;
    if (!aabb_overlaps(at.before.box(at.tuning), at.thing.box)) at.report();
    at.run.changes.count_down(at.thing.slot, at.run.ticks() + std::max(to_ticks(at.thing.number), 1U));
}

} // namespace

ThingKind switch_rules() {
    return {.name = "switch",
            .size = {32, 16},
            .word_name = "lock",
            .number = {"seconds", 4, 0, Level::most_seconds, NumberProperty::Unit::seconds},
            .slot = ThingKind::Slot::of_lock,
            .influence = Influence::opens,
            .meet = meet_switch};
}

} // namespace ledge
