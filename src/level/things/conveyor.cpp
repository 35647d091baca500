// Solid, and carries whoever stands on it: to the right, or at a negative speed to the left.
#include "src/level/things/rules.hpp"

namespace ledge {
namespace {

Collider conveyor_collider(const Thing& conveyor) { return {.box = conveyor.box, .belt = conveyor.number}; }

} // namespace

ThingKind conveyor_rules() {
    return {.name = "conveyor",
            .number = {"speed", 120, -3000, 3000, NumberProperty::Unit::length},
            .influence = Influence::none,
            .collider = conveyor_collider,
            .meet = report_landing};
}

} // namespace ledge
