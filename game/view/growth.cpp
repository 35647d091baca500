#include "game/view/growth.hpp"

#include "game/view/sprint_regions.hpp"

namespace ledge {
namespace {

struct Shades {
    Color leaves, lit, trunk;
};

void paint_oak(const Painter& p, const Shades& c) {
    p.polygon({{-7, 8}, {-4, -62}, {4, -62}, {7, 8}}, c.trunk);
    p.circle({-24, -66}, 23, c.leaves);
    p.circle({25, -68}, 21, c.leaves);
    p.circle({0, -86}, 32, c.leaves);
    p.circle({10, -96}, 17, c.lit);
}

void paint_pine(const Painter& p, const Shades& c, Color tips) {
    p.rect({-5, -30, 10, 38}, c.trunk);
    for (int tier = 0; tier < 3; ++tier) {
        const double width = 38 - 9 * tier;
        const double y = -24 - 32 * tier;
        p.polygon({{-width, y}, {0, y - 60}, {width, y}}, c.leaves);
        p.polygon({{0, y - 60}, {width, y}, {width * 0.45, y}}, tips);
    }
}

void paint_cactus(const Painter& p, const Shades& c) {
    for (const Vec2 elbow : {Vec2{-20, -30}, Vec2{19, -42}}) {
        p.stroke({0, elbow.y}, elbow, 11, c.leaves);
        p.stroke(elbow, elbow - Vec2{0, 20}, 11, c.leaves);
    }
    p.stroke({0, 4}, {0, -72}, 17, c.leaves);
    p.stroke({3, -8}, {3, -70}, 3, c.lit);
}

void paint_crystals(const Painter& p, const Shades& c) {
    for (const double lean : {-0.07, 0.06, -0.005}) {
        const double size = 1 - 6 * std::abs(lean);
        const Painter shard = p.local({lean * 150, 6}, {size, size}, lean);
        shard.polygon({{-10, 0}, {-15, -66}, {0, -92}, {15, -66}, {10, 0}}, c.leaves);
        shard.polygon({{2, 0}, {0, -92}, {15, -66}, {10, 0}}, c.lit);
    }
}

void paint_lantern_tree(const Painter& p, const Shades& c, Color glow) {
    paint_oak(p, c);
    for (const Vec2 lantern : {Vec2{-26, -60}, Vec2{-4, -88}, Vec2{24, -66}}) {
        p.circle(lantern, 7, glow.faded(0.18));
        p.circle(lantern, 2.5, glow.faded(0.8));
    }
}

void paint_tuft(const Painter& p, double sway, Color color) {
    for (const double blade : {-1.0, 0.0, 1.0})
        p.polygon({{blade * 3 - 2.2, 2}, {blade * 6 + sway, -11 + 3.5 * std::abs(blade)}, {blade * 3 + 2.2, 2}}, color);
}

/// Calls `plant(foot, pick)` at scattered places on `ground`, no nearer to its ends than `inset`.
template <typename Plant>
void sow(const Look& look, const OpenEdge& ground, double spacing, double inset, Plant plant) {
    const auto seed = look.seed + static_cast<std::uint32_t>(spacing);
    each_cell(std::max(ground.from.x, look.view.left - 80), std::min(ground.to.x, look.view.right() + 80), spacing,
              [&](int cell) {
                  const double x = (cell + 0.8 * scatter(seed, cell)) * spacing;
                  if (x > ground.from.x + inset && x < ground.to.x - inset)
                      plant(Vec2{x, ground.y_at(x)}, scatter(seed + 1, cell, ground.from.y));
              });
}

} // namespace

void paint_tall_growth(const Look& look, const OpenEdge& ground, const Course& course, const Grid& caves) {
    const World& world = course.world();
    const Palette& palette = look.palette;
    const Color leaves = mix(palette.leaves, palette.near_hills, 0.25);
    const Shades shades{leaves, mix(leaves, palette.horizon, 0.22), mix(palette.soil, palette.near_hills, 0.45)};
    sow(look, ground, 130, 34, [&](Vec2 foot, double pick) {
        const Biome biome = biome_in(course.level(), foot);
        const double size = 0.75 + 0.6 * scatter(look.seed, foot.x);
        const Painter p = look.world.local(foot, {size, size}, 0.002 * wave(look.time * 0.25 + pick * 7));
        const Rect room = Rect::standing_on(foot - Vec2{0, 30}, Vec2{50, 110} * size);
        if (world.overlaps(Rect::standing_on(foot - Vec2{0, 8}, {4, 8})) || world.overlaps(room, Surface::water) ||
            world.overlaps(Rect::standing_on(foot, {120, 20}), Surface::hazard) ||
            world.overlaps(Rect::standing_on(foot, {120, 20}), Surface::spring))
            return;
        bool is_in_cave = false;
        caves.visit(room, [&](std::uint32_t) { is_in_cave = true; });
        if (is_in_cave && biome != Biome::caverns) return;
        if (pick > (biome == Biome::forest ? 0.75 : 0.42) || ground.depth < 40 || world.overlaps(room) ||
            world.overlaps(room, Surface::one_way)) {
            if (pick < 0.7 || ground.from.y != ground.to.y) return;
            for (const Vec2 puff : {Vec2{-13, -3}, Vec2{13, -2}, Vec2{0, -8}})
                p.circle(puff, 9 - puff.y * 0.6, biome == Biome::canyon ? shades.trunk : leaves);
            return;
        }
        switch (biome) {
        case Biome::meadow: paint_oak(p, shades); break;
        case Biome::forest: paint_pine(p.local({}, {1.1, 1.25}), shades, shades.lit); break;
        case Biome::canyon: paint_cactus(p, shades); break;
        case Biome::caverns: paint_crystals(p, shades); break;
        case Biome::peaks: paint_pine(p, shades, mix(leaves, white, 0.6)); break;
        case Biome::night: paint_lantern_tree(p, shades, palette.bloom); break;
        }
    });
}

void paint_low_growth(const Look& look, const OpenEdge& ground, const Course& course) {
    const Palette& palette = look.palette;
    sow(look, ground, 36, 8, [&](Vec2 foot, double pick) {
        const Painter p = look.world.local(foot);
        const Biome biome = biome_in(course.level(), foot);
        const double sway = 1.5 * wave(look.time * 0.4 + foot.x / 300);
        if (pick < 0.42) return;
        if (biome == Biome::peaks) {
            if (pick > 0.7) p.ellipse({0, 1}, {16 * pick, 5}, palette.turf_light);
        } else if (pick < 0.8) {
            if (biome != Biome::canyon || pick < 0.55) paint_tuft(p, sway, palette.turf);
        } else if (biome == Biome::canyon) {
            p.ellipse({0, 0}, {7, 5}, mix(palette.soil, palette.turf, 0.5));
        } else if (biome == Biome::forest || biome == Biome::caverns) {
            p.rect({-1.5, -8, 3, 10}, mix(palette.bloom, white, 0.7));
            p.ellipse({0, -9}, {6, 3.6}, palette.bloom);
        } else {
            p.line({0, 2}, {sway, -12}, 1.6, palette.turf);
            p.circle({sway, -13}, 3.8, palette.bloom);
            p.circle({sway, -13}, 1.5, rgb(0xF29B38));
        }
    });
}

} // namespace ledge
