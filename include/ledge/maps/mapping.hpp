// What a designer says about a map beyond what can be recognised: `ledge.toml`, `--start` and `--goal`.
#pragma once

#include <ledge/geometry.hpp>
#include <ledge/maps/file.hpp>
#include <ledge/maps/role.hpp>

#include <map>
#include <optional>
#include <variant>

namespace ledge {

/// A point in the editor's pixels, a label, or for a goal one of `edge_names` or `all_coins_goal`.
using Marker = std::variant<Vec2, std::string>;
inline constexpr std::array<std::string_view, 4> edge_names{"left-edge", "right-edge", "top-edge", "bottom-edge"};
inline constexpr std::string_view all_coins_goal = "all-coins";

/// "X,Y" is a point, and anything else a name.
Marker parse_marker(std::string_view text);

using Properties = std::map<std::string, std::string>;

struct RoleRule {
    /// Classes, names, tags or properties, with commas between. `*` stands for any letters.
    std::string labels;
    Meaning meaning;
    Properties properties{}; ///< Given to all that it names. "{key}" stands for that one's own property.
    int line = 0;
    bool is_note = false; ///< It gives no role, but says that these labels change nothing.
    int rank = 0;         ///< A rule for one level outranks a rule for its file, and that one for the project.

    bool names(std::string_view label) const;
    /// "*" and "Layer/*" are only about what would otherwise be a question.
    bool is_for_the_rest() const { return labels == "*" || labels.ends_with("/*"); }
};

struct TileRule {
    std::string tileset;
    std::uint32_t first = 0;
    std::uint32_t last = 0;
    RoleRule rule;
};

/// Whether the levels of a file are played each alone, or as one space.
enum class Levels : std::uint8_t { separate, joined };

struct Mapping {
    std::vector<RoleRule> roles{}; ///< The first that names a label counts, as does the first of `tiles`.
    std::vector<TileRule> tiles{};
    std::map<std::string, double> hero{}; ///< In the game's pixels and seconds. Empty for Ledge's own.
    std::optional<double> scale{};        ///< World units per pixel.
    std::string level{};                  ///< An LDtk level or world, or a map of a Tiled world.
    std::optional<Marker> start{};
    std::optional<Marker> goal{};
    std::optional<int> min_window{};
    bool all_coins = false;
    std::filesystem::path file{}; ///< That it was read from.
    std::string own_key{};        ///< What begins a line of that file which is about this map alone.
    std::optional<Levels> levels{};
    bool has_ledges_hero = false; ///< It says that the maps are meant for Ledge's own hero.
    bool has_other_moves = false;
    bool is_skipped = false;
    std::optional<bool> ladders_pass_ground{};
    /// Where `file` gives the start and the goal. A label from there applies only to the maps that have it.
    int start_line = 0;
    int goal_line = 0;
    int own_settings_line = 0; ///< Of the narrowest table that gives this map a hero, a scale or standards.
};

/// One map of a game.
struct MapName {
    std::filesystem::path file{};
    std::string level{};           ///< Of an LDtk project.
    std::filesystem::path world{}; ///< The Tiled world that lists it.
};

} // namespace ledge
