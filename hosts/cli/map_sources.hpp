// The levels in the files that a command was given, each with what its project and the command line say about it.
#pragma once

#include "hosts/cli/sources.hpp"

#include <ledge/maps/project.hpp>

namespace ledge {

class MapSources {
public:
    /// With no file, it has the maps of `--mapping` or of the nearest `ledge.toml`, if there is one. Throws InputError.
    MapSources(const SourceOptions& options, FileReader reader);

    std::size_t size() const { return entries().size(); }
    std::span<const LevelSet::Entry> entries() const { return levels_.entries(); }
    std::span<const LevelSet::Skipped> skipped() const { return levels_.skipped(); }
    /// The file, with the level after a `#` if the file has several here.
    std::string name(std::size_t index) const;
    /// Whether `--tuning` changes the hero.
    bool is_tuned() const { return is_tuned_; }
    /// Of the level's `ledge.toml`. Empty if it has none.
    std::string_view project_text(std::size_t index) const;

    /// Its hero has the values of `--tuning`. It may lack its start or goal. Throws InputError.
    LoadedLevel load(std::size_t index) const;
    /// For a command that takes one level.
    LoadedLevel load_first() const;

private:
    struct ReadProject {
        std::string text;
        Project project;
        std::string note{};
    };

    const Project* project_over(const std::filesystem::path& folder);
    Mapping mapping_for(const MapName& name);
    LevelSet read_levels();
    void check_lines(ReadProject& read) const;

    const SourceOptions options_;
    FileReader reader_;
    std::map<std::filesystem::path, ReadProject> projects_;
    std::map<std::filesystem::path, const Project*> by_folder_;
    const Project* whole_; ///< If no file is named.
    LevelSet levels_;
    std::string tuning_text_;
    bool is_tuned_ = false;
};

} // namespace ledge
