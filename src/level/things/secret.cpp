// Looks like ground, and hides what is in it until the hero walks in. The result counts those found.
#include "src/level/things/rules.hpp"

namespace ledge {

ThingKind secret_rules() { return {.name = "secret", .influence = Influence::none, .meet = mark_on_touch}; }

} // namespace ledge
