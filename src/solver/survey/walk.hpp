// Finds a run from the start into a place that may be a trap.
#pragma once

#include "src/solver/route.hpp"
#include "src/solver/survey/case.hpp"

namespace ledge::solver {

struct Walk {
    Inputs inputs;
    State end; ///< On ground, the hero is at rest and every countdown has run out.
    std::uint32_t place;
};

struct WalkWish {
    std::vector<std::uint32_t> places; ///< Any of them will do.
    Marks marked{};                    ///< These must be marked on the way...
    Marks shunned{};                   ///< ...and these must not.
};

std::optional<Walk> find_walk(Context& context, const Places& places, const Route& route, const WalkWish& wish,
                              std::uint64_t steps);

} // namespace ledge::solver
