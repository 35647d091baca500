// The levels in the files that are to be checked, each with what its project and the options say about it.
#pragma once

#include <ledge/maps/project.hpp>

namespace ledge {

/// What is to be checked, as the command line's options of the same names say it.
struct MapOptions {
    std::vector<std::string> files{};
    std::string tuning{};
    std::string mapping{};
    std::string level{};
    std::optional<std::string> start{};
    std::optional<std::string> goal{};
};

class MapSources {
public:
    /// With no file, it has the maps of `--mapping` or of the nearest `ledge.toml`, if there is one. Throws InputError.
    explicit MapSources(const MapOptions& options, FileReader reader = read_file);
    MapSources(const MapSources&) = delete;
    MapSources& operator=(const MapSources&) = delete;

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
    /// The same level with all that its map shows, for drawing. It has neither the notes nor the hero of `load`.
    LoadedMap load_map(std::size_t index) const { return levels_.load_map(index); }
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

    const MapOptions options_;
    FileReader reader_;
    std::map<std::filesystem::path, ReadProject> projects_;
    std::map<std::filesystem::path, const Project*> by_folder_;
    const Project* whole_; ///< If no file is named.
    LevelSet levels_;
    std::string tuning_text_;
    bool is_tuned_ = false;
};

} // namespace ledge
