// A level made of a map, with an account of what became of everything in it.
#pragma once

#include <ledge/level/data.hpp>
#include <ledge/maps/mapping.hpp>

namespace ledge {

inline constexpr double world_tile = 32;   ///< What a map's tile is scaled to.
inline constexpr Vec2 marker_size{32, 64}; ///< Of a goal or flag that is given as a point.

/// A level of an LDtk project.
struct MapRoom {
    std::string name;
    std::string world;
    int depth = 0;
    Rect box{};
};

struct RoleCount : Meaning {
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

    /// Whether something was left out that might open a way.
    bool has_unknowns() const;
    /// A place in the world as the editor shows it: "(x, y)", with the LDtk level where there are several.
    std::string place_text(Vec2 world) const;
};

} // namespace ledge
