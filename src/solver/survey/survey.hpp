// The survey: for each place where a hero can stay, whether it has a way on, is out of reach, or is a trap.
#pragma once

#include "src/solver/bounds.hpp"
#include "src/solver/route.hpp"
#include "src/solver/survey/walk.hpp"

#include <ledge/solver/solution.hpp>

namespace ledge::solver {

struct Survey {
    enum class Outlook : std::uint8_t {
        open,           ///< Nothing was shown.
        leads_on,       ///< In every case: to the goal, or to a place that was settled before it.
        leads_to_spawn, ///< The same, or to a fall. The spawns are places too, and never rely on these.
        out_of_reach,   ///< Or nobody can stay there.
        trapped,
    };
    /// Places that the hero could not be got out of.
    struct Pocket {
        std::uint32_t place;
        std::optional<Walk> walk;
        std::shared_ptr<const Bound> bound; ///< Of all the runs from there, if it holds no way on.
        Doubt doubt;
    };

    std::vector<Outlook> outlooks; ///< For each place.
    std::vector<Pocket> pockets;
    bool is_complete = false; ///< Otherwise the budget ran out before every place had its turn.
};

Survey survey(Context& context, const Places& places, Bounds& bounds, const Route& route);

} // namespace ledge::solver
