// Every level of a game's files. A level is one map, or several that are joined by their edges or by doors.
#pragma once

#include <ledge/maps/loaded_map.hpp>

#include <memory>
#include <span>

namespace ledge {

class LevelSet {
public:
    /// What is said about each map, such as `Project::mapping_for`.
    using Settings = std::function<Mapping(const MapName&)>;

    struct Entry {
        std::filesystem::path file;
        std::string level{}; ///< Its name in a file that has several.
        Mapping mapping{};
    };
    struct Skipped {
        std::string name;
        std::string reason;
    };

    /// Reads the files, and the maps that their worlds and doors lead to. A file that cannot be read is one entry,
    /// which throws when it is loaded. Unless these are the `whole_game`, no answer is offered that could change
    /// where another map ends.
    LevelSet(std::span<const std::filesystem::path> files, const Settings& settings,
             const FileReader& reader = read_file, bool whole_game = true);

    std::span<const Entry> entries() const;
    /// What is in the files, and is no level.
    std::span<const Skipped> skipped() const;
    /// As `load_draft` does. Several threads may call it at once.
    LoadedLevel load(std::size_t index) const;
    /// As the function `load_map` does.
    LoadedMap load_map(std::size_t index) const;

    struct Parts;
    const Parts& parts() const { return *parts_; }

private:
    std::shared_ptr<const Parts> parts_;
};

} // namespace ledge
