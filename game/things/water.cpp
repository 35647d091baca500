// Water, with a rippling surface, shafts of light, bubbles, and weed on its bed.
#include "game/things/looks.hpp"

namespace ledge {
namespace {

constexpr std::array water_sound{Note{Timbre::noise, 92, -20, 0.3F, 0.26F},
                                 Note{Timbre::pure, 64, 14, 0.1F, 0.14F, 0.05F},
                                 Note{Timbre::pure, 70, 12, 0.08F, 0.1F, 0.15F}};

/// Water grows no darker below this depth.
constexpr double darkest_depth = 160;

/// How far below the surface the top of this box of water lies. A map may stack several to make one pool.
double depth_of_top(const ThingView& water) {
    double depth = 0;
    while (depth < darkest_depth &&
           water.course.world().overlaps(Rect::around({water.box.center().x, water.box.top - depth - 1}, {1, 1}),
                                         Surface::water))
        depth += 8;
    return depth;
}

double ripple(const Look& look, double x) {
    return 2.5 + 1.5 * wave(x / 72 - look.time * 0.5) + wave(x / 130 + look.time * 0.3);
}

// Behind the ground and all that swims, so that coins and enemies keep their colours.
void paint_depths(const Look& look, const ThingView& water) {
    if (look.options.high_contrast) return;
    const Rect& box = water.box;
    const Painter& p = look.world;
    const double sunk = depth_of_top(water);
    const double left = std::max(box.left, look.view.left - 64);
    const double right = std::min(box.right(), look.view.right() + 64);
    const Color shallow = mix(rgb(0x45C4DE), look.palette.sky, 0.25);
    const Color deep = mix(rgb(0x12408F), look.palette.cave, 0.3);
    const auto color_at = [&](double depth) { return mix(shallow, deep, std::min(depth / darkest_depth, 1.0)); };
    p.rect(Rect::between({left, box.top + (sunk == 0 ? 4 : 0)}, {right, box.bottom()}).grown(p.pixel()),
           {color_at(sunk), color_at(sunk + box.height)});
    each_cell(left, right, 44, [&](int column) {
        const double pick = scatter(look.seed, column, box.top);
        const double x = (column + pick) * 44;
        const double sway = wave(look.time * 0.25 + 5 * pick);
        if (x < box.left + 12 || x > box.right() - 12) return;
        // Shafts of light slant down from the surface, and weed grows on the bed.
        const Vec2 top{x, box.top + 4};
        const Vec2 end{std::max(x - 30 + 6 * sway, box.left + 12), box.top + box.height * (0.5 + 0.5 * pick)};
        if (sunk == 0)
            p.polygon({top - Vec2{8 * pick, 0}, top + Vec2{4, 0}, end + Vec2{12, 0}, end - Vec2{12, 0}},
                      {white.faded(0.2 + 0.1 * sway), white.faded(0)});
        if (!water.course.world().overlaps({x, box.bottom(), 1, 2})) return;
        const double height = std::min(24 + 50 * pick, box.height / 2);
        const auto side = [&](double way) {
            return [&, way](double up) {
                return 4 * wave(up / 50 + look.time * 0.3 + pick) * up / height + way * 4 * (1 + up / height);
            };
        };
        p.local({x, box.bottom()})
            .transposed()
            .band(-height, 0, 6, side(-1), side(1), mix(rgb(0x3FC79A), deep, 0.6 - 0.4 * pick));
        p.ellipse({x, box.bottom()}, {12, 3 + 5 * scatter(look.seed, x)}, mix(rgb(0xE2CBA4), deep, 0.35));
    });
}

void paint_water(const Look& look, const ThingView& water) {
    const Rect& box = water.box;
    const World& world = water.course.world();
    const double left = std::max(box.left, look.view.left - 8);
    const double right = std::min(box.right(), look.view.right() + 8);
    const bool has_surface = depth_of_top(water) == 0;
    const auto surface = [&](double x) { return box.top + (has_surface ? ripple(look, x) : 0); };
    const auto paint_down_to = [&](double from, double to, double depth, Fill fill) {
        look.world.band(
            from, to, 8, surface, [&](double x) { return std::min(surface(x) + depth, box.bottom()); }, fill);
    };
    paint_down_to(left, right, box.height, rgb(0x2F9BE8).faded(look.options.high_contrast ? 0.3 : 0.18));
    if (has_surface && !world.overlaps({box.left + 1, box.top - 1, 1, 1})) {
        paint_down_to(left, right, 10, rgb(0xA8F0FF).faded(0.45));
        paint_down_to(left, right, 3, rgb(0xF2FDFF));
    }
    each_cell(left, right, 56, [&](int column) {
        const double pick = scatter(look.seed, column, box.top);
        const double turns = look.time * 22 / box.height + pick;
        const Vec2 bubble{(column + pick) * 56 + 2 * wave(turns * 4),
                          box.bottom() - 4 - (turns - std::floor(turns)) * (box.height - 10)};
        if (box.grown(-3).contains(bubble)) look.world.circle(bubble, 1.4 + 1.6 * pick, white.faded(0.45));
    });
}

void lay_water_station(Builder& b) {
    b.flat(192);
    b.thing("water", Rect{b.pen.x, b.pen.y + 8, 512, 152});
    b.step(-160);
    b.coin_row(b.pen + Vec2{192, 0}, b.pen + Vec2{320, 0}, 3);
    b.flat(512);
    b.step(160);
}

} // namespace

ThingLook water_look() {
    return {.paint = paint_water,
            .depth = ThingLook::Depth::before_hero,
            .paint_behind = paint_depths,
            .sound = water_sound,
            .burst = Particles::Kind::dust,
            .burst_color = rgb(0xCDEEFF),
            .station = {"Water", "Wasser", lay_water_station}};
}

} // namespace ledge
