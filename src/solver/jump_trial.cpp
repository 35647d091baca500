#include "src/solver/jump_trial.hpp"

#include <ledge/motion.hpp>

namespace ledge {
namespace {

constexpr int whole_jump = 1'000'000;

class LandingObjective : public Objective {
public:
    LandingObjective(const Trace& trace, std::size_t landing, bool may_use_walls)
        : trace_(trace), landing_(landing), may_use_walls_(may_use_walls) {}

    Progress observe(SearchState& state, const Events& events, bool at_goal) override {
        if (events.jumped && !(events.wall_jumped && may_use_walls_)) return Progress::lost;
        return at_goal || trace_.is_rejoined(state.hero, events, landing_) ? Progress::reached : Progress::going;
    }
    double distance(Vec2 point, std::uint32_t /*memory*/) override {
        return length(trace_.hero(landing_).position - point);
    }

private:
    const Trace& trace_;
    std::size_t landing_;
    bool may_use_walls_;
};

Input holding(int direction) { return {.left = direction == -1, .right = direction == 1}; }

} // namespace

bool JumpTrial::makes_it(const Character& hero, int direction, bool thorough) {
    const auto airborne = take_off(hero, direction);
    if (!airborne) return false;
    if (may_use_walls_ &&
        (fly(*airborne, {whole_jump, Climb::across}) || fly(*airborne, {whole_jump, Climb::same_wall})))
        return true;
    for (const int hold_ticks : {whole_jump, 16, 4})
        if (fly(*airborne, {hold_ticks})) return true;
    LandingObjective objective(trace_, landing_, may_use_walls_);
    return thorough && finder_.find(objective, {*airborne}, 2500).has_value();
}

bool JumpTrial::makes_it_without_jumping(const Character& hero) { return !may_use_walls_ && fly(hero, {0}); }

std::optional<Character> JumpTrial::take_off(Character hero, int direction) {
    // The button was let go beforehand, which ends a held rise.
    hero.jump_held = false;
    Input input = holding(direction);
    input.jump = true;
    for (Events events; !events.jumped;) {
        ++finder_.steps;
        if (finder_.course.move(hero, input, events) > Fate::finished) return std::nullopt;
        if (events.wall_jumped ? !may_use_walls_ : !events.jumped && hero.buffer_ticks == 0) return std::nullopt;
    }
    return hero;
}

bool JumpTrial::has_gained_wall(Vec2 from, const Character& hero, const Events& events) const {
    if (!next_wall_ || events.wall == 0) return false;
    const Vec2 wanted = trace_.hero(*next_wall_).position;
    const double reach = finder_.course.tuning().wall_reach + 8;
    const bool has_climbed = std::abs(from.x - wanted.x) <= reach && hero.position.y < from.y - 1;
    return std::abs(hero.position.x - wanted.x) <= reach && (hero.position.y <= wanted.y + 1 || has_climbed);
}

Vec2 JumpTrial::target_at(std::uint32_t tick) const {
    if (target_.lift == no_lift) return target_.position;
    return finder_.course.world().lifts()[static_cast<std::size_t>(target_.lift)].box_at(tick).foot();
}

bool JumpTrial::fly(Character hero, Plan plan) {
    const Tuning& tuning = finder_.course.tuning();
    const double braking = std::max(tuning.braking * tuning.air_control, 1.0);
    const auto heading_after = [&](int push) {
        return plan.climb == Climb::across ? push : plan.climb == Climb::same_wall ? -push : 0;
    };
    int heading = hero.lock_ticks > 0 ? heading_after(sign(hero.velocity.x)) : 0;
    const Vec2 from = hero.position;
    int ticks_on_foot = 0;
    Events events;
    for (int tick = 0; tick < 8 * ticks_per_second && ticks_on_foot < ticks_per_second; ++tick) {
        const Vec2 to_target = target_at(hero.tick) - hero.position;
        const bool below = to_target.y < 0;
        const bool must_climb = below || next_wall_.has_value();
        const bool falling = hero.velocity.y > 0 && !hero.grounded();
        if (falling && to_target.y < (may_use_walls_ ? -640 : -48) && ticks_on_foot == 0 && target_.lift == no_lift)
            return false;

        const double beyond_stop = to_target.x - hero.velocity.x * std::abs(hero.velocity.x) / (2 * braking);
        Input input = holding(heading != 0 && must_climb ? heading : std::abs(beyond_stop) > 2 ? sign(beyond_stop) : 0);
        input.jump = tick < plan.hold_ticks && hero.mode == Mode::jump;
        input.up = target_.mode == Mode::ladder;
        input.dash = plan.hold_ticks > 0 && falling && to_target.y < 48 && !below && std::abs(to_target.x) > 24 &&
                     !hero.dash_held;
        if (may_use_walls_ && below && events.wall != 0 && hero.velocity.y >= 0 && !hero.grounded()) {
            input.jump = !hero.jump_held;
            if (input.jump) heading = heading_after(-events.wall);
        }

        ++finder_.steps;
        const Fate fate = finder_.course.move(hero, input, events);
        if (fate != Fate::alive) return fate == Fate::finished;
        if (trace_.is_rejoined(hero, events, landing_) || has_gained_wall(from, hero, events)) return true;
        if (hero.grounded() && (++ticks_on_foot, events.wall != 0)) return false;
    }
    return false;
}

} // namespace ledge
