// The two editors' formats. Both throw NodeError for the file itself, and InputError for a file that it refers to.
#pragma once

#include "src/maps/document.hpp"
#include "src/maps/map.hpp"

namespace ledge {

Map read_tiled(const Node& root, const std::filesystem::path& file, Documents& documents);
Map read_ldtk(const Node& root, const std::filesystem::path& file, Documents& documents);
/// Whichever of them `text` is. Throws InputError.
Map read_map(std::string text, const std::filesystem::path& file, const FileReader& reader);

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
