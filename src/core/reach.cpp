#include <ledge/character.hpp>
#include <ledge/reach.hpp>

#include <array>

namespace ledge {
namespace {

struct Plan {
    double air_jump_speed; ///< An air jump is spent once the fall is this fast.
    Input dash_aim;
};

/// The jumper on the last tick before the take-off.
Character run_up(const Tuning& tuning, const TakeOff& take_off) {
    if (take_off.from_water) return {.velocity = {tuning.swim_speed, -tuning.swim_speed}, .mode = Mode::swim};
    Character jumper{.velocity = {take_off.run_up ? 0 : tuning.top_speed, 0}, .mode = Mode::ground};
    if (!take_off.run_up && take_off.belt == 0) return jumper;
    const World ground({Collider{.box = {-coordinate_limit / 2, 0, coordinate_limit, tuning.height},
                                 .friction = take_off.friction,
                                 .belt = take_off.belt}});
    do step(jumper, {.right = true}, tuning, ground);
    while (jumper.position.x < take_off.run_up.value_or(0) && jumper.tick < to_ticks(20) && take_off.run_up);
    jumper.position = {};
    jumper.tick = 0;
    return jumper;
}

std::vector<Vec2> fly(Character jumper, const Tuning& tuning, bool with_dash, const Plan& plan) {
    const World nothing;
    std::vector arc{jumper.position};
    while (jumper.position.y < 1000 * tuning.unit && jumper.tick < to_ticks(60)) {
        const bool is_falling = jumper.tick > 0 && jumper.velocity.y >= 0 && jumper.mode != Mode::dash;
        const bool has_air_jump = jumper.air_jumps_used < tuning.air_jumps;
        const bool dashes = with_dash && jumper.dash_ready && is_falling && !has_air_jump;
        Input input = dashes ? plan.dash_aim : Input{.right = true};
        input.dash = dashes;
        // The button is let go for a tick before each air jump.
        input.jump = !(has_air_jump && is_falling && jumper.velocity.y >= plan.air_jump_speed && jumper.jump_held);
        step(jumper, input, tuning, nothing);
        arc.push_back(jumper.position);
    }
    return arc;
}

} // namespace

Reach::Reach(const Tuning& tuning, const TakeOff& take_off)
    : lowest_roof_(Character{.crouching = tuning.crouch}.height(tuning)) {
    const Character jumper = run_up(tuning, take_off);
    overhang_ = tuning.width + (take_off.from_water ? 0 : tuning.coyote_time * jumper.velocity.x);
    constexpr std::array<Input, 3> aims{{{.right = true}, {.right = true, .up = true}, {.up = true}}};
    const std::size_t aim_count = take_off.with_dash && tuning.dash_directions == 8 ? aims.size() : 1;
    const int timings = tuning.air_jumps > 0 ? 5 : 1;
    for (std::size_t aim = 0; aim < aim_count; ++aim)
        for (int timing = 0; timing < timings; ++timing)
            arcs_.push_back(fly(jumper, tuning, take_off.with_dash,
                                {std::min(tuning.jump_speed(), tuning.fall_speed) * timing / 4, aims[aim]}));
    for (const auto& arc : arcs_)
        for (const Vec2 point : arc) height_ = std::max(height_, -point.y);
}

double Reach::distance(double rise) const {
    double furthest = 0;
    for (const auto& arc : arcs_)
        for (const Vec2 point : arc)
            if (-point.y >= rise) furthest = std::max(furthest, point.x);
    return furthest;
}

double Reach::widest_gap(double rise) const { return rise > height_ ? 0 : distance(rise) + overhang_; }

} // namespace ledge
