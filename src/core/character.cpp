#include "src/core/body.hpp"

#include <ledge/character.hpp>
#include <ledge/motion.hpp>

namespace ledge {
namespace {

std::uint16_t timer_for(double seconds) { return static_cast<std::uint16_t>(to_ticks(seconds)); }
void count_down(std::uint16_t& ticks) { ticks = static_cast<std::uint16_t>(ticks - static_cast<int>(ticks > 0)); }

/// One tick: what the input starts, then how the mode moves, then what the new place does to the character.
class Controller {
public:
    Controller(Character& character, Input input, const Tuning& tuning, const World& world, Events& events)
        : me_(character), input_(input), tuning_(tuning), events_(events),
          body_(character.position, tuning, world, character.tick) {}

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
        if (me_.lift != no_lift) remember_lift_speed();

        if (me_.mode == Mode::jump && !input_.jump) cut_jump();
        if (input_.up != input_.down) try_ladder();
        if (dash_pressed) try_dash();
        if (me_.buffer_ticks > 0) try_jump(jump_pressed);
        count_down_timers();

        if (me_.mode == Mode::ground) move_on_ground();
        else if (me_.mode == Mode::dash) move_in_dash();
        else if (me_.mode == Mode::ladder) move_on_ladder();
        else move_in_air();

        if (tuning_.springs && me_.velocity.y >= 0 && body_.touching(Surface::spring) != nullptr) bounce();
        events_.hurt = tuning_.hazards && body_.touching(Surface::hazard) != nullptr;
    }

private:
    // What the input starts

    void try_jump(bool pressed_now) {
        if (me_.mode == Mode::ground && input_.down && tuning_.drop_through && body_.drop_through()) {
            // Keeping a sinking lift's speed stops it from slipping under the feet again.
            take_off(Mode::air,
                     me_.lift != no_lift ? std::max(body_.lift_motion(me_.lift).y * ticks_per_second, 0.0) : 0);
            events_.dropped = true;
        } else if (me_.mode == Mode::ground || me_.mode == Mode::ladder || me_.coyote_ticks > 0) {
            events_.used_coyote = me_.mode == Mode::air || me_.mode == Mode::wall_slide;
            jump();
        } else if (const int side = wall_to_jump_from(); side != 0) {
            wall_jump(side);
        } else {
            return;
        }
        events_.used_buffer = events_.jumped && !pressed_now;
        me_.buffer_ticks = 0;
    }

    void jump() {
        if (me_.mode == Mode::dash) me_.velocity.x = me_.facing * tuning_.dash_exit_speed;
        const Vec2 boost = me_.boost_ticks > 0 ? me_.lift_velocity : Vec2{};
        take_off(Mode::jump, std::min(boost.y, 0.0) - tuning_.jump_speed());
        me_.drift = boost.x;
        me_.velocity.x += boost.x;
        events_.jumped = true;
    }

    int wall_to_jump_from() {
        if (!tuning_.wall_jump) return 0;
        const auto left = body_.wall(-1, tuning_.wall_reach);
        const auto right = body_.wall(1, tuning_.wall_reach);
        if (left && right) return *left < *right ? -1 : 1;
        return static_cast<int>(right.has_value()) - static_cast<int>(left.has_value());
    }

    void wall_jump(int side) {
        take_off(Mode::jump, -tuning_.jump_speed() * std::sqrt(tuning_.wall_jump_height / tuning_.jump_height));
        me_.velocity.x = -side * tuning_.wall_jump_speed;
        me_.facing = static_cast<std::int8_t>(-side);
        me_.lock_ticks = timer_for(tuning_.wall_jump_lock);
        events_.jumped = events_.wall_jumped = true;
    }

    void cut_jump() {
        const double kept = speed_to_rise(tuning_.hop_height) / tuning_.jump_speed();
        if (me_.velocity.y < 0) me_.velocity.y *= std::min(kept, 1.0);
        me_.mode = Mode::air;
    }

    void try_dash() {
        if (!tuning_.dash || me_.cooldown_ticks > 0 || !(me_.dash_ready || tuning_.dash_unlimited)) return;
        const std::uint16_t coyote = me_.grounded() ? timer_for(tuning_.coyote_time) : me_.coyote_ticks;
        take_off(Mode::dash, 0);
        me_.coyote_ticks = coyote;
        if (input_.direction() != 0) me_.facing = static_cast<std::int8_t>(input_.direction());
        me_.velocity.x = me_.facing * std::max(tuning_.dash_speed, me_.facing * me_.velocity.x);
        me_.dash_ticks = timer_for(tuning_.dash_time);
        me_.cooldown_ticks = static_cast<std::uint16_t>(timer_for(tuning_.dash_time + tuning_.dash_cooldown) + 1);
        me_.dash_ready = false;
        events_.dashed = true;
    }

    void try_ladder() {
        if (me_.mode == Mode::ladder || me_.mode == Mode::dash || me_.velocity.y < -tuning_.climb_speed) return;
        const Shape* ladder = body_.ladder(input_.down ? 1 : 0);
        if (ladder == nullptr) return;
        // Down takes hold only from the top, so that it still means a fast fall past a ladder.
        if (input_.down && !(me_.grounded() && ladder->box.bottom > me_.position.y + 1)) return;
        take_off(Mode::ladder, 0);
        me_.dash_ready = true;
    }

    // How each mode moves

    void move_on_ground() {
        const double dx = run(1);
        move_sideways(dx, tuning_.step_height);
        // Reaching down as far as a slope can drop keeps the feet on it.
        const Contact floor = body_.floor(std::abs(dx) * body_.steepest() + tuning_.step_height + 1e-3);
        if (body_.walkable(floor)) {
            me_.position.y += floor.distance;
            stand_on(floor);
        } else if (const Contact wedge = floor ? body_.fall(1) : Contact{}) {
            stand_on(wedge);
        } else {
            me_.mode = Mode::air;
            me_.lift = no_lift;
            me_.coyote_ticks = timer_for(tuning_.coyote_time);
        }
    }

    void move_in_air() {
        move_sideways(run(tuning_.air_control), 0);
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
            events_.bumped_head = body_.rise(-dy, sign(me_.velocity.x));
            if (!events_.bumped_head) return;
            me_.velocity.y = 0;
            me_.mode = Mode::air;
        } else if (const Contact floor = body_.fall(dy)) {
            land_on(floor);
        }
    }

    void move_in_dash() {
        const double dx = me_.velocity.x * tick_seconds;
        const double speed = std::abs(me_.velocity.x);
        const bool was_on_floor = body_.walkable(body_.floor(1e-3));
        const bool blocked =
            body_.walk(dx, tuning_.corner_correction) && !body_.duck_under(dx, tuning_.corner_correction);
        const Contact floor = body_.floor(was_on_floor ? std::abs(dx) * body_.steepest() + 1e-3 : 0);
        if (body_.walkable(floor)) {
            me_.position.y += floor.distance;
            me_.coyote_ticks = timer_for(tuning_.coyote_time);
        }
        count_down(me_.dash_ticks);
        if (me_.dash_ticks > 0 && !blocked) return;
        if (blocked) events_.wall = me_.facing;
        me_.velocity.x =
            blocked ? 0 : me_.facing * (speed - std::max(tuning_.dash_speed - tuning_.dash_exit_speed, 0.0));
        me_.dash_ticks = 0;
        me_.mode = Mode::air;
        if (body_.walkable(floor)) stand_on(floor);
    }

    void move_on_ladder() {
        const int climb = static_cast<int>(input_.down) - static_cast<int>(input_.up);
        me_.velocity = Vec2{input_.direction() * 0.75, static_cast<double>(climb)} * tuning_.climb_speed;
        if (input_.direction() != 0) me_.facing = static_cast<std::int8_t>(input_.direction());
        move_sideways(me_.velocity.x * tick_seconds, 0);
        const Shape* ladder = body_.ladder(input_.down ? 1 : 0);
        if (ladder == nullptr) {
            take_off(Mode::air, 0);
            me_.coyote_ticks = timer_for(tuning_.coyote_time);
            return;
        }
        const Extent rungs = ladder->box;
        const double distance = tuning_.climb_speed * tick_seconds;
        if (climb < 0) {
            body_.ascend(std::min(distance, me_.position.y - rungs.top));
            if (me_.position.y <= rungs.top + contact_tolerance && body_.ladder() == nullptr) stand_on({});
        } else if (climb > 0) {
            if (const Contact floor = body_.descend(distance, rungs.bottom - 1)) stand_on(floor);
        }
    }

    /// Steers, and returns the distance to move.
    double run(double control) {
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
                target = direction * tuning_.top_speed;
                rate = own * direction > tuning_.top_speed ? tuning_.overspeed_decay : tuning_.acceleration;
            }
        }
        me_.velocity.x = approach(own, target, rate * control * tick_seconds) + me_.drift;
        return (before + me_.velocity.x) * (tick_seconds / 2);
    }

    void move_sideways(double dx, double step) {
        if (dx == 0 || !body_.walk(dx, step)) return;
        events_.wall = static_cast<std::int8_t>(sign(dx));
        me_.velocity.x = me_.drift = 0;
        me_.lock_ticks = 0;
    }

    /// Applies gravity, and returns the distance to move.
    double fly(double seconds) {
        double& speed = me_.velocity.y;
        const double before = speed;
        const double gravity = tuning_.gravity() * (speed < 0 ? 1 : tuning_.fall_gravity);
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
        const double band = tuning_.jump_speed() * tuning_.apex_band;
        const double gravity = tuning_.gravity();
        double& speed = me_.velocity.y;
        double dy = 0;
        double left = tick_seconds;
        const auto fly_until = [&](double limit, double pull) {
            if (speed >= limit) return;
            const double seconds = speed + pull * left < limit ? left : (limit - speed) / pull;
            integrate(dy, speed, pull, seconds);
            left -= seconds;
        };
        fly_until(-band, gravity);
        if (left > 0) fly_until(std::min(band, tuning_.fall_speed), gravity * tuning_.apex_gravity);
        if (left <= 0) return dy;
        me_.mode = Mode::air;
        return dy + fly(left);
    }

    // Changes of mode

    void take_off(Mode mode, double vertical_speed) {
        me_.mode = mode;
        me_.velocity.y = vertical_speed;
        me_.lift = no_lift;
        me_.drift = 0;
        me_.coyote_ticks = me_.lock_ticks = me_.dash_ticks = me_.boost_ticks = me_.slide_ticks = 0;
    }

    void land_on(const Contact& floor) {
        events_.landed = true;
        events_.impact_speed = me_.velocity.y;
        if (floor.lift != no_lift) me_.velocity.x -= me_.drift;
        me_.drift = 0;
        me_.lock_ticks = me_.slide_ticks = 0;
        stand_on(floor);
    }

    void stand_on(const Contact& floor) {
        me_.mode = Mode::ground;
        me_.velocity.y = 0;
        me_.lift = floor.lift;
        me_.coyote_ticks = 0;
        me_.dash_ready = true;
        events_.floor_slope = floor.slope;
    }

    // Not right under a ceiling, against which a spring would pin the character for ever.
    void bounce() {
        if (!body_.has_headroom(tuning_.height / 2)) return;
        take_off(Mode::air, -speed_to_rise(tuning_.spring_height));
        me_.dash_ready = true;
        events_.sprung = true;
    }

    void get_crushed() {
        events_.crushed = me_.mode != Mode::crushed;
        take_off(Mode::crushed, 0);
        me_.velocity.x = 0;
        me_.buffer_ticks = 0;
    }

    void remember_lift_speed() {
        const Vec2 motion = body_.lift_motion(me_.lift);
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

    double speed_to_rise(double height) const { return std::sqrt(2 * tuning_.gravity() * height); }

    Character& me_;
    Input input_;
    const Tuning& tuning_;
    Events& events_;
    Body body_;
};

} // namespace

Events step(Character& character, Input input, const Tuning& tuning, const World& world) {
    Events events;
    ++character.tick;
    Controller(character, input, tuning, world, events).run_tick();
    return events;
}

bool at_ladder(const Character& character, const Tuning& tuning, const World& world) {
    return tuning.ladders && world.overlaps(Body::grip(character.position, tuning).rect(), Surface::ladder);
}

} // namespace ledge
