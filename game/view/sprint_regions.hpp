// The regions of a sprint, which go by the number of the room and not by the place.
#pragma once

#include "game/view/palette.hpp"

#include <ledge/level/data.hpp>

namespace ledge {

/// Which of its two or three regions a room of a sprint lies in, counted from 0. Nothing if it has no such room.
std::optional<int> region_of(const Level& sprint, const Rect& room);
/// The seed chooses them, and no two are the same.
Biome biome_of_region(const Level& sprint, int region);
/// For a place in a level of any variant. In a sprint, what is outside every room belongs to the first region.
Biome biome_in(const Level& level, Vec2 place);

} // namespace ledge
