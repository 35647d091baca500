// A `ledge.toml`: which maps belong to a game, and what is said about them. All of this throws InputError.
#pragma once

#include <ledge/maps/mapping.hpp>

namespace ledge {

inline constexpr std::string_view project_file_name = "ledge.toml";

struct Project {
    struct Single {
        std::string map; ///< From the file's folder.
        Mapping mapping;
        int line = 0;
    };

    Mapping mapping{};
    std::vector<Single> singles{};
    std::vector<std::string> patterns{};
    std::uint32_t version = 1;

    /// Those that the patterns name, or else all in and below the file's folder.
    std::vector<std::filesystem::path> maps() const;
    Mapping mapping_for(const std::filesystem::path& map) const;
};

Project parse_project(std::string_view text, const std::filesystem::path& file);
/// The `ledge.toml` in this folder, or the nearest above it.
std::optional<std::filesystem::path> find_project(const std::filesystem::path& folder);

/// What is wrong with the first label, tileset or map that the project names, and that none of `maps` has.
std::optional<Error> find_unmatched(const Project& project, std::span<const std::filesystem::path> maps,
                                    const FileReader& reader = read_file);

/// A `ledge.toml` for the maps in and below `folder`: what is sure as settings, and the rest as comments.
std::string starter_project(const std::filesystem::path& folder);

} // namespace ledge
