// One tick of a character. What nearly every tick does is here, and each move has a file of its own.
#pragma once

#include "src/core/body.hpp"

#include <ledge/character.hpp>
#include <ledge/motion.hpp>

namespace ledge {

inline std::uint16_t timer_for(double seconds) { return static_cast<std::uint16_t>(to_ticks(seconds)); }
inline void count_down(std::uint16_t& ticks) {
    ticks = static_cast<std::uint16_t>(ticks - static_cast<int>(ticks > 0));
}

/// First what the input starts, then how the mode moves, then what the new place does to the character.
class Controller {
public:
    Controller(Character& character, Input input, const Tuning& tuning, const World& world, const Filter& filter,
               Events& events)
        : me_(character), input_(input), tuning_(tuning), events_(events),
          body_(character.position, character.height(tuning), tuning, world, filter, character.tick) {}

    void run_tick() {
        const bool jump_pressed = input_.jump && !me_.jump_held;
        const bool dash_pressed = input_.dash && !me_.dash_held;
        me_.jump_held = input_.jump;
        me_.dash_held = input_.dash;
        if (jump_pressed) me_.buffer_ticks = static_cast<std::uint16_t>(timer_for(tuning_.jump_buffer) + 1);

        if (!body_.make_room(me_.lift)) {
            get_crushed();
            return;
        }
        if (me_.mode == Mode::crushed) me_.mode = Mode::air;
        if (me_.lift != no_lift || me_.belt != 0) remember_lift_speed();

        if (!me_.is_driven) start_moves(jump_pressed, dash_pressed);
        count_down_timers();

        const Vec2 before{me_.position.x, me_.position.y};
        if (me_.is_driven) move_as_driven();
        else if (me_.mode == Mode::ground) move_on_ground();
        else if (me_.mode == Mode::dash) move_in_dash();
        else if (me_.mode == Mode::ladder) move_on_ladder();
        else if (me_.mode == Mode::swim) move_in_water();
        else move_in_air();

        if (me_.mode != Mode::swim && body_.is_in_water()) enter_water();
        if (tuning_.springs && me_.velocity.y >= 0 && body_.touching(Surface::spring) != nullptr) bounce();
        if (tuning_.hazards) meet_hazards(before);
    }

private:
    void start_moves(bool jump_pressed, bool dash_pressed) {
        if (tuning_.crouch || me_.crouching) settle_posture();
        if (me_.mode == Mode::jump && !input_.jump) cut_jump();
        if (input_.up != input_.down) try_ladder();
        if (dash_pressed) try_dash();
        if (me_.buffer_ticks > 0) try_jump(jump_pressed);
    }

    // moves/jumps.cpp
    void try_jump(bool pressed_now);
    void jump();
    void air_jump();
    int wall_to_jump_from();
    void wall_jump(int side);
    void cut_jump();
    double speed_for_held_rise(double height) const;
    void bounce();

    // moves/dash.cpp
    void try_dash();
    void move_in_dash();
    void move_in_aimed_dash();

    // moves/ladder.cpp
    void try_ladder();
    void move_on_ladder();
    std::optional<Extent> ladder_in_reach();
    bool line_up_with(const Extent& rungs, double dy);

    // moves/swim.cpp
    void enter_water();
    void move_in_water();

    // moves/crouch.cpp
    void settle_posture();

    // moves/drive.cpp
    void move_as_driven();

    // Running and falling

    void move_on_ground() {
        const double carried = drift_along(me_.belt + me_.wind, tuning_.step_height);
        const double dx = run(me_.friction, me_.crouching ? tuning_.crouch_speed : tuning_.top_speed);
        move_sideways(dx, tuning_.step_height);
        // Reaching down as far as a slope can drop keeps the feet on it.
        const Contact floor = body_.floor((std::abs(dx) + carried) * body_.steepest() + tuning_.step_height + hair());
        if (body_.walkable(floor)) {
            me_.position.y += floor.distance;
            stand_on(floor);
        } else if (const Contact wedge = floor ? body_.fall(tuning_.unit) : Contact{}) {
            stand_on(wedge);
        } else {
            me_.mode = Mode::air;
            me_.lift = no_lift;
            me_.belt = 0;
            me_.coyote_ticks = timer_for(tuning_.coyote_time);
        }
    }

    void move_in_air() {
        drift_along(me_.wind, 0);
        move_sideways(run(tuning_.air_control, tuning_.top_speed), 0);
        const bool sliding = tuning_.wall_slide && me_.velocity.y >= 0 && !input_.down && events_.wall != 0 &&
                             events_.wall == input_.direction();
        if (sliding) {
            me_.mode = Mode::wall_slide;
            if (me_.slide_ticks < timer_for(tuning_.wall_slide_time)) ++me_.slide_ticks;
        } else if (me_.mode == Mode::wall_slide) {
            me_.mode = Mode::air;
        }

        const double dy = me_.mode == Mode::jump ? fly_held_jump() : fly(tick_seconds);
        if (dy < 0) {
            if (rise(-dy)) me_.mode = Mode::air;
        } else if (const Contact floor = body_.fall(dy)) {
            land_on(floor);
        }
    }

    /// Steers, and returns the distance to move.
    double run(double control, double top_speed) {
        const double before = me_.velocity.x;
        if (me_.lock_ticks > 0) {
            count_down(me_.lock_ticks);
            return before * tick_seconds;
        }
        const int direction = input_.direction();
        const double own = before - me_.drift;
        double target = 0;
        double rate = tuning_.braking;
        if (direction != 0) {
            me_.facing = static_cast<std::int8_t>(direction);
            if (own * direction >= 0) {
                target = direction * top_speed;
                rate = own * direction <= top_speed ? tuning_.acceleration
                       : me_.crouching              ? tuning_.braking / 4
                                                    : tuning_.overspeed_decay;
            }
        }
        me_.velocity.x = approach(own, target, rate * control * tick_seconds) + me_.drift;
        return (before + me_.velocity.x) * (tick_seconds / 2);
    }

    void move_sideways(double dx, double step) {
        if (dx == 0 || !body_.walk(dx, step)) return;
        report_wall(sign(dx));
        me_.velocity.x = me_.drift = 0;
        me_.lock_ticks = 0;
    }

    /// By a belt or the wind, which a wall stops without taking the character's own speed. Returns the distance.
    double drift_along(double speed, double step) {
        if (speed == 0) return 0;
        body_.walk(speed * tick_seconds, step);
        return std::abs(speed) * tick_seconds;
    }

    /// Returns whether a ceiling stopped it.
    bool rise(double distance) {
        if (!body_.rise(distance, sign(me_.velocity.x))) return false;
        bump_head_on(body_.obstacle());
        return true;
    }

    void bump_head_on(const Contact& ceiling) {
        events_.bumped_head = true;
        events_.bumped = touch_of(ceiling, {0, 1});
        me_.velocity.y = 0;
    }

    /// Applies gravity, and returns the distance to move.
    double fly(double seconds) {
        double& speed = me_.velocity.y;
        const double before = speed;
        const double gravity = gravity_ * (speed < 0 ? 1 : tuning_.fall_gravity);
        if (me_.mode == Mode::wall_slide) {
            const double tired = me_.slide_ticks * tick_seconds / std::max(tuning_.wall_slide_time, tick_seconds);
            const double cap = mix(tuning_.wall_slide_speed, tuning_.fall_speed, tired * tired);
            speed = approach(speed, cap, gravity * seconds * (speed > cap ? 3 : 1));
        } else {
            const bool fast = tuning_.fast_fall && input_.down;
            speed = approach(speed, fast ? std::max(tuning_.fast_fall_speed, tuning_.fall_speed) : tuning_.fall_speed,
                             gravity * seconds);
        }
        return (before + speed) * (seconds / 2);
    }

    // The tick is split where gravity changes, which makes the jump as high and as long as its tuning says.
    double fly_held_jump() {
        const double band = jump_speed_ * tuning_.apex_band;
        double& speed = me_.velocity.y;
        double dy = 0;
        double left = tick_seconds;
        const auto fly_until = [&](double limit, double pull) {
            if (speed >= limit) return;
            const double seconds = speed + pull * left < limit ? left : (limit - speed) / pull;
            integrate(dy, speed, pull, seconds);
            left -= seconds;
        };
        fly_until(-band, gravity_);
        if (left > 0) fly_until(std::min(band, tuning_.fall_speed), gravity_ * tuning_.apex_gravity);
        if (left <= 0) return dy;
        me_.mode = Mode::air;
        return dy + fly(left);
    }

    // What the new place does

    void meet_hazards(Vec2 before) {
        const Vec2 moved = me_.position - before;
        const bool is_fast =
            std::max(2 * std::abs(moved.x) - tuning_.width, 2 * std::abs(moved.y) - body_.height()) > 0;
        const Shape* hazard = body_.touching(Surface::hazard);
        if (hazard == nullptr && is_fast && tuning_.revision >= 2) hazard = body_.hazard_crossed(before);
        if (hazard == nullptr) return;
        events_.hurt = true;
        events_.hurt_by = {true, body_.id_of(hazard->source, hazard->lift),
                           side_facing(hazard->box.rect(), me_.box(tuning_).moved(-moved))};
    }

    Touch touch_of(const Contact& contact, Vec2 normal) const {
        return {true, body_.id_of(contact.source, contact.lift), normal};
    }

    void report_wall(int side) {
        const Contact& wall = body_.obstacle();
        events_.wall = static_cast<std::int8_t>(side);
        events_.bumped = touch_of(wall, wall.face == Face::top ? normal_of(wall.slope) : Vec2{-1.0 * side, 0});
    }

    // Changes of mode

    void take_off(Mode mode, double vertical_speed) {
        me_.mode = mode;
        me_.velocity.y = vertical_speed;
        me_.lift = no_lift;
        me_.drift = me_.belt = me_.air_jump_gain = 0;
        me_.coyote_ticks = me_.lock_ticks = me_.dash_ticks = me_.boost_ticks = me_.slide_ticks = 0;
    }

    void land_on(const Contact& floor) {
        events_.landed = true;
        events_.impact_speed = me_.velocity.y;
        if (floor.lift != no_lift || (floor.source != nullptr && floor.source->belt != 0)) me_.velocity.x -= me_.drift;
        me_.drift = 0;
        me_.lock_ticks = me_.slide_ticks = 0;
        stand_on(floor);
    }

    void stand_on(const Contact& floor) {
        me_.mode = Mode::ground;
        me_.velocity.y = 0;
        me_.lift = floor.lift;
        me_.coyote_ticks = 0;
        me_.refill();
        me_.friction =
            floor.source != nullptr && tuning_.ground_friction ? static_cast<float>(floor.source->friction) : 1;
        me_.belt = floor.source != nullptr && tuning_.belts ? static_cast<float>(floor.source->belt) : 0;
        events_.floor_slope = floor.slope;
        events_.stood_on = touch_of(floor, normal_of(floor.slope));
    }

    void get_crushed() {
        events_.crushed = me_.mode != Mode::crushed;
        take_off(Mode::crushed, 0);
        me_.velocity.x = 0;
        me_.buffer_ticks = 0;
        me_.is_driven = false;
    }

    void remember_lift_speed() {
        const Vec2 motion =
            (me_.lift != no_lift ? body_.lift_motion(me_.lift) : Vec2{}) + Vec2{me_.belt * tick_seconds, 0};
        if (!tuning_.lift_boost || motion == Vec2{}) return;
        me_.lift_velocity = motion * ticks_per_second;
        me_.boost_ticks = static_cast<std::uint16_t>(timer_for(tuning_.lift_boost_time) + 1);
    }

    void count_down_timers() {
        count_down(me_.buffer_ticks);
        count_down(me_.coyote_ticks);
        count_down(me_.cooldown_ticks);
        count_down(me_.boost_ticks);
    }

    double hair() const { return 1e-3 * tuning_.unit; }
    double speed_to_rise(double height) const { return std::sqrt(2 * gravity_ * height); }

    Character& me_;
    Input input_;
    const Tuning& tuning_;
    Events& events_;
    const double jump_speed_ = tuning_.jump_speed(); // These divide, and so are begun before they are needed.
    const double gravity_ = tuning_.gravity();
    Body body_;
};

} // namespace ledge
