// Jumps: from the ground, a wall or the air.
#include "src/core/controller.hpp"

namespace ledge {

void Controller::try_jump(bool pressed_now) {
    if (me_.mode == Mode::swim) return;
    if (me_.mode == Mode::ground && input_.down && tuning_.drop_through && body_.drop_through()) {
        // Keeping a sinking lift's speed stops it from slipping under the feet again.
        take_off(Mode::air, me_.lift != no_lift ? std::max(body_.lift_motion(me_.lift).y * ticks_per_second, 0.0) : 0);
        events_.dropped = true;
    } else if (me_.mode == Mode::ground || me_.mode == Mode::ladder || me_.coyote_ticks > 0) {
        events_.used_coyote = me_.mode == Mode::air || me_.mode == Mode::wall_slide;
        jump();
    } else if (const int side = wall_to_jump_from(); side != 0) {
        wall_jump(side);
    } else if (pressed_now && me_.air_jumps_used < tuning_.air_jumps) {
        air_jump();
    } else {
        return;
    }
    events_.used_buffer = events_.jumped && !pressed_now;
    me_.buffer_ticks = 0;
}

void Controller::jump() {
    if (me_.mode == Mode::dash) me_.velocity.x = me_.facing * tuning_.dash_exit_speed;
    const Vec2 boost = me_.boost_ticks > 0 ? me_.lift_velocity : Vec2{};
    take_off(Mode::jump, std::min(boost.y, 0.0) - jump_speed_);
    me_.drift = boost.x;
    me_.velocity.x += boost.x;
    events_.jumped = true;
}

// A rise that is already faster, as from a spring or a dash, does not spend it.
void Controller::air_jump() {
    const double speed = speed_for_held_rise(tuning_.air_jump_height);
    const bool keeps_rise = tuning_.revision >= 3;
    const double rising = me_.mode == Mode::dash && !keeps_rise ? 0 : -me_.velocity.y;
    if (keeps_rise && rising >= speed) return;

    if (me_.mode == Mode::dash) me_.velocity.x = sign(me_.velocity.x) * tuning_.dash_exit_speed;
    take_off(Mode::jump, -std::max(rising, speed));
    if (keeps_rise && rising > 0) me_.air_jump_gain = static_cast<float>(speed - rising);
    ++me_.air_jumps_used;
    events_.jumped = events_.air_jumped = true;
}

int Controller::wall_to_jump_from() {
    if (!tuning_.wall_jump) return 0;
    const auto left = body_.wall(-1, tuning_.wall_reach);
    const auto right = body_.wall(1, tuning_.wall_reach);
    if (left && right) return *left < *right ? -1 : 1;
    return static_cast<int>(right.has_value()) - static_cast<int>(left.has_value());
}

void Controller::wall_jump(int side) {
    take_off(Mode::jump, -jump_speed_ * std::sqrt(tuning_.wall_jump_height / tuning_.jump_height));
    me_.velocity.x = -side * tuning_.wall_jump_speed;
    me_.facing = static_cast<std::int8_t>(-side);
    me_.lock_ticks = timer_for(tuning_.wall_jump_lock);
    events_.jumped = events_.wall_jumped = true;
}

// After an air jump on a rise, letting go takes back no more than the air jump gave.
void Controller::cut_jump() {
    const double kept = speed_to_rise(tuning_.hop_height) / jump_speed_;
    double& speed = me_.velocity.y;
    const double without_air_jump = me_.air_jump_gain > 0 ? speed + me_.air_jump_gain : 0;
    if (speed < 0) speed = std::min(speed * std::min(kept, 1.0), without_air_jump);
    me_.air_jump_gain = 0;
    me_.mode = Mode::air;
}

// The apex of a held jump is lighter.
double Controller::speed_for_held_rise(double height) const {
    const double band = jump_speed_ * tuning_.apex_band;
    const double light_part = band * band / (2 * gravity_ * tuning_.apex_gravity);
    return height <= light_part ? speed_to_rise(height * tuning_.apex_gravity)
                                : std::sqrt(band * band + 2 * gravity_ * (height - light_part));
}

// Not right under a ceiling, against which a spring would pin the character for ever.
void Controller::bounce() {
    if (!body_.has_headroom(tuning_.height / 2)) return;
    take_off(Mode::air, -speed_to_rise(tuning_.spring_height));
    me_.refill();
    events_.sprung = true;
}

} // namespace ledge
