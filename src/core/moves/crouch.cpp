// Crouching.
#include "src/core/controller.hpp"

namespace ledge {

void Controller::settle_posture() {
    const bool wants =
        tuning_.crouch && input_.down && !input_.up && (me_.grounded() || (me_.crouching && me_.mode == Mode::dash));
    if (!wants && me_.crouching && !body_.has_headroom(tuning_.height - me_.height(tuning_) - contact_tolerance))
        return;
    me_.crouching = wants;
    body_.set_height(me_.height(tuning_));
}

} // namespace ledge
