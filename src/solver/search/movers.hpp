// Where the clock matters: near lifts, and near things that follow a way.
#pragma once

#include <ledge/level/course.hpp>
#include <ledge/reach.hpp>

namespace ledge::solver {

class Movers {
public:
    struct Mover {
        Rect area;
        std::uint32_t period;
        double speed; ///< In units per tick.
        bool is_lift;
    };

    explicit Movers(const Course& course) {
        const auto add = [&](const Rect& area, const Way& way, bool is_lift) {
            movers_.push_back({area, way.period_ticks(), way.length() / std::max(to_ticks(way.seconds), 1U), is_lift});
        };
        for (const Lift& lift : course.world().lifts()) add(lift.path(), lift.way(), true);
        for (const PlacedThing& thing : course.things())
            if (thing.way) add(thing.area(), *thing.way, false);
        if (movers_.empty()) return;
        // A jump to a lift must be timed from its take-off. One over an enemy can still be steered.
        const double flight = Reach(course.tuning(), true).widest_gap();
        std::vector<Rect> zones;
        zones.reserve(movers_.size());
        for (const Mover& mover : movers_) zones.push_back(mover.area.grown(mover.is_lift ? flight : flight / 4));
        zones_ = Grid(zones);
    }

    /// Calls `visit(index, mover)` for those whose timing may matter to a hero in `area`.
    template <typename Visit> void each_near(const Rect& area, Visit visit) const {
        if (!movers_.empty()) zones_.visit(area, [&](std::uint32_t index) { visit(index, movers_[index]); });
    }
    /// The longest period among those; 0 where there are none.
    int period_near(const Rect& area) const {
        std::uint32_t period = 0;
        each_near(area, [&](std::uint32_t, const Mover& mover) { period = std::max(period, mover.period); });
        return static_cast<int>(period);
    }

private:
    std::vector<Mover> movers_;
    Grid zones_;
};

} // namespace ledge::solver
