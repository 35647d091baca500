// A `ledge.toml`: which maps belong to a game, and what is said about them. All of this throws InputError.
#pragma once

#include <ledge/maps/level_set.hpp>

namespace ledge {

inline constexpr std::string_view project_file_name = "ledge.toml";

struct Project {
    /// What is said about one map, or one level of it.
    struct Single {
        std::string map; ///< From the file's folder.
        std::string level{};
        Mapping mapping{}; ///< Only what its own table says.
        int line = 0;
        std::optional<bool> all_coins{};
        std::optional<bool> has_other_moves{};
        std::filesystem::path found_at{}; ///< The map's one true path.
    };

    Mapping mapping{};
    std::vector<Single> singles{};
    std::vector<std::string> patterns{};
    std::uint32_t version = 1;

    /// Those that the patterns name, or else all in and below the file's folder.
    std::vector<std::filesystem::path> maps() const;
    Mapping mapping_for(const std::filesystem::path& map) const { return mapping_for(MapName{map}); }
    Mapping mapping_for(const MapName& name) const;
};

Project parse_project(std::string_view text, const std::filesystem::path& file);
/// The `ledge.toml` in this folder, or the nearest above it.
std::optional<std::filesystem::path> find_project(const std::filesystem::path& folder);

/// What is wrong with the first line of the project that has no effect on `maps`: it names a label, a tileset or a map
/// that is not there, or another rule always goes before it.
std::optional<Error> find_unmatched(const Project& project, std::span<const std::filesystem::path> maps,
                                    const FileReader& reader = read_file);
/// The same for maps that are read already. `others` are read too, one by one, for as long as a line has no effect.
std::optional<Error> find_unmatched(const Project& project, const LevelSet& levels,
                                    const std::function<std::vector<std::filesystem::path>()>& others,
                                    const FileReader& reader = read_file);

/// The form of an answer, such as `roles.Goo = "hazard"`, that works when it is pasted at the end of this text.
std::string pastable_answer(std::string_view project_text, const std::string& answer);
/// The text with the answer in its right table, in place of any earlier one. Comments and line ends stay as they are.
std::string with_answer(std::string_view project_text, const std::string& answer, const std::filesystem::path& file);
/// The text with the line of a key such as `hero.gravity` made a comment, if it has one. A table in braces that the key
/// would lie in is written out line by line, so that it takes further answers. What is left need not be a sound
/// project.
std::string without_answer(std::string_view project_text, std::string_view key, const std::filesystem::path& file);

/// A `ledge.toml` for the maps in and below `folder`: what is sure as settings, and the rest as comments.
std::string starter_project(const std::filesystem::path& folder);

} // namespace ledge
