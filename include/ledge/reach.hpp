// What a tuning can jump, measured by running the real controller. Size levels from this.
#pragma once

#include <ledge/geometry.hpp>
#include <ledge/tuning.hpp>

#include <vector>

namespace ledge {

class Reach {
public:
    /// Measures a held jump at top speed; `with_dash` adds a dash at its apex.
    explicit Reach(const Tuning& tuning, bool with_dash = false);

    /// The feet on every tick, from the take-off at (0, 0) until well below it.
    const std::vector<Vec2>& arc() const { return arc_; }
    double height() const { return height_; }
    /// How far the feet travel until they come down to a floor `rise` above the take-off. 0 if it is too high.
    double distance(double rise = 0) const;
    /// The widest gap to such a floor: `distance` plus the body's width and the coyote time.
    double widest_gap(double rise = 0) const;

private:
    std::vector<Vec2> arc_;
    double height_ = 0;
    double overhang_ = 0;
};

} // namespace ledge
