// Once taken, opens every door of its lock.
#include "src/level/things/rules.hpp"

namespace ledge {

ThingKind key_rules() {
    return {.name = "key",
            .size = {24, 24},
            .word_name = "lock",
            .slot = ThingKind::Slot::of_lock,
            .influence = Influence::opens,
            .is_there = is_unmarked,
            .meet = mark_on_touch};
}

} // namespace ledge
