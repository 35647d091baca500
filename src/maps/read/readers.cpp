#include "src/maps/read/readers.hpp"

#include <ledge/maps/file_search.hpp>

namespace ledge {
namespace {

/// Tiled's automapping takes its rules from layers such as "input_Ground" and "output_Ground".
bool is_rule_map(const Map& map) {
    const auto has_layer = [&](std::string_view pattern) {
        return std::ranges::any_of(
            map.layers, [&](const MapLayer& layer) { return fits_pattern(pattern, layer.labels.front().name); });
    };
    return has_layer("input*_*") && has_layer("output*_*");
}

bool is_world(const Node& root) {
    return root.string("type") == "world" ||
           (root.find("layers") == nullptr && (root.find("maps") != nullptr || root.find("patterns") != nullptr));
}

} // namespace

MapFile MapReader::read(std::string text, const std::filesystem::path& file) {
    Documents documents(reader_);
    return Documents::within(file, [&]() -> MapFile {
        const Node root = documents.parse(std::exchange(text, {}));
        if (root.find("layerInstances") != nullptr)
            root.fail("this is one level of an LDtk project; open the .ldtk file instead");
        if (root.find("jsonVersion") != nullptr) return {.maps = read_ldtk(root, file, documents)};
        if (is_world(root)) return {.world = read_tiled_world(root, file)};
        MapFile read;
        read.holds_automapping_rules =
            is_rule_map(read.maps.emplace_back(read_tiled(root, file, tiled_project_of(file), documents)));
        return read;
    });
}

// The search lists a folder, which is slow where that holds hundreds of maps.
const std::optional<std::filesystem::path>& MapReader::tiled_project_of(const std::filesystem::path& map) {
    const auto [entry, is_new] = tiled_projects_.try_emplace(map.parent_path());
    if (is_new) entry->second = nearest_file(map.parent_path(), "*.tiled-project");
    return entry->second;
}

} // namespace ledge
