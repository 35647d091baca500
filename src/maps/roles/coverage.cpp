#include "src/maps/roles/coverage.hpp"

namespace ledge {
namespace {

/// Calls `visit(box)` for each row of tiles without a gap.
template <typename Visit> void each_row(const MapLayer& layer, Visit visit) {
    for (const CellPatch& patch : layer.patches)
        for (std::size_t first = 0, end = 0; first < patch.cells.size(); first = std::max(end, first + 1)) {
            const std::size_t row = first / patch.columns;
            const std::size_t row_end = std::min((row + 1) * patch.columns, patch.cells.size());
            for (end = first; end < row_end && (patch.cells[end] & tile_mask) != 0;) ++end;
            const Vec2 cell = patch.origin + Vec2{static_cast<double>(first % patch.columns), static_cast<double>(row)};
            if (end > first)
                visit(Rect{layer.offset.x + cell.x * layer.cell_size.x, layer.offset.y + cell.y * layer.cell_size.y,
                           static_cast<double>(end - first) * layer.cell_size.x, layer.cell_size.y});
        }
}

std::vector<Rect> with_rows_of(std::span<const MapLayer* const> layers, std::vector<Rect> boxes) {
    for (const MapLayer* layer : layers)
        each_row(*layer, [&](const Rect& row) {
            if (boxes.size() < Level::most_shapes) boxes.push_back(row);
        });
    std::erase_if(boxes,
                  [](const Rect& box) { return !(length(box.position()) + length(box.size()) < coordinate_limit); });
    return boxes;
}

} // namespace

Coverage::Coverage(std::span<const MapLayer* const> layers, std::vector<Rect> boxes)
    : grid_(with_rows_of(layers, std::move(boxes))) {}

double Coverage::share_of(const MapLayer& layer) const {
    double all = 0;
    double covered = 0;
    each_row(layer, [&](const Rect& row) {
        for (long column = std::lround(row.width / layer.cell_size.x); column-- > 0; ++all) {
            const Vec2 middle{row.left + (static_cast<double>(column) + 0.5) * layer.cell_size.x, row.center().y};
            bool is_covered = false;
            grid_.visit(Rect::around(middle, {}), [&](std::uint32_t) { is_covered = true; });
            covered += is_covered ? 1 : 0;
        }
    });
    return all > 0 ? covered / all : 1;
}

} // namespace ledge
