// What a tuning can jump, measured by running the real controller. Size levels from this.
#pragma once

#include <ledge/geometry.hpp>
#include <ledge/tuning.hpp>

#include <optional>
#include <vector>

namespace ledge {

/// What a jump starts from, and what it may use.
struct TakeOff {
    bool with_dash = false;         ///< A dash at the apex, aimed where it does most.
    double friction = 1;            ///< Of the ground...
    double belt = 0;                ///< ...and its belt's speed, in the direction of the jump.
    std::optional<double> run_up{}; ///< From a standstill. With none, the jump starts at top speed.
    bool from_water = false; ///< A leap from the surface, where the body's middle is; `rise` counts from the feet.
};

class Reach {
public:
    /// Measures a held jump at top speed, with the tuning's air jumps; `with_dash` adds a dash at its apex.
    explicit Reach(const Tuning& tuning, bool with_dash = false) : Reach(tuning, TakeOff{with_dash}) {}
    Reach(const Tuning& tuning, const TakeOff& take_off);

    /// The feet on every tick, from the take-off at (0, 0) until well below it.
    const std::vector<Vec2>& arc() const { return arcs_.front(); }
    double height() const { return height_; }
    /// How far the feet travel until they come down to a floor `rise` above the take-off. 0 if it is too high.
    double distance(double rise = 0) const;
    /// The widest gap to such a floor: `distance` plus the body's width and the coyote time.
    double widest_gap(double rise = 0) const;
    /// The lowest roof that can be passed under.
    double lowest_roof() const { return lowest_roof_; }

private:
    std::vector<std::vector<Vec2>> arcs_; ///< One for each way to spend the air jumps and the dash.
    double lowest_roof_;
    double height_ = 0;
    double overhang_ = 0;
};

} // namespace ledge
