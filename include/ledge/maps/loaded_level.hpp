// A level made of a map, with an account of what became of everything in it.
#pragma once

#include <ledge/level/guesswork.hpp>
#include <ledge/maps/mapping.hpp>
#include <ledge/tuning.hpp>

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
    bool is_guess = false;
};

/// What might be the start or the goal of a map that lacks one.
struct Candidate {
    Role role = Role::goal;
    std::string label{};
    Vec2 at{};
    std::string answer{}; ///< The line of `ledge.toml` that chooses it.
};

/// How a start or a goal was found.
struct MarkerSource {
    std::string rule{};  ///< Empty if it was not.
    std::string label{}; ///< If it was by an object's own.
    bool is_edge = false;
};

struct LoadedLevel {
    Level level;
    std::vector<RoleCount> roles{};
    std::vector<std::string> notes{};
    double scale = 1;             ///< World units per pixel of the editor.
    std::vector<MapRoom> rooms{}; ///< The LDtk levels that it is made of.
    Guesswork guesswork{};
    std::optional<Tuning> hero{}; ///< The mapping's, in world units.
    bool is_map = false;
    MarkerSource start{};
    MarkerSource goal{};
    std::vector<Candidate> candidates{}; ///< The likeliest first.

    bool lacks_start() const { return is_map && start.rule.empty(); }
    /// What it lacks to be played. Empty if nothing.
    std::string_view lack() const;
    /// The same, and how to give it.
    std::string lack_with_remedy() const;
    /// Throws InputError, with the candidates, if it lacks something.
    void require_playable(const std::filesystem::path& file) const;
    /// A place in the world as the editor shows it: "(x, y)", with the LDtk level where there are several.
    std::string place_text(Vec2 world) const;
};

} // namespace ledge
