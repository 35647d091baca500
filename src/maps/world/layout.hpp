// Puts the rooms of one level into one plane.
#pragma once

#include "src/maps/world/spaces.hpp"

namespace ledge {

struct PlacedRoom {
    const Room* room = nullptr;
    Vec2 offset{}; ///< From the room's own pixels to the level's.
    Vec2 shift{};  ///< The part of that which no editor shows.
    Rect box{};    ///< In the level's pixels.
};

/// Rooms that adjoin keep their places. Any others may lie on top of each other, at another depth or in another file,
/// and so are set side by side.
std::vector<PlacedRoom> lay_out(const Rooms& rooms);

} // namespace ledge
