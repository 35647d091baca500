// Solid, and slippery.
#include "src/level/things/rules.hpp"

namespace ledge {
namespace {

Collider ice_collider(const Thing& ice) { return {.box = ice.box, .friction = ice.number}; }

} // namespace

ThingKind ice_rules() {
    return {.name = "ice",
            .number = {"friction", 0.12, 0.01, 4},
            .influence = Influence::none,
            .collider = ice_collider,
            .meet = report_landing};
}

} // namespace ledge
