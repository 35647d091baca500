// Makes a playable level of a map, and keeps an account of what became of everything in it.
#pragma once

#include "formats/maps/mapping.hpp"
#include "game/sim/level.hpp"

namespace ledge {

struct RoleCount {
    Role role;
    std::string rule;
    std::size_t tiles = 0;
    std::size_t objects = 0;
};

struct LoadedLevel {
    Level level;
    std::vector<RoleCount> roles{};
    std::vector<std::string> notes{};
    double scale = 1;             ///< World units per pixel of the editor.
    std::vector<MapRoom> rooms{}; ///< The LDtk levels that it is made of.

    /// A place in the world as the editor shows it: "(x, y)", with the LDtk level where there are several.
    std::string place_text(Vec2 world) const;
};

/// Throws InputError.
LoadedLevel import_map(const Map& map, const Mapping& mapping, const std::filesystem::path& file);

/// Reads a `.ledge`, Tiled or LDtk file, whichever its content says that it is. Throws InputError.
LoadedLevel load_level(const std::filesystem::path& file, const Mapping& mapping = {},
                       const FileReader& reader = read_file);

} // namespace ledge
