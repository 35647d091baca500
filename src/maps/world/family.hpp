// Rooms that may belong together: the levels of one file, and the maps that doors connect.
#pragma once

#include "src/maps/world/atlas.hpp"

namespace ledge {

using Rooms = std::vector<const Room*>;

/// Rooms that are skipped are in none.
std::vector<Rooms> families_of(const Atlas& atlas);

/// The rooms that share a stretch of edge with it, and the room itself. In a linear world that is only how the editor
/// shows them.
Rooms rooms_adjoining(const Room& room);
/// The other rooms that its teleports lead to.
Rooms rooms_behind_doors(const Room& room, const Atlas& atlas);

/// Sorts the rooms into groups, such that any two that are `together` are in the same one. The order is kept.
std::vector<Rooms> groups_of(const Rooms& rooms, const std::function<Rooms(const Room&)>& together);

} // namespace ledge
