#include "src/solver/envelope.hpp"

#include <limits>

namespace ledge::solver {

Boosts Boosts::of(const Course& course, const std::function<bool(const Rect&)>& counts) {
    Boosts boosts;
    Vec2& most = boosts.lift_speed;
    for (const Lift& lift : course.world().lifts()) {
        if (!counts(lift.path())) continue;
        const double seconds = std::max(to_ticks(lift.seconds), 1U) * tick_seconds;
        const double along = lift.way().length() / seconds;
        const Vec2 speed = lift.via.empty() && !lift.loops ? lift.travel / seconds : Vec2{along, along};
        most = {std::max(most.x, std::abs(speed.x)), std::max(most.y, std::abs(speed.y))};
    }
    for (const Collider& collider : course.world().colliders()) {
        if ((collider.belt == 0 && collider.surface != Surface::spring) || !counts(collider.box)) continue;
        most.x = std::max(most.x, std::abs(collider.belt));
        boosts.has_spring = boosts.has_spring || collider.surface == Surface::spring;
    }
    return boosts;
}

// A hero who falls at the cap and runs at the top speed keeps to the glide slope. Each jump and dash adds what it gains
// over that: its height, its time aloft, and the slow start of the fall after it.
Envelope Envelope::of(const Tuning& t, const Boosts& boosts) {
    constexpr double safety = 1.1;
    const double falling = std::min(t.fall_gravity, 1.0 / t.apex_gravity) * t.gravity();
    const double cap = t.fall_speed;
    const double slow_start = cap * cap / (2 * falling);
    const double light_apex = 2 * t.apex_band * t.jump_speed() / (t.gravity() * t.apex_gravity);
    const auto gain_of = [&](double height) {
        return height + cap * (std::sqrt(2 * height / t.gravity()) + light_apex) + slow_start;
    };

    const double boosted = 1 + boosts.lift_speed.y / t.jump_speed();
    const double first = std::max({t.jump_height * boosted * boosted, t.wall_jump ? t.wall_jump_height : 0,
                                   boosts.has_spring && t.springs ? t.spring_height : 0});
    const double burst = std::max({t.top_speed, t.dash ? t.dash_exit_speed : 0, t.wall_jump ? t.wall_jump_speed : 0,
                                   t.swim_speed, t.crouch ? t.crouch_speed : 0});
    const double decay = t.overspeed_decay * t.air_control;
    const double excess = burst + boosts.lift_speed.x - t.top_speed;
    const bool decays = decay > 0 && excess * excess / (2 * decay) < 4 * t.top_speed;
    const double cruise = (decays ? t.top_speed : t.top_speed + excess) + boosts.lift_speed.x;
    const double head_start =
        (decays ? excess * excess / (2 * decay) : 0) + excess * std::max(t.wall_jump_lock, t.coyote_time);

    Envelope envelope{first + t.air_jumps * t.air_jump_height + t.step_height, cap / cruise, 0,
                      std::max(cruise + excess, t.dash ? t.dash_speed : 0)};
    envelope.glide = gain_of(first) + t.air_jumps * gain_of(t.air_jump_height) + cap * t.coyote_time +
                     envelope.glide_slope * (head_start + t.corner_correction);
    if (t.dash) {
        const double span = envelope.top_speed * (t.dash_time + tick_seconds);
        const double carried_up = Tuning::dash_exit_upwards * t.dash_exit_speed;
        const double lifted =
            t.corner_correction + (t.dash_directions == 8 ? span + carried_up * carried_up / (2 * t.gravity()) : 0);
        envelope.rise += lifted;
        envelope.glide += envelope.glide_slope * (span + head_start) +
                          (t.dash_directions == 8 ? gain_of(lifted) : lifted + slow_start);
    }
    envelope.rise *= safety;
    envelope.glide *= safety;
    if (t.dash && t.dash_unlimited) envelope.rise = envelope.glide = std::numeric_limits<double>::infinity();
    return envelope;
}

} // namespace ledge::solver
