// Follows the properties by which one object points at another: a line to follow, or a place to go to.
#pragma once

#include "src/maps/map.hpp"

namespace ledge {

/// Sets each object's `route` and `target`, and `is_path` on those that are only there to be pointed at.
void link_objects(Map& map);

} // namespace ledge
