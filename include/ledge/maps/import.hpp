// Makes a playable level of a map.
#pragma once

#include <ledge/maps/loaded_map.hpp>

namespace ledge {

/// Reads a `.ledge`, Tiled or LDtk file, whichever its content says that it is. Of a file with several separate
/// levels, it gives the first, or the one that the mapping names. `LevelSet` gives them all. Throws InputError.
LoadedLevel load_level(const std::filesystem::path& file, const Mapping& mapping = {},
                       const FileReader& reader = read_file);
/// The same, but a map with no start or no goal is no error: it comes with its `candidates`, and cannot be played.
LoadedLevel load_draft(const std::filesystem::path& file, const Mapping& mapping = {},
                       const FileReader& reader = read_file);
/// For a game: the level as `load_draft` gives it, with the map's layers, tiles and objects, and with ids.
LoadedMap load_map(const std::filesystem::path& file, const Mapping& mapping = {},
                   const FileReader& reader = read_file);

} // namespace ledge
