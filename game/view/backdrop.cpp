#include "game/view/backdrop.hpp"

#include "game/view/caves.hpp"
#include "game/view/landmarks.hpp"

#include <ledge/motion.hpp>

namespace ledge {
namespace {

/// A layer that scrolls by `factor` of the camera's travel. Its y = 0 is the horizon, and it zooms about the view's
/// centre because it shares the world's scale.
Painter layer(const Look& look, double ground, double factor) {
    const Vec2 center = look.view.center();
    const double lift = std::clamp((ground - center.y) * factor * 0.7, -120.0, 170.0);
    return look.world.local({center.x * (1 - factor), center.y + lift});
}

void paint_sky(const Look& look, const Painter& far) {
    const Rect stage = far.stage().grown(2);
    const Palette& palette = look.palette;
    const double zenith = std::min(-420.0, stage.top);
    far.rect(Rect::between({stage.left, zenith}, {stage.right(), 42}), {palette.sky, palette.horizon});
    far.rect(Rect::between({stage.left, 40}, {stage.right(), stage.bottom()}), palette.horizon);

    if (palette.starlight > 0)
        each_cell(stage.left, stage.right(), 90, [&](int column) {
            each_cell(stage.top, -40, 80, [&](int row) {
                const double pick = scatter(look.seed, column, row);
                const Vec2 at{(column + scatter(look.seed + 1, column, row)) * 90,
                              (row + scatter(look.seed + 2, column, row)) * 80};
                const double glow = palette.starlight * (0.6 + 0.3 * wave(look.time * 0.2 + pick * 9));
                if (pick > 0.94) far.star(at, 5, 4, white.faded(glow));
                else if (pick > 0.3) far.circle(at, 0.6 + pick, white.faded(glow));
            });
        });

    // The view hardly moves in a sprint, so there each region has the sun in a place of its own.
    const double leftwards = look.biome ? 460 * scatter(look.seed, static_cast<int>(*look.biome)) : 0;
    const Vec2 sun{stage.center().x + 270 - leftwards, -190};
    for (const double radius : {104.0, 72.0})
        far.circle(sun, radius, palette.sun.faded(0.16 - 0.1 * palette.starlight));
    for (const double turn : {0.3, 0.36, 0.43})
        far.polygon({sun, sun + heading(turn) * 900, sun + heading(turn + 0.025) * 900},
                    {palette.sun.faded(0.2 - 0.15 * palette.starlight), palette.sun.faded(0)});
    far.circle(sun, 46, palette.sun);
    for (const Vec2 crater : {Vec2{-14, -12}, Vec2{16, 6}, Vec2{-4, 22}})
        far.circle(sun + crater, 11 - crater.y / 4, palette.far_hills.faded(0.16 * palette.starlight));
}

void paint_clouds(const Look& look, const Painter& sky) {
    const Painter drifting = sky.local({-look.time * 5, 0});
    const Rect stage = drifting.stage();
    each_cell(stage.left - 160, stage.right() + 160, 380, [&](int column) {
        each_cell(stage.top - 60, -300, 300, [&](int row) {
            const auto pick = [&](std::uint32_t what) { return scatter(look.seed + 10 + what, column, row); };
            if (pick(0) < (row == -1 ? 0.2 : 0.5)) return;
            const double size = 0.65 + 0.6 * pick(1);
            const Painter cloud = drifting.local({(column + 0.7 * pick(2)) * 380, (row + 0.1 + 0.5 * pick(3)) * 300},
                                                 {pick(4) < 0.5 ? size : -size, size});
            // Opaque, so that its puffs do not show through each other.
            const Color color = mix(look.palette.horizon, look.palette.cloud, 0.5 + 0.5 * pick(1));
            cloud.round_rect({-78, -14, 156, 30}, 15, color);
            cloud.circle({-34, -14}, 24, color);
            cloud.circle({4, -22}, 33, color);
            cloud.circle({42, -9}, 19, color);
        });
    });
}

struct Range {
    double factor; ///< Of the parallax.
    double span;   ///< From a peak to a valley.
    double height;
    double base;
    std::uint32_t seed;
    bool has_landmarks = false;
};

/// Peaks and valleys alternate. The region that lies before a flank decides its shape.
double ridge_at(const Look& look, const Range& range, double x) {
    const double cell = std::floor(x / range.span);
    const auto level = [&](double at) {
        const bool is_peak = std::floor(at / 2) * 2 == at;
        const Biome biome = look.biome_of(at * range.span / range.factor);
        const double tall = biome == Biome::peaks || biome == Biome::caverns ? 1.35 : biome == Biome::meadow ? 0.8 : 1;
        return tall * (is_peak ? 0.55 + 0.45 * scatter(range.seed, at) : 0.35 * scatter(range.seed, at));
    };
    double share = x / range.span - cell;
    const Biome biome = look.biome_of((cell + 0.5) * range.span / range.factor);
    if (biome == Biome::canyon) share = smoothstep(share * 3 - 1) * 0.8 + share * 0.2;
    else if (biome == Biome::peaks || biome == Biome::caverns) share += 0.05 * wave(share * 2);
    else share = smoothstep(share);
    return range.base - range.height * mix(level(cell), level(cell + 1), share);
}

void paint_range(const Look& look, const Painter& hills, const Range& range, Color color, bool wooded) {
    const Rect stage = hills.stage().grown(2);
    const auto ridge = [&](double x) { return ridge_at(look, range, x); };
    if (range.has_landmarks)
        each_cell(stage.left - 900, stage.right(), 900, [&](int cell) {
            const double x = (cell + 0.3 + 0.4 * scatter(range.seed, cell)) * 900;
            const double size = 1.4 + 0.6 * scatter(range.seed + 3, cell);
            paint_landmark(hills.local({x, ridge(x)}, {size, size}), look.biome_of(x / range.factor),
                           mix(color, look.palette.far_hills, 0.2), look.palette);
        });
    if (wooded)
        each_cell(stage.left - 20, stage.right() + 20, 26, [&](int cell) {
            const double x = cell * 26.0;
            const Biome biome = look.biome_of(x / range.factor);
            const double pick = scatter(range.seed + 1, cell) * scatter(range.seed + 2, std::floor(cell / 5.0));
            const Vec2 foot{x, ridge(x) + 8};
            if (biome == Biome::meadow && pick > 0.36) hills.circle(foot - Vec2{0, 10}, 8 + 12 * pick, color);
            if ((biome == Biome::forest && pick > 0.06) || (biome == Biome::night && pick > 0.3))
                hills.polygon({foot - Vec2{14, 0}, foot - Vec2{0, 40 + 44 * pick}, foot + Vec2{14, 0}}, color);
        });
    // The haze ends at a fixed depth, so that the hills keep their colour as the view climbs.
    const double hazy = range.base + 150;
    const Color haze = mix(color, look.palette.horizon, wooded ? 0.22 : 0.5);
    hills.band(stage.left, stage.right(), range.span / 12, ridge, [&](double) { return hazy; }, color);
    hills.rect(Rect::between({stage.left, range.base}, {stage.right(), hazy}), {color, haze});
    hills.rect(Rect::between({stage.left, hazy - 2},
                             {stage.right(), wooded ? stage.bottom() : std::min(stage.bottom(), 400.0)}),
               haze);
}

} // namespace

void paint_backdrop(const Look& look, double ground) {
    if (look.options.high_contrast) {
        look.world.rect(look.world.stage().grown(2), look.palette.sky);
        return;
    }
    if (look.biome == Biome::caverns) {
        paint_cave(look, {look.view.grown(2 * Cave::mouth_reach)});
    } else {
        paint_sky(look, layer(look, ground, 0.02));
        paint_clouds(look, layer(look, ground, 0.08));
        paint_range(look, layer(look, ground, 0.15), {0.15, 190, 150, 10, look.seed + 20}, look.palette.far_hills,
                    false);
    }
    paint_range(look, layer(look, ground, 0.3), {0.3, 250, 110, 76, look.seed + 30, true}, look.palette.near_hills,
                true);
    // A sprint's chasms lay the foot of the hills open, so it has a third range there.
    if (look.biome)
        paint_range(look, layer(look, ground, 0.45), {0.45, 170, 90, 170, look.seed + 50},
                    mix(look.palette.near_hills, mix(look.palette.leaves, look.palette.cave, 0.5), 0.2), true);
}

} // namespace ledge
