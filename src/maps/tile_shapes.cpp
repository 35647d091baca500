#include "src/maps/tile_shapes.hpp"

#include "src/maps/document.hpp"
#include "src/maps/ways.hpp"

namespace ledge {

// A tile larger than the grid stands on its cell's bottom left corner.
Rect cell_box(const MapLayer& layer, const TileKind& tile, std::uint32_t cell, Vec2 place) {
    Vec2 size = tile.size.x > 0 && tile.size.y > 0 && !tile.fills_cell ? tile.size : layer.cell_size;
    if ((cell & flipped_diagonally) != 0 && !tile.fills_cell) std::swap(size.x, size.y);
    const Vec2 corner =
        layer.offset + tile.offset + Vec2{place.x * layer.cell_size.x, (place.y + 1) * layer.cell_size.y - size.y};
    const Rect box{corner.x, corner.y, size.x, size.y};
    return tile.fills_cell ? tile.fit_into(box) : box;
}

std::vector<Contour> shapes_of(const TileKind& tile, const Finding& finding, Vec2 cell_size) {
    if (!is_shape(finding.role) || finding.role == Role::ladder) return {};
    if (!finding.properties.contains("slope_left")) return tile.shapes;
    const Labels labels = with_properties(tile.labels, finding.properties);
    const auto text_of = [&](std::string_view key) {
        return labels.property(key) != nullptr ? *labels.property(key) : "";
    };
    const auto left = to_number(text_of("slope_left"));
    const auto right = to_number(text_of("slope_right"));
    if (!left || !right) return tile.shapes;
    const auto top_at = [&](double stated) {
        const double share = std::clamp(stated / (tile.size.y > 0 ? tile.size.y : cell_size.y), 0.0, 1.0);
        return is_yes(text_of("slope_from_top")) ? share : 1 - share;
    };
    return {{{{0, top_at(*left)}, {1, top_at(*right)}, {1, 1}, {0, 1}}, true}};
}

Contour placed_in(const Rect& box, Contour shares, std::uint32_t cell) {
    for (Vec2& p : shares.points) p = box.position() + Vec2{flip(p, cell).x * box.width, flip(p, cell).y * box.height};
    return shares;
}

bool is_box(const Contour& shape) {
    const Rect extent = shape.box();
    const auto has = [&](Vec2 corner) { return std::ranges::count(shape.points, corner) > 0; };
    return shape.closed && shape.points.size() == 4 && extent.width > 0 && extent.height > 0 &&
           std::ranges::all_of(Contour::of(extent).points, has);
}

} // namespace ledge
