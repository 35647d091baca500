// Measures the take-off window of one flight of a route.
#pragma once

#include "game/solver/fairness.hpp"
#include "game/solver/trace.hpp"

namespace ledge {

/// Nothing if the flight needs no jump. Counting stops at `enough` ticks.
std::optional<JumpWindow> gauge_flight(Pathfinder& finder, const Trace& trace, const Flight& flight, int enough);

} // namespace ledge
