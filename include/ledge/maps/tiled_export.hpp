// Writes a level as a Tiled map in JSON, which loads back as the same level.
#pragma once

#include <ledge/level/data.hpp>

namespace ledge {

std::string tiled_json(const Level& level);

} // namespace ledge
