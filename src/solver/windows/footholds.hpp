// Names what holds the simulator's hero, and says when one arrival there is as good as another.
#pragma once

#include "src/solver/route.hpp"

namespace ledge::solver {

struct Leg;

class Footholds {
public:
    using Name = std::uint64_t;
    static constexpr Name nothing = 0;
    static constexpr Name goal = 1;
    static constexpr Name wall = 2; ///< Any.

    Footholds(Context& context, const Places& its_places, const Route& route);

    struct Hold {
        /// The same place with other keys or moves has another name. So it has with another flag, if the route falls.
        Name name = nothing;
        bool is_safe = false; ///< It is calm ground, a slow belt, a lift, a ladder, water, or the flag after a fall...
        bool is_rest = false; ///< ...and the hero can stop there.
    };
    Hold now(const RunEvents& events) const;

    /// Whether the simulator's hero, on the rest at which the leg ends, can go on as the way does from there.
    bool can_go_on_from(const Leg& leg) const;
    /// Whether the same blocks are broken, and no more of the enemies that the route bounces on are beaten.
    bool is_as_intact(const Changes& changes, const Changes& played) const;

    const Places& places;

private:
    bool is_in_time(const Leg& leg) const;
    bool can_get_to(const State& played) const;
    bool is_in_plain_sight(const Character& other) const;
    bool can_ride_to(const State& played) const;

    Context& context_;
    const Route& route_;
    Marks blocks_;
    std::vector<bool> is_clear_; ///< For each lift: nothing on its way touches a hero who rides it.
};

} // namespace ledge::solver
