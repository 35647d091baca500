// The hero swims in it.
#include "src/level/things/rules.hpp"

namespace ledge {
namespace {

Collider water_collider(const Thing& water) { return {water.box, Surface::water}; }

void meet_water(Encounter& at) {
    if (at.events.hero.splashed && at.touches(at.thing.box)) at.report();
}

} // namespace

ThingKind water_rules() {
    return {.name = "water", .influence = Influence::none, .collider = water_collider, .meet = meet_water};
}

} // namespace ledge
