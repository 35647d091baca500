// The set pieces that levels are made of. Each begins and ends on safe, level ground, and returns false, perhaps
// half built, where the tuning or the room at the pen does not allow it.
#pragma once

#include "game/generator/builder.hpp"

namespace ledge {

// On foot (ground_pieces.cpp)
bool lay_stairs(Builder& b);
bool lay_dips(Builder& b);
bool lay_leaps(Builder& b);
bool lay_pillars(Builder& b);
bool lay_broken_stairs(Builder& b);
bool lay_hills(Builder& b);
bool lay_ramp_leap(Builder& b);
bool lay_terraces(Builder& b);
bool lay_ravine(Builder& b);
bool lay_tunnel(Builder& b);
bool lay_first_spikes(Builder& b);
bool lay_spike_run(Builder& b);
bool lay_islands(Builder& b);

// With planks, springs, lifts, walls and the dash (machine_pieces.cpp)
bool lay_lookout(Builder& b);
bool lay_tower(Builder& b);
bool lay_high_road(Builder& b);
bool lay_bridge(Builder& b);
bool lay_dare(Builder& b);
bool lay_spring_cliff(Builder& b);
bool lay_spring_hops(Builder& b);
bool lay_first_ferry(Builder& b);
bool lay_ferry(Builder& b);
bool lay_lift_chain(Builder& b);
bool lay_shaft(Builder& b);
bool lay_chimney(Builder& b);
bool lay_first_dash(Builder& b);
bool lay_dash_gaps(Builder& b);

/// Calm ground between two pieces.
void lay_rest(Builder& b);

} // namespace ledge
