// Changes to a `ledge.toml`, as a designer makes them by typing a reply, placing a marker or filling in a form.
#pragma once

#include <ledge/maps/project.hpp>

namespace ledge {

inline constexpr std::string_view new_project_text = "# How Ledge reads this game's maps.\nversion = 2\n";

struct Edit {
    std::vector<std::string> answers{}; ///< Lines, such as `roles.Goo = "hazard"`.
    std::vector<std::string> dropped{}; ///< Keys whose values go first, because they would clash with those lines.
};

/// Throws InputError unless the result is a sound project.
std::string edited(std::string text, const Edit& edit, const std::filesystem::path& file);

/// All of a line of TOML up to and with its equals sign.
std::string_view key_part_of(std::string_view line);
/// A reply may be a whole line, or a value for the key of the guess. A word needs no quotes, and a pair no brackets.
std::string line_for_reply(const std::string& reply, const std::string& guess);

/// Puts the start or the goal at a place in the world. `mapping` is the level's.
Edit placing(Role marker, Vec2 place, const LoadedLevel& loaded, const Mapping& mapping);
/// Whether a table for one map gives the level with this mapping another hero than the rest of the project has.
bool has_own_hero(const Mapping& mapping, const Project& project);
/// Gives that level's hero these values, by their keys in `[hero]`, in place of any that say the same in another way.
/// With no values, it makes the hero Ledge's own. Unless the level has its own hero, this is for the whole project.
Edit giving_hero(const std::map<std::string, std::string>& values, const Project& project, const Mapping& mapping);

} // namespace ledge
