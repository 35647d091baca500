// How a character moves, in a designer's terms. Lengths are world units and times are seconds.
#pragma once

namespace ledge {

inline constexpr unsigned newest_revision = 3;

/// The figures that most engines are set up with, in your own units and seconds.
struct Physics {
    double gravity = 0;
    double jump_speed = 0; ///< Upwards at the take-off, as a positive number.
    double run_speed = 0;
    double width = 0;  ///< Of the body. 0: three quarters of the height.
    double height = 0; ///< 0: in proportion to the jump, as the default body is.
    double unit = 0;   ///< `Tuning::unit`. 0: about a 32nd of the height, or what keeps every value in its range.
};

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
    int air_jumps = 0;         ///< Further jumps before landing. What refills the dash refills these.
    double air_jump_height = 92;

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

    // Dash. Landing, a ladder, a spring or water refills it.
    bool dash = true;
    double dash_speed = 720;
    double dash_time = 0.15;
    double dash_exit_speed = 480;
    /// The share of that which an upward dash keeps, or it would go on to twice its length.
    static constexpr double dash_exit_upwards = 0.6;
    double dash_cooldown = 0.2; ///< From the end of one dash to the next.
    bool dash_unlimited = false;
    int dash_directions = 2; ///< 2: sideways. 8: wherever the held directions point.

    // Crouching, while Down is held on the ground and for as long as there is no room to stand up.
    bool crouch = false;
    double crouch_height = 18;
    double crouch_speed = 130;

    // Swimming, while the body's middle is in water. Jump swims up, and leaps out at the surface.
    double swim_speed = 180;
    double sink_speed = 50; ///< With nothing held. 0: the swimmer hovers.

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

    // Grounds that have a friction or a belt of their own. Each is plain ground when off.
    bool ground_friction = true;
    bool belts = true;

    /// How long one default unit is. It sizes the controller's small allowances; `scaled` sets it.
    double unit = 1;
    /// Which fixes to the rules apply. A recording keeps the revision that it was played under, and so stays true.
    unsigned revision = newest_revision;

    friend constexpr bool operator==(const Tuning&, const Tuning&) = default;

    /// The same feel in other units: every length, speed and acceleration times `factor`.
    Tuning scaled(double factor) const;
    /// A hero with exactly these figures and nothing else: one plain parabola, full speed at once, no coyote time, no
    /// jump buffer, and no wall moves or dash. `[hero]` in a `ledge.toml` is made by this too.
    static Tuning from(const Physics& physics);

    /// The upward speed at which a jump starts.
    constexpr double jump_speed() const {
        const double height_stretch = 1 + apex_band * apex_band * apex_stretch();
        return 2 * jump_height * time_stretch() / (time_to_apex * height_stretch);
    }
    /// The pull on a rising character, outside the apex band.
    constexpr double gravity() const { return jump_speed() * time_stretch() / time_to_apex; }

private:
    // The lighter apex makes a jump last longer and go higher than a parabola with the same launch.
    constexpr double time_stretch() const { return 1 + apex_band * apex_stretch(); }
    constexpr double apex_stretch() const { return 1 / (apex_gravity > 0 ? apex_gravity : 0.1) - 1; }
};

} // namespace ledge
