#include "src/maps/links.hpp"
#include "src/maps/readers.hpp"

#include <ledge/level/data.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

using Path = std::filesystem::path;

Vec2 pair_of(const Node& node) {
    if (node.children.size() != 2) node.fail(fmt::format("{} must be a pair of numbers", quote(node.key)));
    return {node.children[0].number(), node.children[1].number()};
}

class LdtkReader {
public:
    LdtkReader(const Path& file, Documents& documents) : file_(file), documents_(documents) {}

    Map read(const Node& root) {
        if (const Node& version = root.at("jsonVersion");
            !version.text.starts_with("1.") && !version.text.starts_with("0.9.") && !version.text.starts_with("0.10."))
            version.fail(fmt::format("LDtk {} is not supported; save the project with LDtk 1.x", quote(version.text)));
        map_.tile_size = root.whole("defaultGridSize", 1);
        read_definitions(root.at("defs"));
        add_world(root);
        for (const Node& world : root.list("worlds")) add_world(world);
        if (map_.rooms.empty()) root.fail("the project has no levels");
        link_objects(map_);
        return std::move(map_);
    }

private:
    /// A kind of cell is named by its layer's or tileset's uid, and its value or tile number.
    using Source = std::pair<std::string, std::uint32_t>;

    using Definitions = std::map<std::string, const Node*>; ///< By uid.

    void read_definitions(const Node& definitions) {
        for (const Node& layer : definitions.list("layers")) layers_[layer.string("uid")] = &layer;
        for (const Node& tileset : definitions.list("tilesets")) tilesets_[tileset.string("uid")] = &tileset;
        for (const Node& layer : definitions.list("layers"))
            for (const Node& value : layer.list("intGridValues")) {
                Labels& labels = labels_[{layer.string("uid"), value.whole("value")}];
                labels.class_name = value.string("identifier");
                for (const Node& group : layer.list("intGridValuesGroups"))
                    if (group.string("uid") == value.string("groupUid")) labels.tags = {group.string("identifier")};
            }
        for (const Node& tileset : definitions.list("tilesets"))
            for (const Node& tag : tileset.list("enumTags"))
                for (const Node& id : tag.list("tileIds"))
                    labels_[{tileset.string("uid"), parse_whole(id.text).value_or(0)}].tags.push_back(
                        tag.string("enumValueId").substr(0, 100));
    }

    static const Node& definition_of(const Definitions& definitions, const std::string& uid) {
        static const Node none;
        const auto found = definitions.find(uid);
        return found == definitions.end() ? none : *found->second;
    }

    /// A tile of another size than the grid shares its layer's pivot with its cell.
    std::uint32_t key_of(const Source& source, const Node& layer) {
        const std::string uid = layer.string("layerDefUid");
        const auto [entry, is_new] = keys_.try_emplace({source, uid}, static_cast<std::uint32_t>(keys_.size() + 1));
        if (!is_new) return entry->second;
        budget_.spend_object(layer);
        const bool is_tile = layer.string("__type") == "Tiles";
        const Node& tileset = definition_of(tilesets_, is_tile ? source.first : "");
        const Node& definition = definition_of(layers_, uid);
        const double grid = layer.number("__gridSize");
        const double size = tileset.number("tileGridSize", grid);
        map_.tiles[entry->second] = std::make_shared<const TileKind>(TileKind{
            .labels = labels_[source],
            .size = {size, size},
            .offset = Vec2{definition.number("tilePivotX", 0), definition.number("tilePivotY", 0) - 1} * (grid - size),
            .tileset = is_tile ? tileset.string("identifier") : layer.string("__identifier"),
            .first = entry->second - source.second});
        return entry->second;
    }

    // In the two linear layouts the file gives no positions: each level follows the last.
    void add_world(const Node& world) {
        const std::string layout = world.string("worldLayout");
        if (layout.starts_with("Linear")) map_.linear_worlds.insert(world.string("identifier"));
        Vec2 pen;
        for (const Node& level : world.list("levels")) {
            if (map_.rooms.size() >= Level::most_markers / 2)
                level.fail(fmt::format("over the limit of {} levels", Level::most_markers / 2));
            const Vec2 corner =
                layout.starts_with("Linear") ? pen : Vec2{level.number("worldX"), level.number("worldY")};
            const Rect box{corner.x, corner.y, 1.0 * level.whole("pxWid", 1), 1.0 * level.whole("pxHei", 1)};
            pen += layout == "LinearVertical" ? Vec2{0, box.height} : Vec2{box.width, 0};
            map_.rooms.push_back({level.string("identifier"), world.string("identifier"),
                                  static_cast<int>(std::clamp(level.number("worldDepth", 0), -1e6, 1e6)), box});

            const auto add_layers = [&](const Node& holder, const Path&) {
                for (const Node& layer : holder.at("layerInstances").children) add_layer(layer, corner);
            };
            if (level.find("layerInstances") != nullptr) add_layers(level, file_);
            else documents_.open(level.at("externalRelPath"), file_, "level file", add_layers);
        }
    }

    void add_layer(const Node& node, Vec2 corner) {
        const double grid = node.whole("__gridSize", 1);
        MapLayer layer{.labels = {{.name = node.string("__identifier")}},
                       .is_visible = node.flag("visible", true),
                       .is_int_grid = node.string("__type") == "IntGrid",
                       .offset = corner + Vec2{node.number("__pxTotalOffsetX", 0), node.number("__pxTotalOffsetY", 0)},
                       .cell_size = {grid, grid},
                       .room = map_.rooms.size() - 1};
        const std::string type = node.string("__type");
        if (type == "IntGrid" || (type == "Tiles" && node.find("gridTiles") != nullptr))
            read_cells(node, type == "Tiles", layer.patches);
        const Node& definition = definition_of(layers_, node.string("layerDefUid"));
        layer.parallax = {1 - definition.number("parallaxFactorX", 0), 1 - definition.number("parallaxFactorY", 0)};
        for (const Node& entity : node.list("entityInstances")) layer.objects.push_back(read_entity(entity, layer));
        map_.layers.push_back(std::move(layer));
    }

    void read_cells(const Node& layer, bool are_tiles, std::vector<CellPatch>& patches) {
        const std::uint32_t columns = layer.whole("__cWid");
        const std::uint32_t rows = layer.whole("__cHei");
        const std::uint64_t count = std::uint64_t{columns} * rows;
        budget_.spend_cells(layer, count);
        CellPatch patch{{}, columns, std::vector<std::uint32_t>(count)};
        if (are_tiles) {
            const Node& tiles = layer.at("gridTiles");
            const std::uint32_t grid = layer.whole("__gridSize", 1);
            const std::string tileset = layer.string("__tilesetDefUid");
            for (std::size_t at = 0; at + 2 < tiles.cells.size(); at += 3) {
                const std::size_t column = tiles.cells[at] / grid;
                const std::size_t row = tiles.cells[at + 1] / grid;
                if (column >= columns || row >= rows) continue;
                const std::uint32_t key = key_of({tileset, tiles.cells[at + 2]}, layer);
                std::uint32_t& cell = patch.cells[row * columns + column];
                if (cell == 0) cell = key;
                else if (cell != key)
                    patches.push_back({{static_cast<double>(column), static_cast<double>(row)}, 1, {key}}); // Stacked.
            }
            patches.push_back(std::move(patch));
            return;
        }
        const Node& values = layer.at("intGridCsv");
        if (values.cells.size() != count || !values.children.empty())
            values.fail(fmt::format("layer {} needs {} whole numbers, but has {}", quote(layer.string("__identifier")),
                                    count, values.cells.size()));
        const std::string uid = layer.string("layerDefUid");
        std::map<std::uint32_t, std::uint32_t> keys{{0, 0}};
        std::ranges::transform(values.cells, patch.cells.begin(), [&](std::uint32_t value) {
            const auto known = keys.find(value);
            return known != keys.end() ? known->second : keys[value] = key_of({uid, value}, layer);
        });
        patches.push_back(std::move(patch));
    }

    MapObject read_entity(const Node& node, const MapLayer& layer) {
        budget_.spend_object(node);
        const Vec2 size{node.number("width"), node.number("height")};
        const Vec2 pivot = pair_of(node.at("__pivot"));
        const Vec2 at = pair_of(node.at("px"));
        const Vec2 corner = layer.offset + at - Vec2{pivot.x * size.x, pivot.y * size.y};
        MapObject object{.labels = {node.string("__identifier")},
                         .contour = Contour::of({corner.x, corner.y, size.x, size.y}),
                         .id = node.string("iid"),
                         .line = node.line};
        for (const Node& tag : node.list("__tags")) object.labels.tags.push_back(tag.text);
        for (const Node& field : node.list("fieldInstances")) {
            const Node* value = field.find("__value");
            if (value == nullptr) continue;
            read_field(field.string("__identifier"), *value,
                       node.find("__grid") != nullptr ? pair_of(node.at("__grid")) : Vec2{}, layer, object);
        }
        return object;
    }

    /// A point, or a list of them, is where the entity goes from its own `cell`.
    static void read_field(const std::string& name, const Node& value, Vec2 cell, const MapLayer& layer,
                           MapObject& object) {
        const bool is_list = !value.children.empty() && value.children.front().key.empty();
        const auto entries = is_list ? std::span(value.children) : std::span(&value, 1);
        std::string& text = object.labels.properties[name] = entries.front().text;
        if (text.empty() && value.children.empty() && !same_word(name, "lock"))
            text = "false"; // An empty list says no.
        for (const Node& entry : entries)
            if (const Node* other = entry.find("entityIid")) {
                text += other->text + ",";
                object.labels.references.insert(name);
            }
        if (entries.front().find("cx") == nullptr) return;
        Route route;
        for (const Node& point : entries) {
            const Vec2 at{point.number("cx"), point.number("cy")};
            route.corners.push_back((at - cell) * layer.cell_size.x);
            object.target = layer.offset + (at + Vec2{0.5, 1}) * layer.cell_size.x;
        }
        route.loops = route.corners.size() > 2 && route.corners.back() == Vec2{};
        if (route.loops) route.corners.pop_back();
        object.route = std::move(route);
    }

    const Path& file_;
    Documents& documents_;
    Map map_;
    MapBudget budget_;
    std::map<Source, Labels> labels_;
    std::map<std::pair<Source, std::string>, std::uint32_t> keys_; ///< With the layer's uid.
    Definitions layers_;
    Definitions tilesets_;
};

} // namespace

Map read_ldtk(const Node& root, const Path& file, Documents& documents) {
    return LdtkReader(file, documents).read(root);
}

} // namespace ledge
