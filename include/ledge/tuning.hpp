// How a character moves, in a designer's terms. Lengths are world units and times are seconds.
#pragma once

namespace ledge {

inline constexpr unsigned newest_revision = 2;

struct Tuning {
    // Body
    double width = 24;
    double height = 32;
    double step_height = 4;        ///< Bumps up to this high are walked over. 0: every bump is a wall.
    double max_slope = 1;          ///< Rise over run that can be walked; 1 is 45 degrees. 0: slopes are walls.
    double corner_correction = 10; ///< A rise or dash slips round a corner that it clips by this much.

    // Running
    double top_speed = 300;
    double acceleration = 3600;
    double braking = 7200;         ///< With no direction held, both, or the opposite one. Low is icy.
    double air_control = 0.65;     ///< Share of acceleration and braking left in the air.
    double overspeed_decay = 1200; ///< How fast speed above the top speed fades while running on. 0: never.

    // Jumping. Gravity and launch speed follow from these.
    double jump_height = 108;
    double time_to_apex = 0.38;
    double hop_height = 24;    ///< The shortest tap. Equal to `jump_height`: letting go changes nothing.
    double apex_gravity = 0.5; ///< Share of gravity near the top of a held jump. 1: a plain parabola.
    double apex_band = 0.18;   ///< "Near the top" is below this share of the launch speed.
    double coyote_time = 0.1;  ///< A jump still works this long after leaving an edge.
    double jump_buffer = 0.1;  ///< A jump pressed this long before landing fires on landing.

    // Falling
    double fall_gravity = 1.2; ///< Times the gravity of the rise.
    double fall_speed = 620;   ///< The cap.
    bool fast_fall = true;
    double fast_fall_speed = 860; ///< The cap while Down is held.

    // Walls
    bool wall_slide = true;
    double wall_slide_speed = 60; ///< The cap on first touch, which eases to `fall_speed`...
    double wall_slide_time = 1.6; ///< ...over this time.
    bool wall_jump = true;
    double wall_reach = 9; ///< A wall this close can be jumped from.
    double wall_jump_height = 84;
    double wall_jump_speed = 390; ///< Away from the wall.
    double wall_jump_lock = 0.16; ///< Steering is ignored this long. 0: one wall is climbed quickly.

    // Dash, sideways. Landing, a ladder or a spring refills it.
    bool dash = true;
    double dash_speed = 720;
    double dash_time = 0.15;
    double dash_exit_speed = 480;
    double dash_cooldown = 0.2; ///< From the end of one dash to the next.
    bool dash_unlimited = false;

    // Platforms
    bool one_ways = true;     ///< Off: one-way platforms are solid from every side.
    bool drop_through = true; ///< Down and jump drops through a one-way platform.
    bool lift_carry = true;   ///< Off: a lift slides away under its rider.
    bool lift_boost = true;
    double lift_boost_time = 0.16; ///< A lift's speed is still added to a jump this long after it.

    // Springs, ladders and hazards. Each is ignored when off.
    bool springs = true;
    double spring_height = 260;
    bool ladders = true;
    double climb_speed = 170;
    bool hazards = true;

    /// Which fixes to the rules apply. A recording keeps the revision that it was played under, and so stays true.
    unsigned revision = newest_revision;

    friend constexpr bool operator==(const Tuning&, const Tuning&) = default;

    /// The upward speed at which a jump starts.
    constexpr double jump_speed() const {
        const double height_stretch = 1 + apex_band * apex_band * (1 / apex_gravity - 1);
        return 2 * jump_height * time_stretch() / (time_to_apex * height_stretch);
    }
    /// The pull on a rising character, outside the apex band.
    constexpr double gravity() const { return jump_speed() * time_stretch() / time_to_apex; }

private:
    // The lighter apex makes a jump last longer and go higher than a parabola with the same launch.
    constexpr double time_stretch() const { return 1 + apex_band * (1 / apex_gravity - 1); }
};

} // namespace ledge
