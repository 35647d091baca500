// The calls that games make most often. They have a file of their own, which the toolbox compiles for speed.
#include "src/c/checks.hpp"
#include "src/c/conversions.hpp"

using namespace ledge;
using namespace ledge::c;

ledge_status ledge_character_step(ledge_character* character, uint32_t input, const ledge_tuning* tuning,
                                  const ledge_world* world, const ledge_filter* filter, ledge_events* events) {
    if (!is_handle(character, "character") || !is_input(input) || !is_handle(tuning, "tuning") ||
        !is_handle(world, "world") || !has_begun(*world) || !is_filter(filter))
        return ledge_bad_argument;
    return guarded([&] {
        const Presence presence(*world, filter);
        const World& own = world->get();
        const Events happened =
            step_at(own.tick(), character->value, Input::from_bits(input), tuning->value, own, presence.filter());
        if (events != nullptr) *events = to_c(happened);
    });
}

ledge_status ledge_character_get(const ledge_character* character, ledge_character_state* state) {
    if (!is_handle(character, "character") || !is_given(state, "state")) return ledge_bad_argument;
    const Character& own = character->value;
    *state = {.position = to_c(own.position),
              .velocity = to_c(own.velocity),
              .wind = own.wind,
              .tick = own.tick,
              .mode = static_cast<std::uint32_t>(own.mode),
              .facing = own.facing,
              .air_jumps_used = own.air_jumps_used,
              .dash_ready = own.dash_ready,
              .crouching = own.crouching};
    return ledge_ok;
}
