// Measures the tightest window of one leg.
#pragma once

#include "src/solver/windows/trial.hpp"

namespace ledge::solver {

struct Care {
    int enough;       ///< A window of this many ticks need not be measured further.
    int proven_ticks; ///< So many ticks of each window are all played. Of the rest, only as many as leave no room for a
                      ///< gap.
    bool is_thorough; ///< Whether to try every way of playing a flight, and not only the plain ones.
};

struct Measurement {
    std::optional<JumpWindow> window;
    /// The footholds before and after the flight that has it.
    Footholds::Name from = Footholds::nothing;
    Footholds::Name to = Footholds::nothing;
};

Measurement measure_leg(Context& context, const Footholds& footholds, const Leg& leg, Ends ends, const Care& care);

} // namespace ledge::solver
