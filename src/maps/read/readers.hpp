// The editors' formats. The readers know no roles: they keep everything, and leave the judging to `src/maps/roles`.
#pragma once

#include "src/maps/read/document.hpp"
#include "src/maps/read/map.hpp"

namespace ledge {

/// A map of a Tiled world.
struct WorldEntry {
    std::filesystem::path file;
    Vec2 place;
};

/// What one file holds: a Tiled map, the levels of an LDtk project, or the list of a Tiled world.
struct MapFile {
    std::vector<Map> maps{};
    std::vector<WorldEntry> world{};
    bool holds_automapping_rules = false;
};

/// Reads the files of one game, and remembers what they share.
class MapReader {
public:
    explicit MapReader(FileReader reader) : reader_(std::move(reader)) {}

    /// Throws InputError.
    MapFile read(std::string text, const std::filesystem::path& file);

private:
    const std::optional<std::filesystem::path>& tiled_project_of(const std::filesystem::path& map);

    FileReader reader_;
    std::map<std::filesystem::path, std::optional<std::filesystem::path>> tiled_projects_; ///< By folder.
};

// These throw NodeError for the file itself, and InputError for a file that it refers to.
Map read_tiled(const Node& root, const std::filesystem::path& file, const std::optional<std::filesystem::path>& project,
               Documents& documents);
std::vector<WorldEntry> read_tiled_world(const Node& root, const std::filesystem::path& file);
std::vector<Map> read_ldtk(const Node& root, const std::filesystem::path& file, Documents& documents);

/// Counts a map's cells and objects against the limits.
class MapBudget {
public:
    void spend_cells(const Node& place, std::uint64_t count) {
        if (count > cells_left_)
            place.fail("over the limit of " + std::to_string(MapLimits::cells) + " cells in all layers");
        cells_left_ -= count;
    }
    void spend_object(const Node& place) {
        if (objects_left_-- == 0) place.fail("over the limit of " + std::to_string(MapLimits::objects) + " objects");
    }
    /// For what templates and tiles hand on to their objects, which costs the file nothing.
    void spend_copies(const Node& place, std::size_t count) {
        if (count > copies_left_)
            place.fail("over the limit of " + std::to_string(MapLimits::nodes) + " points and properties");
        copies_left_ -= count;
    }

private:
    std::uint64_t cells_left_ = MapLimits::cells;
    std::size_t objects_left_ = MapLimits::objects;
    std::size_t copies_left_ = MapLimits::nodes;
};

} // namespace ledge
