// A hazard that follows a way.
#include "src/level/things/rules.hpp"

namespace ledge {
namespace {

void meet_saw(Encounter& at) {
    const Rect box = at.thing.box_at(at.run.ticks());
    if (!at.touches(box)) return;
    at.hurt(box);
    at.report();
}

} // namespace

ThingKind saw_rules() {
    return {.name = "saw", .moves = ThingKind::Moves::must, .influence = Influence::hurts, .meet = meet_saw};
}

} // namespace ledge
