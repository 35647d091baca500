// An upper bound on what one flight can do, however it is played.
#pragma once

#include <ledge/level/course.hpp>

namespace ledge::solver {

/// What the level adds to the hero's own powers.
struct Boosts {
    Vec2 lift_speed{}; ///< Of the fastest lift or belt: sideways, and upwards.
    bool has_spring = false;

    friend bool operator==(const Boosts&, const Boosts&) = default;

    /// Of all that touches a place for which `counts` is true.
    static Boosts of(const Course& course, const std::function<bool(const Rect&)>& counts);
};

/// From its take-off, a flight rises no more than `rise`, and `glide_slope` times its sideways distance plus its rise
/// never comes to more than `glide`. Either may be infinite.
struct Envelope {
    double rise;
    double glide_slope;
    double glide;
    double top_speed; ///< Sideways, at any moment.

    static Envelope of(const Tuning& tuning, const Boosts& boosts);
};

} // namespace ledge::solver
