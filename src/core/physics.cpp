// Makes a tuning of the figures that another engine is set up with.
#include <ledge/feel.hpp>

#include <cmath>

namespace ledge {
namespace {

double rise_of(const Physics& physics) { return physics.jump_speed * physics.jump_speed / (2 * physics.gravity); }

/// `physics` has its size and its unit. The moves that are off get values in proportion, for whoever turns them on.
Tuning plain_hero(const Physics& physics) {
    constexpr Tuning usual;
    Feel feel{usual.scaled(physics.unit)};
    Tuning& tuning = feel.movement;
    const double rise = rise_of(physics);
    tuning.width = physics.width;
    tuning.height = physics.height;
    tuning.top_speed = physics.run_speed;
    tuning.jump_height = tuning.hop_height = tuning.air_jump_height = rise;
    tuning.time_to_apex = physics.jump_speed / physics.gravity;
    tuning.apex_gravity = tuning.fall_gravity = tuning.air_control = 1;
    tuning.coyote_time = tuning.jump_buffer = tuning.corner_correction = 0;
    tuning.wall_slide = tuning.wall_jump = tuning.dash = tuning.fast_fall = false;
    tuning.drop_through = tuning.lift_boost = false;

    const auto set_near = [&](std::string_view key, double value) {
        const Field& field = *find_field(key);
        *static_cast<double*>(field.member(feel)) =
            std::clamp(value, field.low * physics.unit, field.high * physics.unit);
    };
    for (const std::string_view key : {"acceleration", "braking", "fall_speed"}) set_near(key, HUGE_VAL);
    set_near("wall_jump_height", rise * usual.wall_jump_height / usual.jump_height);
    set_near("wall_jump_speed", physics.run_speed * usual.wall_jump_speed / usual.top_speed);
    set_near("dash_speed", physics.run_speed * usual.dash_speed / usual.top_speed);
    set_near("dash_exit_speed", physics.run_speed);
    set_near("spring_height", rise * usual.spring_height / usual.jump_height);
    return tuning;
}

/// One over the result has four binary digits. Whole pixels are then exact in default units, and a corridor of just
/// the hero's height still fits.
double rounded_unit(double unit) {
    int power = 0;
    const double digits = std::frexp(1 / unit, &power);
    return 1 / std::ldexp(std::round(digits * 16) / 16, power);
}

} // namespace

Tuning Tuning::from(const Physics& physics) {
    constexpr Tuning usual;
    Physics whole = physics;
    if (!(whole.height > 0)) whole.height = rise_of(physics) * usual.height / usual.jump_height;
    if (!(whole.width > 0)) whole.width = whole.height * usual.width / usual.height;
    if (whole.unit > 0) return plain_hero(whole);

    // The hero is made as near to the default height as keeps every value in its range.
    const auto with_height_times = [&](double factor) {
        whole.unit = rounded_unit(whole.height / (usual.height * factor));
        return plain_hero(whole);
    };
    for (const double factor : {1.0, 0.8, 1.25, 0.6, 1.6, 0.45, 2.2, 0.3, 2.8})
        if (const Tuning tuning = with_height_times(factor); !find_fault(tuning)) return tuning;
    return with_height_times(1);
}

} // namespace ledge
