// The route's stops as a guide for another run. Where a level doubles back, the straight way to a coin leads nowhere,
// while from one stop of the route to the next it is always a single step.
#pragma once

#include "src/solver/route.hpp"

#include <unordered_map>

namespace ledge::solver {

class Waypoints {
public:
    Waypoints(Context& context, const Places& places, const Route& route);

    /// The last one that the route passes by this tick.
    std::size_t last_before(std::uint32_t tick) const;
    /// The last one on whose ground the simulator's hero stands, with all that the route had picked up by then.
    std::optional<std::size_t> under_hero() const;
    /// A way from `from` to the waypoint `next` or a later one, with no fall.
    std::optional<Inputs> way_to(std::size_t next, const State& from, std::uint64_t patience);

private:
    struct Waypoint {
        Vec2 feet;
        std::uint32_t tick;
        std::vector<std::uint32_t> pickups; ///< The slots of the keys and moves that the route has there.
    };
    class Arrival;

    std::optional<std::uint32_t> pickup_lacking(const Waypoint& waypoint) const;

    Context& context_;
    const Places& places_;
    std::vector<Waypoint> waypoints_;
    std::unordered_map<std::uint32_t, std::vector<std::size_t>> by_place_;
};

} // namespace ledge::solver
