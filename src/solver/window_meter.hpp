// Measures the take-off window of one flight of a route.
#pragma once

#include "src/solver/fairness.hpp"
#include "src/solver/trace.hpp"

namespace ledge {

/// Nothing if the flight needs no jump. Counting stops at `enough` ticks.
std::optional<JumpWindow> measure_flight(Pathfinder& finder, const Trace& trace, const Flight& flight, int enough);

} // namespace ledge
