// A frame as plain data. This is all that a host must be able to paint.
#pragma once

#include <cstdint>
#include <vector>

namespace ledge {

struct Color {
    std::uint8_t r = 0, g = 0, b = 0, a = 255;

    friend constexpr bool operator==(Color, Color) = default;

    /// With its opacity multiplied by `share`.
    Color faded(double share) const;
};

constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
            static_cast<std::uint8_t>(hex)};
}
Color mix(Color from, Color to, double share);

/// In pixels of the stage.
struct Point {
    float x, y;
};

/// The web host reads these as five 32-bit words.
struct Figure {
    enum class Kind : std::uint32_t { // NOLINT(performance-enum-size)
        convex,                       ///< A polygon that can be cut into a fan about its first point.
        band,  ///< A polygon: one edge from end to end, then as many points back along the opposite edge.
        glyph, ///< Two points: the pen, and (size, 0). `count` is the `Glyph`.
    };

    Kind kind;
    std::uint32_t first; ///< Index into the points.
    std::uint32_t count;
    Color top, bottom; ///< A gradient from the figure's highest point to its lowest.
};

/// Painted in order, with smooth edges.
struct DrawList {
    std::vector<Figure> figures;
    std::vector<Point> points;
};

} // namespace ledge
