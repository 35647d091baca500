#include "src/solver/findings/misses.hpp"

#include "src/solver/shapes.hpp"

namespace ledge::solver {
namespace {

class Ruler {
public:
    Ruler(const Course& course, const Bound& bound)
        : course_(course), bound_(bound), body_{course.tuning().width, course.tuning().height},
          unit_(std::min(bound.row_height(), course.tuning().width / 8)) {}

    void measure(const Rect& landing) {
        for (const int side : {-1, 1}) {
            // Ground that is level with the feet is first met just outside its end.
            const double x = (side < 0 ? landing.left : landing.right()) + side * hair;
            Vec2 corner{x, landing.bottom()};
            while (is_in(corner, Surface::solid) && corner.y > landing.top)
                corner.y = std::max(corner.y - unit_, landing.top);
            look_down(corner, side);
            look_sideways(corner, side);
            corners_.emplace_back(corner, side);
        }
        for (int part = 1; part * body_.x < landing.width; ++part)
            look_down({landing.left + part * body_.x, landing.bottom()}, 0);
    }

    /// Where the hero is both too low and too far off, the height is what a designer would look at first.
    std::optional<Miss> result() {
        if (best_) return best_;
        for (const auto& [corner, side] : corners_) look_aslant(corner, side);
        return best_;
    }

private:
    static constexpr double hair = 1e-3;

    double limit() const { return best_ ? best_->short_by : 4 * screen_size.x; }
    bool is_in(Vec2 feet, Surface surface) const {
        return course_.world().overlaps(Rect::standing_on(feet, body_), surface);
    }
    bool holds(Vec2 feet) const { return bound_.holds(Rect::around(feet, {2 * hair, 0})); }

    void look_down(Vec2 from, int side) {
        for (int units = 1; units * unit_ < limit(); ++units) {
            const double down = units * unit_;
            const Vec2 feet = from + Vec2{0, down};
            if (is_in(feet, Surface::solid) || feet.y > course_.level().bounds.bottom()) return;
            if (!holds(feet)) continue;
            const bool is_at_wall = side != 0 && is_in(feet - Vec2{side * unit_, 0}, Surface::solid);
            best_ = {is_at_wall ? Obstacle::wall : Obstacle::height, feet, down};
            return;
        }
    }

    void look_sideways(Vec2 from, int side) {
        // Spikes before the landing have to be cleared at their own height.
        const bool is_guarded = is_in(from, Surface::hazard);
        while (is_in(from, Surface::hazard) && from.y > course_.level().bounds.top) from.y -= unit_;
        for (int units = 1; units * unit_ < limit(); ++units) {
            const double across = units * unit_;
            const Vec2 feet = from + Vec2{side * across, 0};
            if (is_in(feet, Surface::solid) || !columns_of(course_.level().bounds).contains(feet.x)) return;
            if (!holds(feet)) continue;
            const bool is_over_spikes = is_guarded || is_in(mix(from, feet, 0.5), Surface::hazard);
            best_ = {is_over_spikes ? Obstacle::hazard : Obstacle::gap, feet, across};
            return;
        }
    }

    void look_aslant(Vec2 from, int side) {
        for (int units = 1; units * unit_ < limit(); ++units) {
            const double down = units * unit_;
            if (is_in(from + Vec2{side * down, down}, Surface::solid)) return;
            const Vec2 middle = from + Vec2{side * down / 2, down};
            if (bound_.holds(Rect::around(middle, {down, 0}))) best_ = {Obstacle::height, middle, down};
        }
    }

    const Course& course_;
    const Bound& bound_;
    Vec2 body_;
    double unit_;
    std::vector<std::pair<Vec2, int>> corners_;
    std::optional<Miss> best_;
};

} // namespace

std::optional<Miss> nearest_miss(const Course& course, const Bound& bound, std::span<const Rect> landings) {
    Ruler ruler(course, bound);
    for (const Rect& landing : landings)
        if (!bound.holds(landing)) ruler.measure(landing);
    return ruler.result();
}

} // namespace ledge::solver
