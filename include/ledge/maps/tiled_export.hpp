// Writes a level as a Tiled map in JSON, which loads back as the same level.
#pragma once

#include <ledge/level/data.hpp>

namespace ledge {

std::string tiled_json(const Level& level);

/// A `.tiled-project` with Ledge's classes and their properties. Tiled 1.8 reads them from the file that it names.
std::string tiled_project(std::string_view object_types_file);
std::string tiled_object_types();

} // namespace ledge
