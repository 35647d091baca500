// Where a tile lies, and what part of a tile or an object counts.
#pragma once

#include "src/maps/roles/finding.hpp"

namespace ledge {

/// For the cell at this column and row, in the editor's pixels.
Rect cell_box(const MapLayer& layer, const TileKind& tile, std::uint32_t cell, Vec2 place);
/// In shares of its size: the box or the slope that the finding gives it, or else its own shapes. None if all of it
/// counts.
std::vector<Contour> shapes_of(const TileKind& tile, const Finding& finding, Vec2 cell_size);
Contour placed_in(const Rect& box, Contour shares, std::uint32_t cell);
/// The box that the finding gives it, turned and flipped as the object is. Otherwise all of it.
Contour part_that_counts(const MapObject& object, const Finding& finding);
bool gives_wall_jump(const Finding& finding);
bool is_box(const Contour& shape);

} // namespace ledge
