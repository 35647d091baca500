// Ladders that are drawn through solid ground. In Ledge's own game the ground stops a climber, but in many it does not.
#pragma once

#include <ledge/level/data.hpp>

namespace ledge {

/// Those that pass from the top of some ground to its bottom.
std::vector<Collider> ladders_through_ground(const Level& level);
/// Takes the solid ground out from behind them, in shafts of at least this width. Their tops can still be stood on.
void open_shafts(std::span<const Collider> ladders, double least_width, Level& level);

} // namespace ledge
