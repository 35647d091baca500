// The arrows that show where a sprint's room is left. Without them, a hole that leads on would look like any pit.
#pragma once

#include "game/view/look.hpp"

#include <ledge/level/data.hpp>

namespace ledge {

struct WayOut {
    Vec2 place;     ///< Just inside the room.
    Vec2 direction; ///< Of length 1.
};

/// Of the room before this flag. Nothing if the level has no such room, or none behind the flag.
std::optional<WayOut> way_out_to(const Level& sprint, std::size_t flag);

void paint_ways_out(const Look& look, const Level& sprint);

} // namespace ledge
