// Cuts a run into legs. A leg goes from the last moment at which the hero could rest to the next, and so holds a whole
// sequence of presses.
#pragma once

#include "src/solver/windows/footholds.hpp"

#include <ledge/solver/solution.hpp>

namespace ledge::solver {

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
