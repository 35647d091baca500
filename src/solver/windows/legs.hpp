// Cuts a run into legs. A leg goes from the last moment at which the hero could rest to the next, and so holds a whole
// sequence of presses.
#pragma once

#include "src/solver/places.hpp"
#include "src/solver/search/context.hpp"

#include <ledge/solver/solution.hpp>

namespace ledge::solver {

/// Names what holds the simulator's hero.
class Footholds {
public:
    using Name = std::uint64_t;
    static constexpr Name nothing = 0;
    static constexpr Name goal = 1;
    static constexpr Name wall = 2; ///< Any.

    Footholds(Context& context, const Places& its_places) : places(its_places), context_(context) {}

    struct Hold {
        Name name = nothing;  ///< The same place with other keys or moves has another name.
        bool is_safe = false; ///< It is calm ground, a slow belt, a lift, a ladder or water...
        bool is_rest = false; ///< ...and the hero can stop there.
    };
    Hold now(const RunEvents& events) const;

    const Places& places;

private:
    Context& context_;
};

inline bool is_plain(const RunEvents& events) {
    return !events.hero.dashed && !events.hero.wall_jumped && !events.hero.air_jumped;
}

struct Leg {
    Footholds::Name from;
    Footholds::Name to;
    State start;
    State end;
    Inputs inputs;
    bool has_press = false;
    bool is_plain = true;             ///< It has one jump from the ground at most, and no dash.
    std::optional<JumpWindow> race{}; ///< The least time to spare at a timed door.

    std::optional<JumpWindow> window{}; ///< The tightest, once it is measured. None if nothing has to be timed.
    bool is_at_least = true;            ///< The measuring stopped at that width, or has not begun.
    bool was_eased = false;             ///< It was measured with every care, and no way round it was found.
};

/// The hero could rest at `start`. Legs that lead back to an earlier rest, with nothing gained, are left out.
std::vector<Leg> legs_of(Context& context, const Footholds& footholds, const State& start, Footholds::Name from,
                         const Inputs& inputs);

} // namespace ledge::solver
