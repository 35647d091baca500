// Builds the level that a map stands for.
#pragma once

#include "src/maps/map.hpp"

namespace ledge {

/// It may lack a start or a goal. Throws NodeError and InputError.
LoadedLevel import_map(const Map& map, const Mapping& mapping, const std::filesystem::path& file);

} // namespace ledge
