#include "src/c/checks.hpp"
#include "src/c/conversions.hpp"

using namespace ledge;
using namespace ledge::c;

ledge_status ledge_mover_defaults(ledge_mover_settings* settings) {
    if (!is_given(settings, "settings")) return ledge_bad_argument;
    constexpr MoverSettings usual;
    *settings = {usual.gravity, usual.fall_speed, usual.max_slope, usual.step_height, usual.unit};
    return ledge_ok;
}

ledge_status ledge_mover_new(ledge_rect box, const ledge_mover_settings* settings, ledge_mover** mover) {
    MoverSettings own;
    if (settings != nullptr)
        own = {settings->gravity, settings->fall_speed, settings->max_slope, settings->step_height, settings->unit};
    if (!is_box(box, "box") || !is_within(own.gravity, 0, largest, "gravity") ||
        !is_within(own.fall_speed, 0, largest, "fall_speed") || !is_within(own.max_slope, 0, 1, "max_slope") ||
        !is_within(own.step_height, 0, largest, "step_height") || !is_within(own.unit, smallest, largest, "unit"))
        return ledge_bad_argument;
    return create(mover, "mover", [&](ledge_mover& made) {
        made.value.box = from_c(box);
        made.settings = own;
    });
}

ledge_status ledge_mover_step(ledge_mover* mover, ledge_world* world, const ledge_solid* solid,
                              const ledge_filter* filter, ledge_mover_events* events) {
    if (!is_handle(mover, "mover") || !is_handle(world, "world") || !has_begun(*world) || !is_filter(filter))
        return ledge_bad_argument;
    return guarded([&] {
        const Presence presence(*world, filter);
        mover->value.tick = 0; // A mover that has not been stepped yet starts at the world's tick.
        const MoverEvents happened =
            solid != nullptr ? step(mover->value, from_c(*solid), mover->settings, world->get(), presence.filter())
                             : step(mover->value, mover->settings, world->get(), presence.filter());
        if (events != nullptr)
            *events = {to_c(happened.stood_on), to_c(happened.bumped), to_c(happened.hurt_by), happened.landed,
                       happened.crushed};
    });
}

ledge_status ledge_mover_get(const ledge_mover* mover, ledge_mover_state* state) {
    if (!is_handle(mover, "mover") || !is_given(state, "state")) return ledge_bad_argument;
    *state = {to_c(mover->value.box), to_c(mover->value.velocity), mover->value.grounded};
    return ledge_ok;
}

ledge_status ledge_mover_set_box(ledge_mover* mover, ledge_rect box) {
    if (!is_handle(mover, "mover") || !is_box(box, "box")) return ledge_bad_argument;
    mover->value.box = from_c(box);
    return ledge_ok;
}

ledge_status ledge_mover_set_velocity(ledge_mover* mover, ledge_vec2 velocity) {
    if (!is_handle(mover, "mover") || !is_point(velocity, "velocity", fastest)) return ledge_bad_argument;
    mover->value.velocity = from_c(velocity);
    return ledge_ok;
}
