#include "game/view/landmarks.hpp"

#include "game/view/sketch.hpp"

#include <ledge/motion.hpp>

namespace ledge {
namespace {

// clang-format off
constexpr auto windmill = std::to_array<Stroke>({
    {0, 20, 20, 0, -56, 10}, {0, -55, 14, 0, -74, 0}, {0, -20, 3, 0, -30, 3, 2}, {0, -60, 1, 36, -86, 7, 1},
    {0, -60, 1, -36, -34, 7, 1}, {0, -60, 1, -26, -96, 7, 1}, {0, -60, 1, 26, -24, 7, 1}, {0, -60, 3, 0, -60, 3}});
constexpr auto great_tree = std::to_array<Stroke>({
    {0, 20, 22, 0, -20, 10}, {0, -18, 10, 0, -80, 7}, {0, -40, 5, -34, -76, 3}, {0, -50, 5, 36, -80, 3},
    {-42, -84, 24, -42, -84, 24}, {42, -88, 26, 42, -88, 26}, {0, -102, 34, 0, -102, 34}, {12, -112, 16, 12, -112, 16, 1},
    {0, -26, 3, 0, -36, 2, 2}});
constexpr auto rock_arch = std::to_array<Stroke>({
    {-46, 20, 20, -36, -62, 10}, {48, 20, 22, 38, -58, 11}, {-44, -58, 10, 2, -74, 7}, {-2, -74, 7, 47, -55, 10},
    {-24, -76, 2, 20, -78, 2, 1}, {84, 20, 10, 84, -40, 5}, {84, -45, 8, 84, -45, 8}});
constexpr auto great_crystals = std::to_array<Stroke>({
    {0, 20, 12, 4, -76, 16}, {4, -75, 16, 6, -108, 0, 1}, {-14, 20, 8, -42, -44, 11}, {-42, -43, 11, -52, -66, 0, 1},
    {16, 20, 7, 48, -30, 10}, {48, -29, 10, 60, -48, 0, 1}, {4, -10, 1, 6, -70, 3, 2}});
constexpr auto watchtower = std::to_array<Stroke>({
    {0, 20, 16, 0, -66, 12}, {0, -64, 18, 0, -78, 18}, {0, -77, 21, 0, -102, 0, 1}, {0, -100, 1, 0, -120, 1},
    {0, -115, 4, 16, -114, 0, 2}, {0, -40, 3, 0, -52, 3, 2}, {26, 20, 14, 26, -20, 14}, {26, -19, 17, 26, -36, 0, 1}});
constexpr auto castle = std::to_array<Stroke>({
    {0, 20, 46, 0, -30, 46}, {-42, 20, 11, -42, -58, 11}, {-42, -57, 15, -42, -86, 0, 1}, {42, 20, 11, 42, -50, 11},
    {42, -49, 15, 42, -76, 0, 1}, {0, -28, 15, 0, -80, 14}, {0, -79, 19, 0, -120, 0, 1}, {0, -54, 3, 0, -66, 3, 2},
    {-42, -36, 2, -42, -45, 2, 2}, {42, -28, 2, 42, -37, 2, 2}});

// Round, since whatever is pointed reads as a hazard.
constexpr auto bush = std::to_array<Stroke>({
    {0, -20, 32, 0, -20, 32}, {-38, -6, 26, -38, -6, 26}, {36, -4, 24, 36, -4, 24}, {-68, 4, 16, -68, 4, 16}, {62, 6, 14, 62, 6, 14}});
constexpr auto boulders = std::to_array<Stroke>({{-30, 8, 44, -24, -44, 18}, {26, 8, 34, 30, -24, 16}, {66, 8, 18, 68, -12, 10}});
// clang-format on

} // namespace

void paint_landmark(const Painter& painter, Biome biome, Color color, const Palette& palette) {
    constexpr std::array<std::span<const Stroke>, 6> by_biome{windmill,       great_tree, rock_arch,
                                                              great_crystals, watchtower, castle};
    paint_sketch(painter, by_biome[static_cast<std::size_t>(biome)],
                 {color, mix(color, palette.horizon, 0.3), mix(color, palette.sun, 0.8)});
}

void paint_foreground(const Look& look, double feet) {
    if (look.options.high_contrast) return;
    const Painter near = look.world.local({look.view.center().x * -0.4, look.view.bottom()});
    const Color color = look.palette.depths.faded(smoothstep((look.view.bottom() - feet - 130) / 50));
    const Biome biome = biome_at(look.view.center().x);
    const bool is_green = biome == Biome::meadow || biome == Biome::forest || biome == Biome::night;
    each_cell(near.stage().left - 200, near.stage().right() + 100, 190, [&](int cell) {
        const double pick = scatter(look.seed + 40, cell);
        const Painter p = near.local({(cell + pick) * 190, 0}, {cell % 2 == 0 ? pick + 0.3 : -pick - 0.3, pick + 0.2});
        if (pick > 0.35) paint_sketch(p, is_green ? std::span<const Stroke>(bush) : boulders, {color});
    });
}

} // namespace ledge
