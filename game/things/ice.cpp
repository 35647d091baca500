// Ice, with streaks that glint.
#include "game/things/looks.hpp"

namespace ledge {
namespace {

constexpr std::array ice_sound{Note{Timbre::bell, 100, 0, 0.18F, 0.08F}, Note{Timbre::noise, 112, -6, 0.2F, 0.1F}};

void paint_ice(const Look& look, const ThingView& ice) {
    const Rect& box = ice.box;
    const Painter& p = look.world;
    const double depth = std::min(box.height, 24.0);
    p.round_rect(box.grown(0.6), 3, rgb(0x2E5F9E));
    p.round_rect(box.grown(-1), 2, {rgb(0xDDF7FF), rgb(0x7CC4F2)});
    p.rect({box.left + 2, box.top + 1, box.width - 4, 2.5}, white);
    divide(box.left, box.right(), 40, look.view.left - 40, look.view.right() + 40, [&](double x, double each) {
        const double slant = std::min(depth * 0.3, each / 5);
        const double glint = wave(look.time * 0.3 - x / 260);
        for (const double shift : {-3.0, 4.0})
            p.line({x + shift + slant, box.top + 5}, {x + shift - slant, box.top + depth - 4}, shift < 0 ? 3.5 : 1.5,
                   white.faded(0.7));
        if (glint > 0.9) p.star({x + slant, box.top + 2}, 70 * (glint - 0.9), 4, white);
    });
}

void lay_ice_station(Builder& b) {
    b.flat(160);
    b.ground_of("ice", 576);
}

} // namespace

ThingLook ice_look() {
    return {.paint = paint_ice, .sound = ice_sound, .burst_color = white, .station = {"Ice", "Eis", lay_ice_station}};
}

} // namespace ledge
