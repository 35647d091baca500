// Cuts a run into legs. A leg goes from the last moment at which the hero could rest to the next, and so holds a whole
// sequence of presses.
#pragma once

#include "src/solver/places.hpp"
#include "src/solver/search/context.hpp"

#include <ledge/solver/solution.hpp>

namespace ledge::solver {

struct Leg;

/// Names what holds the simulator's hero.
class Footholds {
public:
    using Name = std::uint64_t;
    static constexpr Name nothing = 0;
    static constexpr Name goal = 1;
    static constexpr Name wall = 2; ///< Any.

    Footholds(Context& context, const Places& its_places);

    struct Hold {
        Name name = nothing;  ///< The same place with other keys or moves has another name.
        bool is_safe = false; ///< It is calm ground, a slow belt, a lift, a ladder, water, or the flag after a fall...
        bool is_rest = false; ///< ...and the hero can stop there.
    };
    Hold now(const RunEvents& events) const;

    /// Whether the simulator's hero, at the leg's last rest, can go on as the way does: they have broken the same
    /// blocks, and are in time for the doors ahead.
    bool can_go_on_from(const Leg& leg) const;
    bool has_broken_all(const Changes& changes, const State& as) const;

    const Places& places;

private:
    Context& context_;
    Marks blocks_;
};

/// Given the name of a rest at which a leg may end, the leg of the way that ends there. Otherwise null.
using Ends = std::function<const Leg*(Footholds::Name)>;

inline bool is_plain(const RunEvents& events) {
    return !events.hero.dashed && !events.hero.wall_jumped && !events.hero.air_jumped;
}

/// A leg's share of the time that a race has to spare.
struct Haste {
    std::uint32_t lock; ///< Its slot.
    std::uint32_t ticks_to_lose;
};

struct Leg {
    Footholds::Name from;
    Footholds::Name to;
    State start;
    State end;
    Inputs inputs;
    bool has_press = false;
    bool is_plain = true;             ///< It has one jump from the ground at most, and no dash.
    std::optional<JumpWindow> race{}; ///< The least time to spare at a timed door.
    std::vector<Haste> haste{};       ///< For each race that goes on after its end.

    std::optional<JumpWindow> window{}; ///< The tightest, once it is measured. None if nothing has to be timed.
    bool is_at_least = true;            ///< The measuring stopped at that width, or has not begun.
    bool was_eased = false;             ///< It was measured with every care, and no way round it was found.
};

/// The hero could rest at `start`. Legs that lead back to the same ground, with nothing gained, are left out.
std::vector<Leg> legs_of(Context& context, const Footholds& footholds, const State& start, Footholds::Name from,
                         const Inputs& inputs);

} // namespace ledge::solver
