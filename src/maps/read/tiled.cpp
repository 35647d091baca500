#include "src/maps/read/readers.hpp"
#include "src/maps/read/tile_data.hpp"
#include "src/maps/read/tiled_parts.hpp"

#include <ledge/level/text.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

using Path = std::filesystem::path;

struct Template {
    Node object;
    std::shared_ptr<const TileKind> tile;
};

class TiledReader {
public:
    TiledReader(const Path& file, const std::optional<Path>& project, Documents& documents)
        : file_(file), documents_(documents), classes_(project, documents) {}

    Map read(const Node& root) {
        if (const std::string type = root.string("type"); !type.empty() && type != "map")
            root.fail(fmt::format("this is a {} file, not a map", quote(type)));
        if (root.find("orientation") == nullptr)
            root.fail("not a Tiled map or an LDtk project: it has no 'orientation'");
        if (const Node& orientation = root.at("orientation"); orientation.text != "orthogonal")
            orientation.fail(
                fmt::format("the map is {}, but only orthogonal maps can be played", quote(orientation.text)));
        const Vec2 cell{1.0 * root.whole("tilewidth", 1), 1.0 * root.whole("tileheight", 1)};
        map_.labels = classes_.labels(root, false);
        map_.tile_size = cell.y;
        map_.draws_leftwards = root.string("renderorder").starts_with("left");
        map_.draws_upwards = root.string("renderorder").ends_with("up");
        if (!root.flag("infinite"))
            map_.bounds = Rect{0, 0, root.whole("width", 1) * cell.x, root.whole("height", 1) * cell.y};

        std::map<std::uint32_t, const Node*> tilesets;
        for (const Node& tileset : root.list("tilesets")) tilesets[tileset.whole("firstgid", 1)] = &tileset;
        for (const auto& [first, tileset] : tilesets) add_tileset(*tileset, file_, tiles_);
        for (const Node& layer : root.list("layers")) add_layer(layer, {.cell_size = cell});
        map_.tiles = std::make_shared<const TileTable>(std::move(tiles_));
        return std::move(map_);
    }

private:
    void add_tileset(const Node& entry, const Path& from, TileTable& tiles) {
        const std::uint32_t first = entry.whole("firstgid", 1) & tile_mask;
        const Node* source = entry.find("source");
        const auto read_from = [&](const Node& root, const Path& path) {
            const auto find_template = [&](const Node& reference) -> const Node& {
                return shape_template(reference, path);
            };
            read_tileset(root, path, first, classes_, find_template, tiles);
        };
        if (source == nullptr) read_from(entry, from);
        // Tiled's own tiles for automapping are inside the editor.
        else if (source->text.starts_with(":/"))
            tiles[first] = std::make_shared<const TileKind>(TileKind{.first = first});
        else documents_.open(*source, from, "tileset", read_from);
    }

    const Node& shape_template(const Node& reference, const Path& from) {
        const auto [entry, is_new] = shape_templates_.try_emplace(Documents::resolve(reference, from));
        if (is_new)
            entry->second = documents_.open(reference, from, "template",
                                            [](const Node& root, const Path&) { return root.at("object"); });
        return entry->second;
    }

    /// `layer` comes with what its groups hand down.
    void add_layer(const Node& node, MapLayer layer) {
        layer.labels.insert(layer.labels.begin(), classes_.labels(node, false));
        for (const Labels& labels : layer.labels) budget_.spend_copies(node, size_of(labels));
        layer.is_visible = layer.is_visible && node.flag("visible", true);
        layer.opacity *= node.number("opacity", 1);
        layer.parallax = {layer.parallax.x * node.number("parallaxx", 1),
                          layer.parallax.y * node.number("parallaxy", 1)};
        layer.offset += {node.number("offsetx", 0), node.number("offsety", 0)};
        const std::string type = node.string("type");
        if (type == "group") {
            for (const Node& inner : node.list("layers")) add_layer(inner, layer);
            return;
        }
        if (type == "imagelayer") {
            const TileKind image{.size = {node.number("imagewidth", 0), node.number("imageheight", 0)},
                                 .image = image_of(node, file_, {})};
            // Before Tiled 0.15, an image had a position in place of an offset.
            if (node.find("offsetx") == nullptr && node.find("offsety") == nullptr)
                layer.offset += {node.number("x", 0), node.number("y", 0)};
            map_.image_layers.push_back(
                {std::move(layer), image, map_.layers.size(), node.flag("repeatx"), node.flag("repeaty")});
            return;
        }
        for (const Node& chunk : node.list("chunks")) layer.patches.push_back(read_patch(node, chunk));
        if (const Node* data = node.find("data");
            data != nullptr &&
            (map_.bounds || !data->cells.empty() || data->text.find_first_not_of(" \t\r\n") != std::string::npos))
            layer.patches.push_back(read_patch(node, node));
        layer.sorts_objects_by_y = node.string("draworder") != "index";
        for (const Node& object : node.list("objects")) layer.objects.push_back(read_object(object, layer));
        map_.layers.push_back(std::move(layer));
    }

    CellPatch read_patch(const Node& layer, const Node& area) {
        const std::uint32_t columns = area.whole("width");
        const std::uint64_t count = std::uint64_t{columns} * area.whole("height");
        budget_.spend_cells(area, count);
        CellPatch patch{{area.number("x", 0), area.number("y", 0)},
                        columns,
                        decode_cells(layer, area.at("data"), static_cast<std::size_t>(count))};
        const std::uint32_t lowest = tiles_.empty() ? UINT32_MAX : tiles_.begin()->first;
        for (const std::uint32_t cell : patch.cells)
            if ((cell & tile_mask) != 0 && (cell & tile_mask) < lowest)
                area.fail(fmt::format("tile {} is in no tileset", cell & tile_mask));
        return patch;
    }

    static std::size_t size_of(const Labels& labels) {
        std::size_t bytes = labels.class_name.size() + labels.name.size();
        for (const auto& [name, value] : labels.properties) bytes += 64 + name.size() + value.size();
        return bytes / 64;
    }

    static std::shared_ptr<const TileKind> tile_of(const Node& object, const TileTable& tiles) {
        if (object.number("gid", 0) == 0) return nullptr;
        auto tile = find_tile(tiles, object.whole("gid"));
        if (!tile) object.fail(fmt::format("tile {} is in no tileset", object.whole("gid") & tile_mask));
        return tile;
    }

    const Template& template_of(const Node& reference) {
        const auto known = templates_.find(reference.text);
        if (known != templates_.end()) return known->second;
        return templates_[reference.text] =
                   documents_.open(reference, file_, "template", [&](const Node& root, const Path& path) {
                       const Node& object = root.at("object");
                       if (const Node* inner = object.find("template"))
                           inner->fail(
                               fmt::format("template cycle or chain: a template cannot use another template ({})",
                                           quote(inner->text)));
                       TileTable own_tiles;
                       if (const Node* tileset = root.find("tileset")) add_tileset(*tileset, path, own_tiles);
                       // Tried here, so that a fault is reported in the template and not where it is used.
                       ObjectNodes{object}.contour();
                       return Template{object, tile_of(object, own_tiles)};
                   });
    }

    MapObject read_object(const Node& node, const MapLayer& layer) {
        budget_.spend_object(node);
        const Node* reference = node.find("template");
        const Template* base = reference != nullptr ? &template_of(*reference) : nullptr;
        const ObjectNodes nodes{node, base != nullptr ? &base->object : nullptr};

        MapObject object{.labels = classes_.own_labels(node, true),
                         .tile = tile_of(node, tiles_),
                         .is_polygon = nodes.find("polygon") != nullptr,
                         .is_text = nodes.find("text") != nullptr,
                         .id = node.string("id"),
                         .line = node.line,
                         .rotation = nodes.number("rotation"),
                         .is_visible = node.flag("visible", base == nullptr || base->object.flag("visible", true)),
                         .drawing_y = nodes.number("y")};
        if (base != nullptr) {
            const Labels inherited = classes_.own_labels(base->object, true);
            budget_.spend_copies(node, size_of(inherited));
            object.labels.inherit(inherited);
            if (!object.tile) object.tile = base->tile;
        }
        const std::size_t own_size = size_of(object.labels);
        classes_.add_defaults(object.labels, object.tile ? &object.tile->labels : nullptr);
        budget_.spend_copies(node, (size_of(object.labels) - own_size) / 4);
        if (object.tile) shape_as_tile(object, *object.tile, nodes, layer.cell_size);
        else object.contour = nodes.contour();

        for (Vec2& point : object.contour.points) point += layer.offset;
        budget_.spend_copies(node, object.contour.points.size());
        for (Contour& shape : object.tile_shapes) {
            for (Vec2& point : shape.points) point += layer.offset;
            budget_.spend_copies(node, shape.points.size());
        }
        return object;
    }

    static void shape_as_tile(MapObject& object, const TileKind& tile, const ObjectNodes& nodes, Vec2 cell_size) {
        const Vec2 natural = tile.size.x > 0 && tile.size.y > 0 ? tile.size : cell_size;
        Vec2 size{nodes.number("width"), nodes.number("height")};
        if (size.x == 0 || size.y == 0) size = tile.fills_cell ? cell_size : natural;
        const auto flags = static_cast<std::uint32_t>(std::clamp(nodes.number("gid"), 0.0, double{UINT32_MAX}));
        object.tile_id = (flags & tile_mask) - tile.first;
        object.tile_flips = flags & ~tile_mask;
        const Rect part = tile.fit_into({0, 0, size.x, size.y});
        const auto placed = [&](Contour contour) {
            for (Vec2& p : contour.points) {
                const Vec2 share = flip(p, flags) + Vec2{tile.offset.x / natural.x, tile.offset.y / natural.y};
                p = nodes.place(part.position() + Vec2{share.x * part.width - tile.anchor.x * size.x,
                                                       share.y * part.height - tile.anchor.y * size.y});
            }
            return contour;
        };
        object.contour = placed(Contour::of({0, 0, 1, 1}));
        for (const Contour& shape : tile.shapes) object.tile_shapes.push_back(placed(shape));
    }

    const Path& file_;
    Documents& documents_;
    TiledClasses classes_;
    Map map_;
    TileTable tiles_;
    MapBudget budget_;
    std::map<std::string, Template> templates_;
    std::map<Path, Node> shape_templates_;
};

} // namespace

Map read_tiled(const Node& root, const Path& file, const std::optional<Path>& project, Documents& documents) {
    return TiledReader(file, project, documents).read(root);
}

} // namespace ledge
