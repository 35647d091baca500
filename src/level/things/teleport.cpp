// Sends the hero to its target. Only walking in counts, so two can lead to each other.
#include "src/level/things/rules.hpp"

namespace ledge {
namespace {

void meet_teleport(Encounter& at) {
    if (!at.touches(at.thing.box) || aabb_overlaps(at.before.box(at.tuning), at.thing.box)) return;
    at.events.teleported =
        teleport(at.run.hero, at.thing.target, at.tuning, at.course.world(), filter_of(at.run, at.course));
    if (at.events.teleported) at.report();
}

} // namespace

ThingKind teleport_rules() {
    return {
        .name = "teleport", .size = {32, 56}, .has_target = true, .influence = Influence::sends, .meet = meet_teleport};
}

} // namespace ledge
