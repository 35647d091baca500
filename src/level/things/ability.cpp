// Turns a move on, for the rest of the run.
#include "src/level/things/rules.hpp"

namespace ledge {

ThingKind ability_rules() {
    return {.name = "ability",
            .size = {28, 28},
            .word_name = "gives",
            .slot = ThingKind::Slot::of_move,
            .influence = Influence::gives_move,
            .is_there = is_unmarked,
            .meet = mark_on_touch};
}

} // namespace ledge
