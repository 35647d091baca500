// A cracked block.
#include "game/things/looks.hpp"

namespace ledge {
namespace {

constexpr std::array breakable_sound{Note{Timbre::noise, 88, -30, 0.28F, 0.45F},
                                     Note{Timbre::pure, 45, -12, 0.14F, 0.3F}};

void paint_breakable(const Look& look, const ThingView& block) {
    if (!block.is_there) return;
    const Rect& box = block.box;
    const Color clay = look.options.high_contrast ? rgb(0xB9BFD3) : rgb(0xD9825B);
    divide(box.left, box.right(), 32, look.view.left - 32, look.view.right() + 32, [&](double x, double width) {
        divide(box.top, box.bottom(), 32, look.view.top - 32, look.view.bottom() + 32, [&](double y, double height) {
            const Painter p = look.world.local({x, y}, {width / 32, height / 32});
            p.round_rect({-16.5, -16.5, 33, 33}, 3, ink);
            p.round_rect({-14.5, -14.5, 29, 29}, 2, {mix(clay, white, 0.25), mix(clay, ink, 0.18)});
            p.rect({-13, -13, 26, 2}, white.faded(0.35));
            // A star of cracks, with a light that shows through it now and then.
            for (const Vec2 tip : {Vec2{-11, -9}, Vec2{4, -13}, Vec2{13, -1}, Vec2{6, 12}, Vec2{-10, 8}}) {
                const Vec2 side = Vec2{tip.y, -tip.x} * 0.15;
                p.polygon({side, tip, -side}, ink);
            }
            p.circle({}, 1.6, amber.faded(0.55 + 0.45 * bob(look, block.thing)));
        });
    });
}

void lay_breakable_station(Builder& b) {
    for (int i = 0; i < 3; ++i) {
        b.thing("breakable", b.pen + Vec2{224.0 + 32 * i, -80});
        b.thing("breakable", b.pen + Vec2{592, -32.0 * i});
    }
}

} // namespace

ThingLook breakable_look() {
    return {.paint = paint_breakable,
            .sound = breakable_sound,
            .burst = Particles::Kind::confetti,
            .burst_color = rgb(0xD9825B),
            .station = {"Breakable blocks", "Brüchige Blöcke", lay_breakable_station}};
}

} // namespace ledge
