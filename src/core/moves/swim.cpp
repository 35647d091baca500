// Swimming.
#include "src/core/controller.hpp"

namespace ledge {

void Controller::enter_water() {
    me_.refill();
    if (me_.mode == Mode::dash || me_.mode == Mode::ladder) return;
    take_off(Mode::swim, me_.velocity.y);
    events_.splashed = true;
}

void Controller::move_in_water() {
    constexpr double seconds_to_speed = 0.14;
    const bool rises = input_.jump || input_.up;
    const Vec2 wanted{input_.direction() * tuning_.swim_speed, rises == input_.down ? tuning_.sink_speed
                                                               : rises              ? -tuning_.swim_speed
                                                                                    : tuning_.swim_speed};
    const double change = std::max(tuning_.swim_speed, length(me_.velocity)) * tick_seconds / seconds_to_speed;
    me_.velocity = {approach(me_.velocity.x, wanted.x, change), approach(me_.velocity.y, wanted.y, change)};
    if (input_.direction() != 0) me_.facing = static_cast<std::int8_t>(input_.direction());
    drift_along(me_.wind, 0);
    move_sideways(me_.velocity.x * tick_seconds, tuning_.step_height);
    if (me_.velocity.y < 0) rise(-me_.velocity.y * tick_seconds);
    else if (body_.fall(me_.velocity.y * tick_seconds)) me_.velocity.y = 0;
    if (body_.is_in_water()) return;

    const bool leaps = input_.jump && me_.velocity.y < 0;
    take_off(leaps ? Mode::jump : Mode::air, leaps ? -jump_speed_ : me_.velocity.y);
    events_.splashed = true;
}

} // namespace ledge
