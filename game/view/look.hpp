// What every part of the scene needs to know to paint itself in this frame.
#pragma once

#include "game/view/painter.hpp"
#include "game/view/palette.hpp"

#include <optional>

namespace ledge {

struct ViewOptions {
    bool high_contrast = false;
    bool reduced_motion = false;
    bool shake = true;
};

struct Look {
    Painter world; ///< In world units.
    Rect view;     ///< All of the world that shows.
    Palette palette;
    ViewOptions options;
    std::uint32_t seed; ///< Of the scenery.
    double time;        ///< For idle movement. It stands still under reduced motion.
    /// Of the whole backdrop, in a sprint. Other levels have their regions side by side.
    std::optional<Biome> biome{};

    Biome biome_of(double x) const { return biome ? *biome : biome_at(x); }
};

/// Calls `visit(cell)` for each whole `cell` whose span of `size` meets the range from `low` to `high`.
template <typename Visit> void each_cell(double low, double high, double size, Visit visit) {
    const auto last = static_cast<int>(std::floor(high / size));
    for (auto cell = static_cast<int>(std::floor(low / size)); cell <= last; ++cell) visit(cell);
}

/// Calls `visit(place, pick)` for one scattered place in each cell of this size that may show and lies in `area`.
template <typename Visit> void scatter_over(const Look& look, const Rect& area, Vec2 cell, Visit visit) {
    const Rect view = look.view.grown(64);
    each_cell(std::max(area.left, view.left), std::min(area.right(), view.right()), cell.x, [&](int column) {
        each_cell(std::max(area.top, view.top), std::min(area.bottom(), view.bottom()), cell.y, [&](int row) {
            const Vec2 at{(column + 0.8 * scatter(look.seed + 4, column, row)) * cell.x,
                          (row + 0.7 * scatter(look.seed + 5, column, row)) * cell.y};
            if (area.contains(at)) visit(at, scatter(look.seed + 3, column, row));
        });
    });
}

/// Calls `visit(middle, size)` for equal parts of about `size` between `low` and `high`, as far as they may show.
template <typename Visit>
void divide(double low, double high, double size, double view_low, double view_high, Visit visit) {
    const double count = std::max(std::floor((high - low) / size + 0.5), 1.0);
    const double each = (high - low) / count;
    if (each <= 0) return;
    each_cell(std::max(view_low - low, 0.0), std::min(view_high, high - each / 2) - low, each,
              [&](int i) { visit(low + (i + 0.5) * each, each); });
}

} // namespace ledge
