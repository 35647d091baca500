// The dash.
#include "src/core/controller.hpp"

namespace ledge {

void Controller::try_dash() {
    if (!tuning_.dash || me_.cooldown_ticks > 0 || !(me_.dash_ready || tuning_.dash_unlimited)) return;
    const std::uint16_t coyote = me_.grounded() ? timer_for(tuning_.coyote_time) : me_.coyote_ticks;
    const bool aims = tuning_.dash_directions == 8 && input_.up != input_.down && (input_.up || !me_.grounded());
    me_.dash_was_airborne = !me_.grounded();
    take_off(Mode::dash, 0);
    me_.coyote_ticks = coyote;
    if (input_.direction() != 0) me_.facing = static_cast<std::int8_t>(input_.direction());
    me_.velocity.x = me_.facing * std::max(tuning_.dash_speed, me_.facing * me_.velocity.x);
    if (aims) {
        const Vec2 aim{1.0 * input_.direction(), input_.up ? -1.0 : 1.0};
        me_.velocity = aim * (tuning_.dash_speed / length(aim));
        me_.coyote_ticks = 0;
    }
    me_.dash_ticks = timer_for(tuning_.dash_time);
    me_.cooldown_ticks = static_cast<std::uint16_t>(timer_for(tuning_.dash_time + tuning_.dash_cooldown) + 1);
    me_.dash_ready = false;
    events_.dashed = true;
}

void Controller::move_in_dash() {
    if (me_.velocity.y != 0) {
        move_in_aimed_dash();
        return;
    }
    const double dx = me_.velocity.x * tick_seconds;
    const double speed = std::abs(me_.velocity.x);
    const bool was_on_floor = body_.walkable(body_.floor(hair()));
    const bool blocked = body_.walk(dx, tuning_.corner_correction) && !body_.duck_under(dx, tuning_.corner_correction);
    const Contact floor = body_.floor(was_on_floor ? std::abs(dx) * body_.steepest() + hair() : 0);
    if (body_.walkable(floor)) {
        me_.position.y += floor.distance;
        me_.coyote_ticks = timer_for(tuning_.coyote_time);
    } else {
        me_.dash_was_airborne = true;
    }
    count_down(me_.dash_ticks);
    if (me_.dash_ticks > 0 && !blocked) return;
    if (blocked) report_wall(me_.facing);
    me_.velocity.x = blocked ? 0 : me_.facing * (speed - std::max(tuning_.dash_speed - tuning_.dash_exit_speed, 0.0));
    me_.dash_ticks = 0;
    me_.mode = Mode::air;
    if (!body_.walkable(floor)) return;
    events_.landed = me_.dash_was_airborne;
    stand_on(floor);
}

// It slides along a wall, and ends at a floor or a ceiling.
void Controller::move_in_aimed_dash() {
    const Vec2 delta = me_.velocity * tick_seconds;
    if (delta.x != 0 && body_.walk(delta.x, 0)) report_wall(sign(delta.x));
    const Contact floor = delta.y > 0 ? body_.fall(delta.y) : Contact{};
    count_down(me_.dash_ticks);
    if (!(delta.y < 0 && rise(-delta.y)) && !floor && me_.dash_ticks > 0) return;
    me_.velocity = me_.velocity * (std::min(tuning_.dash_exit_speed / tuning_.dash_speed, 1.0));
    if (me_.velocity.y < 0) me_.velocity.y *= Tuning::dash_exit_upwards;
    me_.dash_ticks = 0;
    me_.mode = Mode::air;
    if (floor) land_on(floor);
}

} // namespace ledge
