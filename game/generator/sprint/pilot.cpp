#include "game/generator/sprint/pilot.hpp"

#include <ledge/motion.hpp>

namespace ledge::sprint {
namespace {

/// For one run-up or one flight. Whatever takes longer is stuck.
constexpr int most_ticks = 3 * ticks_per_second;

class Pilot {
public:
    Pilot(const Phrase& phrase, const Course& course, Run start, Timing timing)
        : phrase_(phrase), course_(course), tuning_(course.tuning()), timing_(timing), run_(std::move(start)) {}

    std::optional<Flown> play() {
        for (const Flight& flight : phrase_.flights)
            if (!get_ready(flight) || !fly(flight)) return std::nullopt;
        if (run_.coins == 0) return std::nullopt;
        flown_.hero = hero();
        return std::move(flown_);
    }

private:
    const Character& hero() const { return run_.hero; }

    RunEvents press(Input input) {
        const RunEvents events = step(run_, input, course_);
        flown_.inputs.push_back(input);
        flown_.feet.push_back(hero().position);
        has_failed_ = has_failed_ || events.respawned();
        return events;
    }

    /// Holds the direction that `choose` gives until `is_done`.
    template <typename Choose, typename IsDone> bool run_until(Choose choose, IsDone is_done) {
        for (int tick = 0; tick < most_ticks && !has_failed_; ++tick) {
            press(holding(choose()));
            if (is_done()) return !has_failed_;
        }
        return false;
    }

    /// Towards `x`, or 0 where letting go would stop the hero there.
    int direction_to(double x) const {
        const double way = x - hero().position.x;
        const double speed = hero().velocity.x;
        const double braking = tuning_.braking * (hero().grounded() ? 1 : tuning_.air_control);
        const double stopping_distance = sign(way) == sign(speed) ? speed * speed / (2 * braking) : 0;
        if (hero().drift != 0 && sign(hero().drift) == sign(way) && std::abs(way) <= stopping_distance + 2)
            return -sign(way);
        return std::abs(way) > stopping_distance + 2 ? sign(way) : 0;
    }

    /// Gets the hero to the take-off.
    bool get_ready(const Flight& flight) {
        const Move launch = flight.style.launch;
        if (launch == Move::spring || launch == Move::bounce) return true;
        if (flight.style.rises_straight)
            return run_until([&] { return direction_to(flight.first_x); },
                             [&] { return hero().velocity.x == 0 && direction_to(flight.first_x) == 0; });
        if (launch == Move::run || launch == Move::drop) return true;

        const int direction = flight.direction;
        const double take_off = mix(flight.first_x, flight.last_x, timing_.lateness);
        const auto is_past = [&](double x) { return direction * (hero().position.x - x) >= 0; };
        const double run_up = tuning_.top_speed * tuning_.top_speed / tuning_.acceleration;
        const Rect& ground = phrase_.footholds[flight.from].box;
        const double start =
            std::clamp(take_off - direction * run_up, ground.left + half_tile / 2, ground.right() - half_tile / 2);
        const bool must_turn = hero().velocity.x * direction < 0 && is_past(start);
        if (must_turn && !run_until([&] { return -direction; }, [&] { return !is_past(start); })) return false;
        return run_until([&] { return direction; },
                         [&] {
                             const bool is_at_speed = hero().velocity.x * direction >= tuning_.top_speed;
                             const bool is_last_chance = !hero().grounded() && hero().coyote_ticks <= 1;
                             return (is_past(take_off) && is_at_speed) || is_last_chance;
                         });
    }

    bool fly(const Flight& flight) {
        Presses presses = flight.presses;
        if (presses.dash_tick != Presses::never) presses.dash_tick += timing_.aid_delay;
        else if (presses.air_jump_tick != Presses::never) presses.air_jump_tick += timing_.aid_delay;
        if (flight.style.launch == Move::run) presses.release_tick = 0;

        int wall_jumps = flight.wall_jumps;
        int side = flight.direction;
        int ticks_on_wall = 0;
        for (int tick = 0; tick < most_ticks && !has_failed_; ++tick) {
            const bool must_go_on = wall_jumps > 0 || tick <= presses.last_aid_tick();
            Input input = presses.input_at(tick, must_go_on ? side : direction_to(flight.aim_x));
            input.down = tick == 0 && flight.style.launch == Move::drop && flight.style.rises_straight;
            // The button is let go for a tick before each wall jump.
            if (hero().mode == Mode::wall_slide && wall_jumps > 0 && ticks_on_wall++ == std::max(timing_.aid_delay, 0))
                input.jump = false;

            const RunEvents events = press(input);
            if (events.hero.wall_jumped) {
                --wall_jumps;
                side = -side;
                ticks_on_wall = 0;
            }
            if (has_arrived(phrase_.footholds[flight.to], events)) return !has_failed_;
        }
        return false;
    }

    bool has_arrived(const Foothold& foothold, const RunEvents& events) const {
        const bool is_met = foothold.footing == Element::spring ? events.hero.sprung
                            : foothold.footing == Element::flier
                                ? events.bounced
                                : hero().grounded() && hero().position.y == foothold.box.top;
        return is_met && foothold.box.grown(tuning_.width / 2, tile).contains(hero().position);
    }

    const Phrase& phrase_;
    const Course& course_;
    const Tuning& tuning_;
    Timing timing_;
    Run run_;
    Flown flown_{};
    bool has_failed_ = false;
};

} // namespace

std::optional<Flown> fly(const Phrase& phrase, const Course& course, const Run& start, Timing timing) {
    return Pilot(phrase, course, start, timing).play();
}

} // namespace ledge::sprint
