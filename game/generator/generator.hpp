// Builds a level from a seed. Every size comes from what the tuning can reach, less a margin, so the level is
// fair by construction. The solver checks that, and has no say here.
#pragma once

#include <ledge/level/data.hpp>
#include <ledge/tuning.hpp>

namespace ledge {

inline constexpr double region_width = 10 * screen_size.x;
inline constexpr int region_kinds = 6;

/// Each region ends with a flag, and the last one with the goal. Past six, their kinds repeat. An adventure
/// always has six, and a sprint has rooms in their place.
Level generate_level(Seed seed, const Tuning& tuning, int regions = region_kinds);

/// The names of the set pieces that `generate_level` uses for this seed, from left to right. A sprint has none.
std::vector<std::string_view> set_pieces_of(Seed seed, const Tuning& tuning);

} // namespace ledge
