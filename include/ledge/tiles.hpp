// Makes the colliders of a grid of tiles.
#pragma once

#include <ledge/collider.hpp>

#include <span>

namespace ledge {

struct TileGrid {
    /// Row by row from the top left. 0 is empty, 1 is the first of `kinds`, and so on. One past the last is empty too.
    std::span<const std::uint16_t> cells{};
    std::size_t columns = 0;
    Vec2 tile_size{32, 32};
    Vec2 origin{}; ///< The grid's top left corner.
    /// The collider of each kind of tile, measured from the top left corner of its cell.
    std::span<const Collider> kinds{};
};

/// Like tiles that fill their cells and lie side by side become one collider. It gives up after `most` of them.
std::vector<Collider> colliders_of(const TileGrid& grid, std::size_t most = SIZE_MAX);

} // namespace ledge
