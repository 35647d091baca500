// Water, with a rippling surface and bubbles.
#include "game/things/looks.hpp"

namespace ledge {
namespace {

constexpr std::array water_sound{Note{Timbre::noise, 92, -20, 0.3F, 0.26F},
                                 Note{Timbre::pure, 64, 14, 0.1F, 0.14F, 0.05F},
                                 Note{Timbre::pure, 70, 12, 0.08F, 0.1F, 0.15F}};

void paint_water(const Look& look, const ThingView& water) {
    const Rect& box = water.box;
    const World& world = water.course.world();
    const double left = std::max(box.left, look.view.left - 8);
    const double right = std::min(box.right(), look.view.right() + 8);
    const Color blue = rgb(0x2F9BE8).faded(look.options.high_contrast ? 0.3 : 0.4);
    const Rect above = Rect::around({box.center().x, box.top - 1}, {1, 1});
    const bool has_surface = !world.overlaps(above, Surface::water) && !world.overlaps(above);
    const auto surface = [&](double x) {
        return box.top + (has_surface ? 2 + 1.6 * wave(x / 64 - look.time * 0.5) : 0);
    };
    if (left >= right) return;
    look.world.band(left, right, 8, surface, [&](double) { return box.bottom(); }, blue);
    if (has_surface)
        look.world.band(left, right, 8, surface, [&](double x) { return surface(x) + 2.5; }, white.faded(0.85));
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
            .sound = water_sound,
            .burst = Particles::Kind::dust,
            .burst_color = rgb(0xCDEEFF),
            .station = {"Water", "Wasser", lay_water_station}};
}

} // namespace ledge
