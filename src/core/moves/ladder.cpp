// Climbing.
#include "src/core/controller.hpp"

namespace ledge {

// Going down, the feet reach a little below themselves, so that a ladder can be taken from its top.
std::optional<Extent> Controller::ladder_in_reach() {
    const double lower = input_.down ? tuning_.unit : 0;
    const Shape* piece = body_.ladder(lower);
    if (piece == nullptr) return std::nullopt;
    if (tuning_.revision < 3) return piece->box;
    return body_.whole_ladder(piece->box, input_.down ? lower + tuning_.climb_speed * tick_seconds : 0);
}

void Controller::try_ladder() {
    if (me_.mode == Mode::ladder || me_.mode == Mode::dash ||
        me_.velocity.y < -(me_.mode == Mode::swim ? tuning_.swim_speed : tuning_.climb_speed))
        return;
    const auto ladder = ladder_in_reach();
    if (!ladder) return;
    // Down takes hold only from the top, so that it still means a fast fall past a ladder.
    if (input_.down && !(me_.grounded() && ladder->bottom > me_.position.y + tuning_.unit)) return;
    take_off(Mode::ladder, 0);
    me_.refill();
}

void Controller::move_on_ladder() {
    const int climb = static_cast<int>(input_.down) - static_cast<int>(input_.up);
    me_.velocity = Vec2{input_.direction() * 0.75, static_cast<double>(climb)} * tuning_.climb_speed;
    if (input_.direction() != 0) me_.facing = static_cast<std::int8_t>(input_.direction());
    move_sideways(me_.velocity.x * tick_seconds, 0);
    const auto ladder = ladder_in_reach();
    if (!ladder) {
        take_off(Mode::air, 0);
        me_.coyote_ticks = timer_for(tuning_.coyote_time);
        return;
    }
    const Extent rungs = *ladder;
    const double distance = tuning_.climb_speed * tick_seconds;
    if (climb < 0) {
        if (body_.ascend(std::min(distance, me_.position.y - rungs.top))) line_up_with(rungs, -distance);
        if (me_.position.y <= rungs.top + contact_tolerance && body_.ladder() == nullptr) stand_on({});
    } else if (climb > 0) {
        const Contact floor = body_.descend(distance, rungs.bottom - tuning_.unit);
        if (floor && !line_up_with(rungs, distance)) stand_on(floor);
    }
}

// Moves towards the ladder's middle, if the way by `dy` is free there, as it is in a hatch. Returns whether it is.
bool Controller::line_up_with(const Extent& rungs, double dy) {
    const double apart = (rungs.left + rungs.right) / 2 - me_.position.x;
    if (tuning_.revision < 2 || input_.direction() != 0 || me_.position.y + dy > rungs.bottom ||
        !body_.fits({apart, dy}))
        return false;
    return apart != 0 && !body_.walk(approach(0, apart, std::abs(dy)), 0);
}

} // namespace ledge
