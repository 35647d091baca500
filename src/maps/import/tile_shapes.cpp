#include "src/maps/import/tile_shapes.hpp"

#include "src/maps/read/document.hpp"
#include "src/maps/text_list.hpp"

namespace ledge {
namespace {

/// In pixels from the top left corner.
std::optional<Rect> given_box(const Finding& finding) {
    const auto found = finding.properties.find("box");
    const auto parts = split_list(found != finding.properties.end() ? std::string_view(found->second) : "");
    if (parts.size() != 4) return std::nullopt;
    const auto number = [&](std::size_t index) { return to_number(parts[index]).value_or(0); };
    return Rect{number(0), number(1), number(2), number(3)};
}

} // namespace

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
    const Vec2 size = tile.size.x > 0 && tile.size.y > 0 ? tile.size : cell_size;
    if (const auto box = given_box(finding))
        return {Contour::of({box->left / size.x, box->top / size.y, box->width / size.x, box->height / size.y})};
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
        const double share = std::clamp(stated / size.y, 0.0, 1.0);
        return is_yes(text_of("slope_from_top")) ? share : 1 - share;
    };
    return {{{{0, top_at(*left)}, {1, top_at(*right)}, {1, 1}, {0, 1}}, true}};
}

Contour placed_in(const Rect& box, Contour shares, std::uint32_t cell) {
    for (Vec2& p : shares.points) p = box.position() + Vec2{flip(p, cell).x * box.width, flip(p, cell).y * box.height};
    return shares;
}

Contour part_that_counts(const MapObject& object, const Finding& finding) {
    const auto box = given_box(finding);
    if (!box) return object.contour;
    // The corners of a rectangle go round from the one that was its top left before it was turned.
    const std::vector<Vec2>& corners = object.contour.points;
    const auto side_to = [&](const Vec2 corner) { return (corner - corners[0]) / length(corner - corners[0]); };
    const bool is_rectangle = !object.is_polygon && object.contour.closed && corners.size() == 4 &&
                              corners[1] != corners[0] && corners[3] != corners[0];
    const Vec2 origin = is_rectangle ? corners[0] : object.contour.box().position();
    const Vec2 right = is_rectangle ? side_to(corners[1]) : Vec2{1, 0};
    const Vec2 down = is_rectangle ? side_to(corners[3]) : Vec2{0, 1};
    Contour part = Contour::of(*box);
    for (Vec2& point : part.points) point = origin + right * point.x + down * point.y;
    return part;
}

bool gives_wall_jump(const Finding& finding) {
    const auto found = finding.properties.find("wall_jump");
    return found == finding.properties.end() || is_yes(found->second);
}

bool is_box(const Contour& shape) {
    const Rect extent = shape.box();
    const auto has = [&](Vec2 corner) { return std::ranges::count(shape.points, corner) > 0; };
    return shape.closed && shape.points.size() == 4 && extent.width > 0 && extent.height > 0 &&
           std::ranges::all_of(Contour::of(extent).points, has);
}

} // namespace ledge
