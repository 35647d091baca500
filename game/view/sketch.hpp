// Scenery as data: a few tapering strokes in three shades.
#pragma once

#include "game/view/painter.hpp"

namespace ledge {

/// From one point to another, each with a half width. Where the two are the same, it is a disc. y points down.
struct Stroke {
    std::int8_t x, y, width, to_x, to_y, to_width;
    std::uint8_t shade = 0;
};

inline void paint_sketch(const Painter& p, std::span<const Stroke> strokes, const std::array<Color, 3>& shades) {
    for (const Stroke& s : strokes) {
        const Vec2 from{1.0 * s.x, 1.0 * s.y};
        const Vec2 to{1.0 * s.to_x, 1.0 * s.to_y};
        const Vec2 across = Vec2{from.y - to.y, to.x - from.x} / std::max(length(to - from), 1.0);
        if (from == to) p.circle(from, s.width, shades[s.shade]);
        else
            p.polygon(
                {from - across * s.width, from + across * s.width, to + across * s.to_width, to - across * s.to_width},
                shades[s.shade]);
    }
}

} // namespace ledge
