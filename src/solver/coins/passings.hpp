// When the route to the goal comes closest to a coin. A tour takes the coins in that order.
#pragma once

#include "src/solver/route.hpp"

namespace ledge::solver {

/// Null if the point is in none.
const Rect* room_of(const Level& level, Vec2 point);

class Passings {
public:
    Passings(const Course& course, const Route& route);

    std::uint32_t tick_at(Vec2 coin) const;

private:
    std::optional<std::uint32_t> nearest_in(const Rect& area, Vec2 coin, int most_doublings) const;

    const Course& course_;
    std::vector<Rect> places_; ///< Of the hero's middle, along the route's trace.
    Grid grid_;
};

} // namespace ledge::solver
