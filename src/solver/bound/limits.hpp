// The most that a hero can do on one course: speeds, heights and times that no input exceeds. Lengths are in world
// units, speeds in units per second, and times in seconds.
#pragma once

#include <ledge/level/course.hpp>

namespace ledge::solver {

/// A belt or a lift, which lends its speed to a jump from anywhere in `area`.
struct Carrier {
    Rect area;
    double sideways;
    double upwards;
    bool pushes = false; ///< It is a solid lift.
};

std::vector<Carrier> carriers_of(const Course& course);

class Limits {
public:
    /// They hold until the hero meets a carrier that is not among `met`. A `strength` below 1 makes them too tight,
    /// which shows that the tests of the bound can fail.
    Limits(const Course& course, const Tuning& its_tuning, std::vector<Carrier> met, double strength);

    /// The height of a jump that leaves at this speed with the button held.
    double held_rise(double speed) const;
    /// The height of a throw at this speed, with no lighter apex.
    double plain_rise(double speed) const { return speed * speed / (2 * gravity_); }
    /// The longest that a rise can take over its last `depth` units. It `hangs` if it has the light apex of a held
    /// jump.
    double slowest_rise(double depth, bool hangs) const;
    /// The longest that a fall can take over its first `depth` units.
    double slowest_fall(double depth, bool hangs) const;
    double fastest_fall(double depth) const;
    /// The furthest that a hero gets in this time, whose speed fades from `speed` to `cruise`.
    double distance(double speed, double cruise, double seconds) const;
    /// The furthest that any input takes the hero sideways in this many ticks, without slips round corners.
    double furthest_in(double ticks) const;
    /// The furthest that the hero gets at one exact height, with nothing to stay on.
    double furthest_in_a_slot() const;

    Tuning tuning;
    Vec2 body;       ///< Standing.
    Vec2 least_body; ///< Crouching, if the hero can.
    double run;
    double fading;           ///< Speed above `run` is lost at least this fast in the air.
    double fastest_take_off; ///< Without what a carrier lends to that jump.
    double jump_height;
    double highest_rise; ///< Of any jump or throw on this course.
    double hang_height;  ///< The part of a held jump that is under lighter gravity.
    double coyote_time;
    double dash_time;
    double terminal_depth; ///< From here on the slowest fall gains no more speed.
    Vec2 step;             ///< The longest move of one tick, without a slip round a corner.
    double slope_step;     ///< How far a slope can raise the feet in one tick.
    std::vector<Carrier> carriers;

    /// A hero who moves more than half their own size in a tick also touches the things on the way.
    bool is_fast;
    /// Whether flights follow the arcs above. If not, the bound must let the hero fly.
    bool has_arcs;

private:
    double top_speed_with_carriers(const Course& course, double alone) const;

    bool has_carriers_ = false;
    double gravity_;
    double band_speed_; ///< Gravity is lighter below this speed.
};

} // namespace ledge::solver
