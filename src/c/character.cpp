#include "src/c/checks.hpp"
#include "src/c/conversions.hpp"

using namespace ledge;
using namespace ledge::c;

ledge_status ledge_character_new(ledge_vec2 position, ledge_character** character) {
    if (!is_point(position, "position")) return ledge_bad_argument;
    return create(character, "character", [&](ledge_character& made) { made.value.position = from_c(position); });
}

ledge_status ledge_character_box(const ledge_character* character, const ledge_tuning* tuning, ledge_rect* box) {
    if (!is_handle(character, "character") || !is_handle(tuning, "tuning") || !is_given(box, "box"))
        return ledge_bad_argument;
    *box = to_c(character->value.box(tuning->value));
    return ledge_ok;
}

ledge_status ledge_character_set_position(ledge_character* character, ledge_vec2 position) {
    if (!is_handle(character, "character") || !is_point(position, "position")) return ledge_bad_argument;
    character->value.position = from_c(position);
    return ledge_ok;
}

ledge_status ledge_character_set_velocity(ledge_character* character, ledge_vec2 velocity) {
    if (!is_handle(character, "character") || !is_point(velocity, "velocity", fastest)) return ledge_bad_argument;
    // The ground would take an upward speed away again at once.
    if (character->value.grounded() && !character->value.is_driven && velocity.y < 0)
        launch(character->value, from_c(velocity));
    else character->value.velocity = from_c(velocity);
    return ledge_ok;
}

ledge_status ledge_character_set_facing(ledge_character* character, double facing) {
    if (!is_handle(character, "character") || !(std::abs(facing) == 1 || refuse({"facing must be -1 or 1"})))
        return ledge_bad_argument;
    character->value.facing = static_cast<std::int8_t>(facing);
    return ledge_ok;
}

ledge_status ledge_character_set_wind(ledge_character* character, double wind) {
    if (!is_handle(character, "character") || !is_within(wind, -largest, largest, "wind")) return ledge_bad_argument;
    character->value.wind = static_cast<float>(wind);
    return ledge_ok;
}

ledge_status ledge_character_launch(ledge_character* character, ledge_vec2 velocity, double lock_seconds) {
    constexpr double longest_lock = 500; // The character counts its ticks in 16 bits.
    if (!is_handle(character, "character") || !is_point(velocity, "velocity", fastest) ||
        !is_within(lock_seconds, 0, longest_lock, "lock_seconds"))
        return ledge_bad_argument;
    launch(character->value, from_c(velocity), lock_seconds);
    return ledge_ok;
}

ledge_status ledge_character_drive(ledge_character* character, ledge_vec2 velocity) {
    if (!is_handle(character, "character") || !is_point(velocity, "velocity", fastest)) return ledge_bad_argument;
    drive(character->value, from_c(velocity));
    return ledge_ok;
}

ledge_status ledge_character_refill(ledge_character* character) {
    if (!is_handle(character, "character")) return ledge_bad_argument;
    character->value.refill();
    return ledge_ok;
}

ledge_status ledge_character_teleport(ledge_character* character, ledge_vec2 position, const ledge_tuning* tuning,
                                      const ledge_world* world, bool* found_room) {
    if (!is_handle(character, "character") || !is_point(position, "position") || !is_handle(tuning, "tuning") ||
        !is_handle(world, "world") || !is_given(found_room, "found_room"))
        return ledge_bad_argument;
    return guarded([&] {
        const Presence presence(*world, nullptr);
        *found_room = teleport(character->value, from_c(position), tuning->value, world->get(), presence.filter());
    });
}

ledge_status ledge_character_push(ledge_character* character, uint32_t input, const ledge_tuning* tuning,
                                  ledge_mover* crate, double speed, bool* pushes) {
    if (!is_handle(character, "character") || !is_input(input) || !is_handle(tuning, "tuning") ||
        !is_handle(crate, "crate") || !is_within(speed, 0, largest, "speed") || !is_given(pushes, "pushes"))
        return ledge_bad_argument;
    *pushes = push(character->value, Input::from_bits(input), tuning->value, crate->value, speed);
    return ledge_ok;
}
