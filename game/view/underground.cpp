#include "game/view/underground.hpp"

#include "game/view/sketch.hpp"

namespace ledge {
namespace {

// clang-format off
constexpr auto buried_arch = std::to_array<Stroke>({
    {-22, 24, 6, -22, -10, 6}, {22, 24, 6, 22, -2, 6}, {-30, -16, 4, 8, -20, 4}, {-32, 28, 3, 34, 28, 3}});
constexpr auto buried_bones = std::to_array<Stroke>({
    {-26, 2, 2, 18, 0, 2}, {-14, -9, 1, -16, 13, 1}, {-4, -13, 1, -6, 15, 1}, {6, -14, 1, 4, 14, 1}, {16, 0, 11, 34, 0, 2},
    {-24, 2, 1, -36, 3, 10}});
// clang-format on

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

Color cave_color(const Palette& palette) {
    return mix(mix(mix(palette.soil, palette.near_hills, 0.3), palette.depths, 0.74),
               mix(palette.near_hills, palette.far_hills, 0.3), std::min(2 * palette.starlight, 1.0));
}

} // namespace

void paint_soil_depth(const Look& look, const Collider& solid) {
    const Palette& palette = look.palette;
    const Color light = mix(palette.soil, palette.turf_light, 0.15);
    const Color dark = mix(palette.soil, palette.depths, 0.3);
    const Rect& box = solid.box;
    const double left = std::max(box.left, look.view.left);
    const double right = std::min(box.right(), look.view.right());
    // Strata run on through every solid, so the seams between those do not show.
    each_cell(std::max(box.top, look.view.top) - 70, std::min(box.bottom(), look.view.bottom()) + 16, 84, [&](int row) {
        const double pick = scatter(look.seed + 6, row);
        const auto edge = [&](double depth) {
            return [&, depth](double x) {
                return std::min(
                    std::max(row * 84 + depth + 9 * wave(x / 610 + pick) + 3 * wave(x / 190 + depth), solid.top_at(x)),
                    solid.bottom_at(x));
            };
        };
        if (left < right)
            look.world.band(left, right, 32, edge(0), edge(14 + 34 * pick),
                            mix(palette.soil, row % 2 == 0 ? dark : light, 0.5));
    });
    scatter_over(look, box.grown(-16), {84, 64}, [&](Vec2 at, double pick) {
        const bool is_ruin = pick > 0.965 && box.grown(-44).contains(at);
        if (pick < 0.55 || at.y < solid.top_at(at.x) + (is_ruin ? 64 : 26) ||
            at.y > solid.bottom_at(at.x) - (is_ruin ? 44 : 18))
            return;
        if (is_ruin)
            paint_sketch(look.world.local(at, {1, 1}, 4 * pick - 3.93),
                         pick > 0.982 ? std::span<const Stroke>(buried_arch) : buried_bones, {mix(light, white, 0.1)});
        else look.world.ellipse(at, Vec2{20, 11} * (pick - 0.3), pick < 0.7 ? light : dark);
    });
}

void paint_roots(const Look& look, const OpenEdge& edge) {
    const bool hangs = edge.side == OpenEdge::Side::bottom;
    if (edge.depth < 48) return;
    const Color color = hangs ? mix(look.palette.leaves, cave_color(look.palette), 0.45)
                              : mix(look.palette.soil, look.palette.depths, 0.45);
    each_cell(std::max(edge.from.x, look.view.left - 32), std::min(edge.to.x, look.view.right() + 32), 52,
              [&](int cell) {
                  const double pick = scatter(look.seed + 7, cell, edge.from.y);
                  const Vec2 from{(cell + pick) * 52, edge.y_at((cell + pick) * 52) + (hangs ? 0 : 10)};
                  if (pick < 0.45 || from.x < edge.from.x + 16 || from.x > edge.to.x - 16) return;
                  const Vec2 bend = from + Vec2{5 * wave(pick * 9), 20 * pick};
                  look.world.line(from, bend, 3, color);
                  look.world.line(bend, from + Vec2{4 * wave(pick * 17 + (hangs ? look.time * 0.2 : 0)), 38 * pick},
                                  1.8, color);
              });
}

void paint_cave_wall(const Look& look, const Rect& wall) {
    const Rect view = look.view.grown(8);
    const Rect part = Rect::between(view.nearest(wall.position()), view.nearest(wall.position() + wall.size()));
    look.world.rect(part.grown(look.world.pixel(), 0), cave_color(look.palette));
}

void paint_cave_lights(const Look& look, const Rect& wall) {
    const Palette& palette = look.palette;
    const Color glow = palette.starlight > 0.3 ? palette.bloom : rgb(0xFFC46B);
    scatter_over(look, wall.grown(-12), {72, 72}, [&](Vec2 at, double pick) {
        if (pick > 0.5)
            look.world.round_rect(Rect::around(at, {24, 12}), 4,
                                  mix(cave_color(palette), pick > 0.75 ? palette.soil : palette.depths, 0.22));
        if (pick > 0.07) return;
        for (const double radius : {64.0, 40.0, 20.0})
            look.world.circle(at, radius + 2 * wave(look.time * 0.5 + 40 * pick), glow.faded(0.06));
        look.world.ellipse(at, {2.5, 4}, glow.faded(0.8));
    });
}

} // namespace ledge
