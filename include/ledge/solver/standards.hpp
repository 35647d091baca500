// What a level must do to pass, beyond what the solver finds.
#pragma once

#include <ledge/solver/solution.hpp>

namespace ledge {

struct Standards {
    enum class Coins : std::uint8_t {
        any,
        each_reached,
        in_one_run, ///< With no fall.
    };

    bool allows_traps = false;
    int least_window_ms = 0;
    Coins coins = Coins::any;
    bool allows_doubts = false; ///< A doubtful trap, or places that were not searched for traps.
};

struct Shortfalls {
    bool verdict = false;
    bool traps = false;
    bool window = false;
    bool coins = false;
    bool doubts = false;

    bool any() const { return verdict || traps || window || coins || doubts; }
};

Shortfalls find_shortfalls(const Solution& solution, const Standards& standards = {});

} // namespace ledge
