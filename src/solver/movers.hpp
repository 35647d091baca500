// Where the clock matters: near lifts, and near things that follow a way.
#pragma once

#include <ledge/level/course.hpp>

namespace ledge::solver {

class Movers {
public:
    struct Mover {
        Rect area;
        std::uint32_t period;
        bool is_lift;
        double speed;         ///< In units per tick.
        const Thing* thing{}; ///< Null for a lift.
    };

    explicit Movers(const Course& course) {
        for (const Lift& lift : course.world().lifts())
            movers_.push_back({lift.path(), lift.period_ticks(), true, speed_of(lift.way())});
        for (const PlacedThing& thing : course.things())
            if (thing.way)
                movers_.push_back({thing.area(), thing.way->period_ticks(), false, speed_of(*thing.way), &thing});
        std::vector<Rect> areas;
        areas.reserve(movers_.size());
        for (const Mover& mover : movers_) areas.push_back(mover.area);
        grid_ = Grid(areas);
    }

    std::size_t index_of(const Mover& mover) const { return static_cast<std::size_t>(&mover - movers_.data()); }
    const std::vector<Mover>& all() const { return movers_; }
    template <typename Visit> void visit(const Rect& area, Visit visit) const {
        if (!movers_.empty()) grid_.visit(area.grown(1), [&](std::uint32_t index) { visit(movers_[index]); });
    }
    /// The longest period of those that ever touch `area`; 0 where it is calm.
    std::uint32_t period_in(const Rect& area) const {
        std::uint32_t period = 0;
        visit(area, [&](const Mover& mover) { period = std::max(period, mover.period); });
        return period;
    }

private:
    static double speed_of(const Way& way) { return way.length() / std::max(to_ticks(way.seconds), 1U); }

    std::vector<Mover> movers_;
    Grid grid_;
};

} // namespace ledge::solver
