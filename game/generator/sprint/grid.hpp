// The measures that all of a sprint's rooms share. Heights that are called `rise` count upwards.
#pragma once

#include <ledge/geometry.hpp>

namespace ledge::sprint {

/// Heights are multiples of a tile, and most widths of half a tile.
inline constexpr double tile = 32;
inline constexpr double half_tile = tile / 2;
inline constexpr double quarter_tile = tile / 4;
inline constexpr Vec2 room_size{36 * tile, 24 * tile};
/// How far a room with nothing below it goes on out of sight, so that its pits look bottomless.
inline constexpr double cellar_depth = 4.5 * tile;
/// The same above a room that is open to the sky.
inline constexpr double attic_height = 6 * tile;

inline double round_down(double length, double unit) { return std::floor(length / unit) * unit; }
inline double round_to(double length, double unit) { return round_down(length + unit / 2, unit); }

/// The right edge for a `direction` of 1, and the left edge for -1.
inline double edge_of(const Rect& box, int direction) { return direction > 0 ? box.right() : box.left; }
/// From the far edge of one box to the near edge of the next.
inline double gap_between(const Rect& from, const Rect& to, int direction) {
    return direction * (edge_of(to, -direction) - edge_of(from, direction));
}
/// The box between two places, which may be given in either order.
inline Rect box_between(double x, double other_x, double top, double height) {
    return {std::min(x, other_x), top, std::abs(other_x - x), height};
}

} // namespace ledge::sprint
