// A tick at a velocity that the game has chosen.
#include "src/core/controller.hpp"

namespace ledge {

void Controller::move_as_driven() {
    const bool was_grounded = me_.grounded();
    const bool was_swimming = me_.mode == Mode::swim;
    const Vec2 delta = me_.velocity * tick_seconds;
    me_.is_driven = false;
    take_off(Mode::air, me_.velocity.y);

    move_sideways(delta.x, was_grounded ? tuning_.step_height : 0);
    if (delta.y < 0) {
        // Unlike a jump, it does not slip round a corner, which would take it off the game's course.
        if (const Contact ceiling = body_.ascend(-delta.y)) bump_head_on(ceiling);
    } else if (const Contact floor = body_.fall(delta.y)) {
        if (was_grounded) stand_on(floor);
        else if (!was_swimming) land_on(floor);
    }

    // A swimmer who is still in the water must not splash into it again.
    if (was_swimming && body_.is_in_water()) me_.mode = Mode::swim;
    else if (was_swimming) events_.splashed = true;
}

} // namespace ledge
