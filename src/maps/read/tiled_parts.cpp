#include "src/maps/read/tiled_parts.hpp"

#include <ledge/level/text.hpp>

#include <fmt/format.h>

#include <numbers>

namespace ledge {
namespace {

Vec2 heading_at(double degrees) {
    // Right angles stay exact, so that a turned rectangle is still a box.
    const double quarters = degrees / 90;
    constexpr std::array<Vec2, 4> axes{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    if (quarters == std::floor(quarters))
        return axes[static_cast<std::size_t>(static_cast<std::int64_t>(quarters) & 3)];
    return {std::cos(degrees * std::numbers::pi / 180), std::sin(degrees * std::numbers::pi / 180)};
}

/// Sixteen corners: an ellipse, or a capsule, whose corners have one radius.
Contour rounded(Vec2 size, bool is_capsule) {
    const Vec2 radii = is_capsule ? Vec2{1, 1} * (std::min(size.x, size.y) / 2) : size / 2;
    Contour contour{{}, true};
    for (int corner = 0; corner < 16; ++corner) {
        const Vec2 way = heading_at(22.5 * (corner + 0.5));
        contour.points.push_back({(way.x > 0 ? size.x - radii.x : radii.x) + way.x * radii.x,
                                  (way.y > 0 ? size.y - radii.y : radii.y) + way.y * radii.y});
    }
    return contour;
}

Vec2 anchor_of(std::string_view alignment) {
    if (alignment.empty() || alignment == "unspecified") return {0, 1};
    return {alignment.ends_with("left")    ? 0
            : alignment.ends_with("right") ? 1
                                           : 0.5,
            alignment.starts_with("top")      ? 0
            : alignment.starts_with("bottom") ? 1
                                              : 0.5};
}

/// What a tileset, or a tile's group of shapes, hands down. Its class must not take the place of a tile's own.
Labels labels_for_all_tiles(Labels labels) {
    if (!labels.class_name.empty()) labels.tags.push_back(std::exchange(labels.class_name, ""));
    labels.name.clear();
    return labels;
}

/// Files of old versions do not give the number of columns.
TileImage layout_of(const Node& tileset) {
    const double margin = tileset.number("margin", 0);
    const double spacing = tileset.number("spacing", 0);
    const double pitch = std::max(tileset.number("tilewidth") + spacing, 1.0);
    const double columns = tileset.number("columns", (tileset.number("imagewidth", 0) - margin + spacing) / pitch);
    return {.corner = {margin, margin},
            .spacing = spacing,
            .columns = static_cast<std::uint32_t>(std::clamp(columns, 1.0, double{tile_mask}))};
}

void read_tile(const Node& node, const TiledClasses& classes, const TemplateFinder& find_template, TileKind& tile) {
    Labels own = classes.labels(node, true);
    own.inherit(tile.labels);
    tile.labels = std::move(own);
    tile.size = {node.number("width", node.number("imagewidth", tile.size.x)),
                 node.number("height", node.number("imageheight", tile.size.y))};
    const Node* group = node.find("objectgroup");
    if (group == nullptr || tile.size.x <= 0 || tile.size.y <= 0) return;
    tile.labels.inherit(labels_for_all_tiles(classes.labels(*group, false)));
    std::vector<Labels> said;
    for (const Node& shape : group->list("objects")) {
        const Node* reference = shape.find("template");
        const ObjectNodes nodes{shape, reference != nullptr ? &find_template(*reference) : nullptr};
        Contour contour = nodes.contour();
        for (Vec2& p : contour.points) p = {p.x / tile.size.x, p.y / tile.size.y};
        Labels labels = classes.own_labels(shape, true);
        if (nodes.inherited != nullptr) labels.inherit(classes.own_labels(*nodes.inherited, true));
        classes.add_defaults(labels);
        if (contour.points.size() < 2) { // A point collides with nothing, but its labels may say something of the tile.
            if (!labels.name.empty()) labels.tags.push_back(labels.name);
            tile.labels.inherit(labels_for_all_tiles(std::move(labels)));
            continue;
        }
        if (!labels.title().empty() || !labels.properties.empty())
            contour.labels = std::make_shared<const Labels>(labels);
        tile.shapes.push_back(std::move(contour));
        said.push_back(std::move(labels));
    }
    // Some projects label the shape instead of the tile. What not all of its shapes say is theirs alone.
    const auto differs = [&](const Labels& other) {
        return other.class_name != said.front().class_name || other.properties != said.front().properties;
    };
    if (said.empty() || std::ranges::any_of(said, differs)) return;
    if (!said.front().class_name.empty()) tile.labels.tags.push_back(said.front().class_name);
    tile.labels.properties.merge(said.front().properties);
}

} // namespace

const Node* ObjectNodes::find(std::string_view name) const {
    const Node* found = own.find(name);
    return found == nullptr && inherited != nullptr ? inherited->find(name) : found;
}

double ObjectNodes::number(std::string_view name, double fallback) const {
    const Node* found = find(name);
    return found == nullptr ? fallback : found->number();
}

bool ObjectNodes::flag(std::string_view name) const {
    return own.flag(name, inherited != nullptr && inherited->flag(name));
}

Vec2 ObjectNodes::place(Vec2 local) const {
    const Vec2 way = heading_at(number("rotation"));
    return {number("x") + local.x * way.x - local.y * way.y, number("y") + local.x * way.y + local.y * way.x};
}

Contour ObjectNodes::contour() const {
    const Vec2 size{number("width"), number("height")};
    Contour contour = Contour::of({0, 0, size.x, size.y});
    const Node* polygon = find("polygon");
    if (const Node* path = polygon != nullptr ? polygon : find("polyline")) {
        if (path->children.empty() || path->children.size() > MapLimits::points)
            path->fail(fmt::format("a polygon or polyline needs from 1 to {} points", MapLimits::points));
        contour = {};
        for (const Node& point : path->children) contour.points.push_back({point.number("x"), point.number("y")});
        contour.closed =
            contour.points.size() > 2 && (polygon != nullptr || contour.points.front() == contour.points.back());
    } else if (flag("point")) {
        contour = {{Vec2{}}};
    } else if (contour.closed && (flag("ellipse") || flag("capsule"))) {
        contour = rounded(size, flag("capsule"));
    }
    for (Vec2& point : contour.points) point = place(point);
    return contour;
}

std::shared_ptr<const TileImage> image_of(const Node& owner, const std::filesystem::path& from, TileImage layout) {
    if (owner.string("image").empty()) return nullptr;
    layout.file = Documents::resolve(owner.at("image"), from);
    return std::make_shared<const TileImage>(std::move(layout));
}

void read_tileset(const Node& tileset, const std::filesystem::path& file, std::uint32_t first,
                  const TiledClasses& classes, const TemplateFinder& find_template, TileTable& tiles) {
    if (const std::string type = tileset.string("type"); type == "map" || type == "template")
        tileset.fail(fmt::format("this is a {} file, not a tileset", quote(type)));
    TileKind plain{.size = {tileset.number("tilewidth"), tileset.number("tileheight")},
                   .anchor = anchor_of(tileset.string("objectalignment")),
                   .fills_cell = tileset.string("tilerendersize") == "grid",
                   .keeps_aspect = tileset.string("fillmode") == "preserve-aspect-fit",
                   .tileset = tileset.string("name"),
                   .first = first,
                   .image = image_of(tileset, file, layout_of(tileset))};
    plain.labels = labels_for_all_tiles(classes.labels(tileset, false));
    if (const Node* offset = tileset.find("tileoffset"))
        plain.offset = {offset->number("x", 0), offset->number("y", 0)};

    // Before Tiled 1.2, JSON keyed tiles by their numbers, and kept their properties apart.
    const auto id_of = [](const Node& node) {
        const std::uint32_t id = node.key.empty() ? node.whole("id") : parse_whole(node.key).value_or(UINT32_MAX);
        if (id > tile_mask) node.fail("a tile's id is out of range");
        return id;
    };
    std::map<std::uint32_t, TileKind> special;
    for (const Node& node : tileset.list("tiles")) {
        TileKind& tile = special.try_emplace(id_of(node), plain).first->second;
        read_tile(node, classes, find_template, tile);
        if (auto own = image_of(node, file, {.corner = {node.number("x", 0), node.number("y", 0)}}))
            tile.image = std::move(own);
    }
    for (const Node& node : tileset.list("tileproperties"))
        for (const Node& property : node.children)
            special.try_emplace(id_of(node), plain).first->second.labels.properties[property.key] = property.text;

    const auto shared_plain = std::make_shared<const TileKind>(plain);
    tiles.erase(tiles.lower_bound(first), tiles.end());
    tiles[first] = shared_plain;
    for (auto& [id, tile] : special) {
        tiles[first + id] = std::make_shared<const TileKind>(std::move(tile));
        tiles[first + id + 1] = shared_plain;
    }
}

} // namespace ledge
