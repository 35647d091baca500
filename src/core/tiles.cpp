#include <ledge/tiles.hpp>

namespace ledge {
namespace {

bool is_plain_box(const Collider& kind) { return kind.top == Slant{} && kind.bottom == Slant{}; }

// A climber lines up with a ladder's middle, so two that stand side by side must stay two.
bool joins_sideways(const Collider& kind, Vec2 tile_size) {
    return is_plain_box(kind) && kind.box.width == tile_size.x && kind.surface != Surface::ladder;
}

// Each of several stacked platforms has a top of its own.
bool joins_downwards(const Collider& kind, Vec2 tile_size) {
    return is_plain_box(kind) && kind.box.height == tile_size.y && kind.surface != Surface::one_way;
}

/// Like tiles side by side.
struct Stretch {
    std::size_t row = 0;
    std::size_t length = 0;
    std::uint16_t cell = 0;
    std::size_t collider = 0;
};

} // namespace

std::vector<Collider> colliders_of(const TileGrid& grid, std::size_t most) {
    std::vector<Collider> colliders;
    const Vec2 size = grid.tile_size;
    // For each column, the last stretch that began there. The same stretch in the next row makes its collider taller.
    std::vector<Stretch> above(grid.columns);
    for (std::size_t row = 0; grid.columns > 0 && row < grid.cells.size() / grid.columns; ++row) {
        const auto cells = grid.cells.subspan(row * grid.columns, grid.columns);
        for (std::size_t column = 0, length = 1; column < cells.size(); column += length) {
            const std::uint16_t cell = cells[column];
            length = 1;
            if (cell == 0 || cell > grid.kinds.size()) continue;
            Collider collider = grid.kinds[cell - 1U];
            if (joins_sideways(collider, size))
                while (column + length < cells.size() && cells[column + length] == cell) ++length;

            Stretch& last = above[column];
            if (last.cell == cell && last.length == length && last.row + 1 == row && joins_downwards(collider, size)) {
                colliders[last.collider].box.height += size.y;
                last.row = row;
                continue;
            }
            if (colliders.size() == most) return colliders;
            last = {row, length, cell, colliders.size()};
            collider.box = collider.box.moved(
                grid.origin + Vec2{static_cast<double>(column) * size.x, static_cast<double>(row) * size.y});
            collider.box.width += static_cast<double>(length - 1) * size.x;
            colliders.push_back(collider);
        }
    }
    return colliders;
}

} // namespace ledge
