// Gives each object of a level a number of its own.
#pragma once

#include "src/maps/world/spaces.hpp"

#include <unordered_map>

namespace ledge {

using ObjectIds = std::unordered_map<const MapObject*, Id>;

ObjectIds number_objects(const Rooms& rooms);

} // namespace ledge
