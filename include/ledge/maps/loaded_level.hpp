// A level made of a map, with an account of what became of everything in it.
#pragma once

#include <ledge/level/guesswork.hpp>
#include <ledge/maps/mapping.hpp>
#include <ledge/tuning.hpp>

namespace ledge {

inline constexpr double world_tile = 32;   ///< What a map's tile is scaled to.
inline constexpr Vec2 marker_size{32, 64}; ///< Of a goal or flag that is given as a point.

/// A level of an LDtk project, or one of several maps that are played as one.
struct MapRoom {
    std::string name;
    std::string world;
    int depth = 0;
    Rect box{};            ///< Where it lies in the level, in pixels.
    Vec2 shift{};          ///< How far it was moved from where the editor has it, to keep it clear of the others.
    Vec2 corner{};         ///< Where its own pixels begin, in the editor's world.
    std::string own_key{}; ///< What begins a line of `ledge.toml` that is about this room alone.
    Vec2 origin{};         ///< The place in the level, in pixels, from which such a line measures a start or a goal.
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
    std::vector<MapRoom> rooms{}; ///< Empty for a single Tiled map.
    Guesswork guesswork{};
    std::optional<Tuning> hero{}; ///< The mapping's, in world units.
    bool is_map = false;
    MarkerSource start{};
    MarkerSource goal{};
    std::vector<Candidate> candidates{}; ///< The likeliest first.
    /// Set if nothing says which hero the map is for. `guesswork` lacks it, since a caller may bring a hero.
    std::optional<Assumption> hero_question{};

    bool lacks_start() const { return is_map && start.rule.empty(); }
    /// What it lacks to be played. Empty if nothing.
    std::string_view lack() const;
    /// The same, and how to give it.
    std::string lack_with_remedy() const;
    /// Throws InputError, with the candidates, if it lacks something.
    void require_playable(const std::filesystem::path& file) const;
    /// The room that a place is in, or else the nearest. Null if there are none.
    const MapRoom* room_at(Vec2 world) const;
    /// A place in the world, in the pixels that the editor shows.
    Vec2 in_editor(Vec2 world) const;
    /// The same as "(x, y)", with its room where there are several.
    std::string place_text(Vec2 world) const;
};

} // namespace ledge
