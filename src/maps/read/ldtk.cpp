// An LDtk project. Each of its levels becomes a map, in the pixels of its world.
#include "src/maps/read/readers.hpp"

#include <ledge/level/data.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

using Path = std::filesystem::path;

Vec2 pair_of(const Node& node) {
    if (node.children.size() != 2) node.fail(fmt::format("{} must be a pair of numbers", quote(node.key)));
    return {node.children[0].number(), node.children[1].number()};
}

/// The elements of an array, or else the value itself.
std::span<const Node> entries_of(const Node& value) {
    const bool is_array = !value.children.empty() && value.children.front().key.empty();
    return is_array ? std::span(value.children) : std::span(&value, 1);
}

std::string text_of_entry(const Node& entry) {
    if (entry.children.empty()) return entry.text;
    if (entry.find("cx") != nullptr) return join({entry.string("cx"), " ", entry.string("cy")});
    return entry.find("entityIid") != nullptr ? entry.string("entityIid") : "a tile";
}

/// A field that is null, or an empty array, holds nothing.
void add_fields(const Node& owner, Labels& labels) {
    for (const Node& field : owner.list("fieldInstances")) {
        const Node* value = field.find("__value");
        const bool is_text = field.string("__type") == "String";
        if (value == nullptr || (value->text.empty() && value->children.empty() && !is_text)) continue;
        const std::string name = field.string("__identifier");
        std::vector<std::string> texts;
        for (const Node& entry : entries_of(*value)) texts.push_back(text_of_entry(entry));
        labels.properties[name] = fmt::format("{}", fmt::join(texts, ","));
        if (texts.size() > 1) labels.lists.insert(name);
        if (entries_of(*value).front().find("entityIid") != nullptr) labels.references.insert(name);
    }
}

class LdtkReader {
public:
    LdtkReader(const Path& file, Documents& documents) : file_(file), documents_(documents) {}

    std::vector<Map> read(const Node& root) {
        if (const Node& version = root.at("jsonVersion");
            !version.text.starts_with("1.") && !version.text.starts_with("0.9.") && !version.text.starts_with("0.10."))
            version.fail(fmt::format("LDtk {} is not supported; save the project with LDtk 1.x", quote(version.text)));
        tile_size_ = root.whole("defaultGridSize", 1);
        read_definitions(root.at("defs"));
        add_world(root);
        for (const Node& world : root.list("worlds")) add_world(world);
        if (maps_.empty()) root.fail("the project has no levels");
        return std::move(maps_);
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
                    if (group.string("uid") == value.string("groupUid") && !group.string("identifier").empty())
                        labels.tags = {group.string("identifier")};
            }
        for (const Node& tileset : definitions.list("tilesets")) {
            for (const Node& entry : tileset.list("customData"))
                if (const std::string data = entry.string("data"); !data.empty())
                    labels_[{tileset.string("uid"), entry.whole("tileId")}].properties["customData"] =
                        data.substr(0, 1000);
            for (const Node& tag : tileset.list("enumTags"))
                for (const Node& id : tag.list("tileIds"))
                    labels_[{tileset.string("uid"), parse_whole(id.text).value_or(0)}].tags.push_back(
                        tag.string("enumValueId").substr(0, 100));
        }
    }

    static const Node& definition_of(const Definitions& definitions, const std::string& uid) {
        static const Node none;
        const auto found = definitions.find(uid);
        return found == definitions.end() ? none : *found->second;
    }

    /// A tile of another size than the grid shares its layer's pivot with its cell.
    std::uint32_t key_of(const Source& source, const Node& layer, bool is_tile) {
        const std::string uid = layer.string("layerDefUid");
        const auto [entry, is_new] = keys_.try_emplace({source, uid}, static_cast<std::uint32_t>(keys_.size() + 1));
        if (!is_new) return entry->second;
        budget_.spend_object(layer);
        const Node& tileset = definition_of(tilesets_, is_tile ? source.first : "");
        const Node& definition = definition_of(layers_, uid);
        const double grid = layer.number("__gridSize");
        const double size = tileset.number("tileGridSize", grid);
        (*tiles_)[entry->second] = std::make_shared<const TileKind>(TileKind{
            .labels = labels_[source],
            .size = {size, size},
            .offset = Vec2{definition.number("tilePivotX", 0), definition.number("tilePivotY", 0) - 1} * (grid - size),
            .tileset = is_tile ? tileset.string("identifier") : layer.string("__identifier"),
            .first = entry->second - source.second,
            .image = image_of(tileset)});
        return entry->second;
    }

    std::shared_ptr<const TileImage> image_of(const Node& tileset) {
        if (tileset.string("relPath").empty()) return nullptr;
        auto& image = images_[&tileset];
        const double padding = tileset.number("padding", 0);
        const double columns = std::clamp(tileset.number("__cWid", 1), 1.0, double{tile_mask});
        if (!image)
            image = std::make_shared<const TileImage>(TileImage{Documents::resolve(tileset.at("relPath"), file_),
                                                                {padding, padding},
                                                                tileset.number("spacing", 0),
                                                                static_cast<std::uint32_t>(columns)});
        return image;
    }

    /// Null for a tile of no known image.
    std::shared_ptr<const TileKind> picture_of(const Node& tile) {
        const Node& tileset = definition_of(tilesets_, tile.string("tilesetUid"));
        const Rect part{tile.number("x", 0), tile.number("y", 0), tile.number("w", 0), tile.number("h", 0)};
        auto& picture = pictures_[{&tileset, {part.left, part.top, part.width, part.height}}];
        if (const auto image = image_of(tileset); image && !picture)
            picture = std::make_shared<const TileKind>(
                TileKind{.size = part.size(),
                         .tileset = tileset.string("identifier"),
                         .image = std::make_shared<const TileImage>(TileImage{image->file, part.position()})});
        return picture;
    }

    // In the two linear layouts the file gives no positions: each level follows the last.
    void add_world(const Node& world) {
        const std::string layout = world.string("worldLayout");
        const bool is_linear = layout.starts_with("Linear");
        Vec2 pen;
        for (const Node& level : world.list("levels")) {
            if (maps_.size() >= MapLimits::rooms)
                level.fail(fmt::format("over the limit of {} levels", MapLimits::rooms));
            const Vec2 corner = is_linear ? pen : Vec2{level.number("worldX"), level.number("worldY")};
            const Rect box{corner.x, corner.y, 1.0 * level.whole("pxWid", 1), 1.0 * level.whole("pxHei", 1)};
            pen += layout == "LinearVertical" ? Vec2{0, box.height} : Vec2{box.width, 0};
            maps_.push_back({.name = level.string("identifier"),
                             .world = world.string("identifier"),
                             .depth = static_cast<int>(std::clamp(level.number("worldDepth", 0), -1e6, 1e6)),
                             .has_place = !is_linear,
                             .tile_size = tile_size_,
                             .bounds = box,
                             .lists_front_first = true,
                             .tiles = tiles_});

            const auto add_layers = [&](const Node& holder, const Path&) {
                add_fields(holder, maps_.back().labels);
                for (const Node& layer : holder.at("layerInstances").children) add_layer(layer, corner);
            };
            if (level.find("layerInstances") != nullptr) add_layers(level, file_);
            else documents_.open(level.at("externalRelPath"), file_, "level file", add_layers);
        }
    }

    void add_layer(const Node& node, Vec2 corner) {
        const double grid = node.whole("__gridSize", 1);
        const Node& definition = definition_of(layers_, node.string("layerDefUid"));
        MapLayer layer{
            .labels = {{.name = node.string("__identifier")}},
            .is_visible = node.flag("visible", true),
            .parallax = {1 - definition.number("parallaxFactorX", 0), 1 - definition.number("parallaxFactorY", 0)},
            .offset = corner + Vec2{node.number("__pxTotalOffsetX", 0), node.number("__pxTotalOffsetY", 0)},
            .cell_size = {grid, grid},
            .opacity = node.number("__opacity", 1)};
        add_auto_tiles(node, layer);
        layer.is_int_grid = node.string("__type") == "IntGrid";
        if (layer.is_int_grid) {
            layer.patches = {read_values(node)};
            if (const Node* tiles = node.find("autoLayerTiles")) layer.picture = read_stamps(node, *tiles, true);
        } else if (const Node* tiles = node.find("gridTiles")) {
            layer.patches = read_tiles(node, *tiles, true);
        }
        for (const Node& entity : node.list("entityInstances")) layer.objects.push_back(read_entity(entity, layer));
        if (node.string("__type") != "AutoLayer") maps_.back().layers.push_back(std::move(layer));
    }

    /// An auto-layer's tiles are painted by rules. On an IntGrid they are the picture of its values, so there only
    /// those with labels of their own say anything more.
    void add_auto_tiles(const Node& node, MapLayer layer) {
        const Node* tiles = node.find("autoLayerTiles");
        if (tiles == nullptr || tiles->cells.empty()) return;
        layer.is_painted_by_rules = true;
        const bool is_on_values = node.string("__type") == "IntGrid";
        layer.repeats_a_picture = is_on_values;
        if (is_on_values) layer.labels.front().name += " tiles";
        layer.patches = read_tiles(node, *tiles, !is_on_values);
        if (!layer.patches.empty()) maps_.back().layers.push_back(std::move(layer));
    }

    CellPatch empty_patch(const Node& layer) {
        const std::uint32_t columns = layer.whole("__cWid");
        const std::uint64_t count = std::uint64_t{columns} * layer.whole("__cHei");
        budget_.spend_cells(layer, count);
        return {{}, columns, std::vector<std::uint32_t>(static_cast<std::size_t>(count))};
    }

    std::vector<Stamp> read_stamps(const Node& layer, const Node& tiles, bool keeps_unlabelled) {
        const double grid = layer.number("__gridSize");
        const std::string tileset = layer.string("__tilesetDefUid");
        std::vector<Stamp> stamps;
        std::map<std::uint32_t, std::uint32_t> keys;
        for (std::size_t at = 0; at + PlacedTile::cells <= tiles.cells.size(); at += PlacedTile::cells) {
            const PlacedTile tile{tiles.cells[at], tiles.cells[at + 1], tiles.cells[at + 2], tiles.cells[at + 3]};
            const auto [key, is_new] = keys.try_emplace(tile.id);
            if (is_new && (keeps_unlabelled || has_labels({tileset, tile.id})))
                key->second = key_of({tileset, tile.id}, layer, true);
            if (key->second == 0) continue;
            stamps.push_back(
                {{static_cast<std::int32_t>(tile.x) / grid, static_cast<std::int32_t>(tile.y) / grid},
                 key->second | ((tile.flips & 1U) != 0 ? flipped_x : 0) | ((tile.flips & 2U) != 0 ? flipped_y : 0)});
        }
        return stamps;
    }

    /// A tile that lies off the grid, or on another, gets a patch of its own.
    std::vector<CellPatch> read_tiles(const Node& layer, const Node& tiles, bool keeps_unlabelled) {
        std::vector<CellPatch> patches;
        for (const auto& [place, cell] : read_stamps(layer, tiles, keeps_unlabelled)) {
            if (patches.empty()) patches.push_back(empty_patch(layer));
            std::uint32_t* on_grid = cell_at(patches.front(), place);
            if (on_grid != nullptr && (*on_grid == 0 || *on_grid == cell)) *on_grid = cell;
            else patches.push_back({place, 1, {cell}});
        }
        return patches;
    }

    static std::uint32_t* cell_at(CellPatch& patch, Vec2 place) {
        const auto columns = static_cast<double>(patch.columns);
        const double index = place.y * columns + place.x;
        const bool is_on_grid = place.x == std::floor(place.x) && place.y == std::floor(place.y) && place.x >= 0 &&
                                place.x < columns && index >= 0 && index < static_cast<double>(patch.cells.size());
        return is_on_grid ? &patch.cells[static_cast<std::size_t>(index)] : nullptr;
    }

    bool has_labels(const Source& source) const {
        const auto found = labels_.find(source);
        return found != labels_.end() && !(found->second.tags.empty() && found->second.properties.empty());
    }

    CellPatch read_values(const Node& layer) {
        CellPatch patch = empty_patch(layer);
        const std::size_t count = patch.cells.size();
        const Node& values = layer.at("intGridCsv");
        if (values.cells.size() != count || !values.children.empty())
            values.fail(fmt::format("layer {} needs {} whole numbers, but has {}", quote(layer.string("__identifier")),
                                    count, values.cells.size()));
        const std::string uid = layer.string("layerDefUid");
        std::map<std::uint32_t, std::uint32_t> keys{{0, 0}};
        std::ranges::transform(values.cells, patch.cells.begin(), [&](std::uint32_t value) {
            const auto known = keys.find(value);
            return known != keys.end() ? known->second : keys[value] = key_of({uid, value}, layer, false);
        });
        return patch;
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
        if (const Node* tile = node.find("__tile")) object.picture = picture_of(*tile);
        for (const Node& tag : node.list("__tags")) object.labels.tags.push_back(tag.text);
        add_fields(node, object.labels);
        const auto foot_of = [&](Vec2 cell) { return layer.offset + (cell + Vec2{0.5, 1}) * layer.cell_size.x; };
        for (const Node& field : node.list("fieldInstances"))
            if (const Node* value = field.find("__value"))
                for (const Node& point : entries_of(*value))
                    if (point.find("cx") != nullptr)
                        object.points[field.string("__identifier")].push_back(
                            foot_of({point.number("cx"), point.number("cy")}));
        if (!object.points.empty() && node.find("__grid") != nullptr)
            object.cell_foot = foot_of(pair_of(node.at("__grid")));
        return object;
    }

    const Path& file_;
    Documents& documents_;
    double tile_size_ = 0;
    std::vector<Map> maps_;
    std::shared_ptr<TileTable> tiles_ = std::make_shared<TileTable>();
    MapBudget budget_;
    std::map<Source, Labels> labels_;
    std::map<std::pair<Source, std::string>, std::uint32_t> keys_;   ///< With the layer's uid.
    std::map<const Node*, std::shared_ptr<const TileImage>> images_; ///< By tileset.
    std::map<std::pair<const Node*, std::array<double, 4>>, std::shared_ptr<const TileKind>> pictures_;
    Definitions layers_;
    Definitions tilesets_;
};

} // namespace

std::vector<Map> read_ldtk(const Node& root, const Path& file, Documents& documents) {
    return LdtkReader(file, documents).read(root);
}

} // namespace ledge
