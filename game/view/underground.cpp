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

Color masonry_color(const Palette& palette) { return mix(rgb(0x7C8296), palette.soil, 0.3); }

void paint_masonry(const Look& look, const Collider& solid) {
    constexpr Vec2 block{64, 32};
    const Rect area = Rect::between(
        look.view.nearest(solid.box.position() + Vec2{0, solid.top.left + solid.top.right}),
        look.view.nearest(solid.box.position() + solid.box.size() - Vec2{0, solid.bottom.left + solid.bottom.right}));
    if (area.height <= 0) return;
    const Color stone = masonry_color(look.palette);
    each_cell(area.top, area.bottom(), block.y, [&](int row) {
        const double shift = row % 2 == 0 ? 0 : block.x / 2;
        each_cell(area.left - shift, area.right() - shift, block.x, [&](int column) {
            const Vec2 corner{column * block.x + shift, row * block.y};
            look.world.rect(Rect::between(area.nearest(corner + Vec2{1, 1}), area.nearest(corner + block - Vec2{1, 1})),
                            mix(stone, look.palette.depths, 0.1 + 0.2 * scatter(look.seed, column, row)));
        });
    });
}

void paint_roots(const Look& look, const OpenEdge& edge) {
    const bool hangs = edge.side == OpenEdge::Side::bottom;
    if (edge.depth < 48 || (edge.is_smooth && !hangs)) return;
    const Color color =
        hangs ? mix(look.palette.leaves, look.palette.cave, 0.2) : mix(look.palette.soil, look.palette.depths, 0.45);
    each_cell(std::max(edge.from.x, look.view.left - 32), std::min(edge.to.x, look.view.right() + 32), 52,
              [&](int cell) {
                  const double pick = scatter(look.seed + 7, cell, edge.from.y);
                  const Vec2 from{(cell + pick) * 52, edge.y_at((cell + pick) * 52) + (hangs ? 0 : 10)};
                  if (pick < 0.45 || from.x < edge.from.x + 16 || from.x > edge.to.x - 16) return;
                  const double length = (hangs ? 64 : 38) * pick;
                  const Vec2 bend = from + Vec2{5 * wave(pick * 9), length / 2};
                  const Vec2 tip = from + Vec2{4 * wave(pick * 17 + (hangs ? look.time * 0.2 : 0)), length};
                  look.world.line(from, bend, hangs ? 2 : 3, color);
                  look.world.line(bend, tip, 1.8, color);
                  if (!hangs) return;
                  for (const Vec2 leaf :
                       {mix(from, bend, 0.5) + Vec2{3, 0}, bend - Vec2{3, 0}, mix(bend, tip, 0.5) + Vec2{3, 0}, tip})
                      look.world.ellipse(leaf, {3.6, 2.6}, color);
              });
}

} // namespace ledge
