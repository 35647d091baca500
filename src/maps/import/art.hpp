// Hands a game the layers, tiles and objects of a level's maps, whatever their roles.
#pragma once

#include "src/maps/import/object_ids.hpp"
#include "src/maps/world/layout.hpp"

#include <ledge/maps/loaded_map.hpp>

namespace ledge {

/// `loaded` has its level already.
void add_art(std::span<const PlacedRoom> rooms, const ObjectIds& ids, LoadedMap& loaded);

} // namespace ledge
