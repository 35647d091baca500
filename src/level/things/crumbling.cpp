// Gives way some seconds after it is stood on, and comes back once there is room for it.
#include "src/level/things/rules.hpp"

namespace ledge {
namespace {

constexpr std::uint32_t ticks_gone = to_ticks(2.5);

bool has_not_crumbled(const PlacedThing& block, const Run& run) {
    const std::uint32_t back_at = run.changes.end_of_countdown(block.slot);
    return back_at == 0 || back_at > run.ticks() + ticks_gone;
}

void meet_crumbling(Encounter& at) {
    Changes& changes = at.run.changes;
    if (changes.end_of_countdown(at.thing.slot) != 0) {
        if (aabb_overlaps(at.hero(), at.thing.box)) changes.count_down(at.thing.slot, at.run.ticks() + 1);
    } else if (at.stands_on_it()) {
        changes.count_down(at.thing.slot, at.run.ticks() + 1 + to_ticks(at.thing.number) + ticks_gone);
        at.report();
    }
}

} // namespace

ThingKind crumbling_rules() {
    return {.name = "crumbling",
            .number = {"seconds", 0.5, 0, 600, NumberProperty::Unit::seconds},
            .influence = Influence::gives_way,
            .collider = solid_box,
            .is_there = has_not_crumbled,
            .meet = meet_crumbling};
}

} // namespace ledge
