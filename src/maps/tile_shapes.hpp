// Where a tile lies, and what of it collides.
#pragma once

#include "src/maps/roles.hpp"

namespace ledge {

/// For the cell at this column and row, in the editor's pixels.
Rect cell_box(const MapLayer& layer, const TileKind& tile, std::uint32_t cell, Vec2 place);
/// In shares of its size: the slope that the finding gives it, or else its own. None if it is a whole box, or no shape.
std::vector<Contour> shapes_of(const TileKind& tile, const Finding& finding, Vec2 cell_size);
Contour placed_in(const Rect& box, Contour shares, std::uint32_t cell);
bool is_box(const Contour& shape);

} // namespace ledge
