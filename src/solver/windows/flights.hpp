// Cuts a leg into flights.
#pragma once

#include "src/solver/windows/legs.hpp"

namespace ledge::solver {

/// Where a hero came down who was thrown by a spring or an enemy.
struct Rebound {
    Character landed;
    Footholds::Name from;
    Footholds::Name to;
    bool was_aided; ///< By a dash or an air jump.
};

/// The part of a leg from one press to the next foothold, as it was played.
struct Flight {
    /// None if the hero is thrown or steps off, and dashes or jumps in the air later.
    std::optional<JumpWindow::Press> press;
    std::size_t first_tick; ///< The index of the press among the leg's inputs.
    std::size_t landing_tick;
    State landing;
    Footholds::Name from;
    Footholds::Name to;
    std::uint32_t presses; ///< With the dashes and air jumps in it.
};

struct PlayedLeg {
    PlayedLeg(Simulator& simulator, const Footholds& footholds, const Leg& leg);

    const Character& take_off_of(const Flight& flight) const { return states[flight.first_tick].hero; }
    Rect area_of(const Flight& flight, const Tuning& tuning) const {
        return take_off_of(flight).box(tuning).united(flight.landing.hero.box(tuning));
    }

    std::vector<State> states; ///< Before each of the leg's inputs, and after the last.
    std::vector<Flight> flights;
    std::vector<Rebound> rebounds;
    bool skips_flights = false; ///< The leg has others before the first of `flights`.
};

} // namespace ledge::solver
