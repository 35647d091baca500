#include "src/maps/read/map.hpp"

#include "src/maps/read/document.hpp"

#include <ledge/level/text.hpp>

#include <fmt/format.h>

namespace ledge {

void check_shape_count(std::size_t shapes) {
    if (shapes > Level::most_shapes) throw NodeError(0, fmt::format("over the limit of {} shapes", Level::most_shapes));
}

const std::string* Labels::property(std::string_view key) const {
    const auto found =
        std::ranges::find_if(properties, [&](const auto& entry) { return same_word(own_part(entry.first), key); });
    return found == properties.end() ? nullptr : &found->second;
}

void Labels::inherit(const Labels& base) {
    if (class_name.empty()) class_name = base.class_name;
    if (name.empty()) name = base.name;
    for (const auto& [key, value] : base.properties) {
        if (!properties.emplace(key, value).second) continue;
        if (base.references.contains(key)) references.insert(key);
        if (base.lists.contains(key)) lists.insert(key);
    }
    tags.insert(tags.end(), base.tags.begin(), base.tags.end());
}

Labels MapObject::all_labels() const {
    Labels all = labels;
    if (tile) all.inherit(tile->labels);
    return all;
}

Rect TileKind::fit_into(const Rect& room) const {
    if (!keeps_aspect || size.x <= 0 || size.y <= 0) return room;
    return Rect::around(room.center(), size * std::min(std::abs(room.width) / size.x, std::abs(room.height) / size.y));
}

Contour Contour::of(const Rect& r) {
    if (r.width == 0 && r.height == 0) return {{r.position()}};
    if (r.width == 0 || r.height == 0) return {{r.position(), r.position() + r.size()}};
    return {{r.position(), {r.right(), r.top}, {r.right(), r.bottom()}, {r.left, r.bottom()}}, true};
}

Rect Contour::box() const {
    Vec2 low = points.front();
    Vec2 high = low;
    for (const Vec2 p : points) {
        low = {std::min(low.x, p.x), std::min(low.y, p.y)};
        high = {std::max(high.x, p.x), std::max(high.y, p.y)};
    }
    return Rect::between(low, high);
}

Vec2 flip(Vec2 share, std::uint32_t cell) {
    if ((cell & flipped_diagonally) != 0) std::swap(share.x, share.y);
    return {(cell & flipped_x) != 0 ? 1 - share.x : share.x, (cell & flipped_y) != 0 ? 1 - share.y : share.y};
}

std::shared_ptr<const TileKind> find_tile(const TileTable& tiles, std::uint32_t cell) {
    const auto after = tiles.upper_bound(cell & tile_mask);
    return after == tiles.begin() ? nullptr : std::prev(after)->second;
}

Rect Map::extent() const {
    if (bounds) return *bounds;
    std::optional<Rect> all;
    const auto add = [&](const Rect& box) { all = all.value_or(box).united(box); };
    for (const MapLayer& layer : layers) {
        for (const MapObject& object : layer.objects) add(object.contour.box());
        for (const CellPatch& patch : layer.patches) {
            const std::size_t rows = patch.cells.size() / std::max<std::size_t>(patch.columns, 1);
            const Vec2 cell = layer.cell_size;
            add({layer.offset.x + patch.origin.x * cell.x, layer.offset.y + patch.origin.y * cell.y,
                 static_cast<double>(patch.columns) * cell.x, static_cast<double>(rows) * cell.y});
        }
    }
    return all.value_or(Rect{0, 0, tile_size, tile_size});
}

std::size_t Map::cell_count() const {
    std::size_t count = 0;
    for (const MapLayer& layer : layers)
        for (const CellPatch& patch : layer.patches) count += patch.cells.size();
    return count;
}

} // namespace ledge
