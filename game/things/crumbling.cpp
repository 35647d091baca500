// A block that crumbles.
#include "game/things/looks.hpp"

namespace ledge {
namespace {

constexpr std::array crumbling_sound{Note{Timbre::noise, 60, -6, 0.14F, 0.3F},
                                     Note{Timbre::noise, 66, -18, 0.4F, 0.26F, 0.13F}};

// Loose stones with gaps between them: they shiver, drop, and leave a dotted line until they are back.
void paint_crumbling(const Look& look, const ThingView& block) {
    const Rect& box = block.box;
    const bool is_started = block.run.changes.end_of_countdown(block.thing.slot) != 0;
    const double dropping = block.is_there ? 0 : std::max(block.age - block.thing.number, 0.0);
    const Color stone = look.options.high_contrast ? white : mix(rgb(0xE2CBA4), look.palette.soil, 0.18);
    divide(box.left, box.right(), 16, look.view.left - 16, look.view.right() + 16, [&](double x, double width) {
        if (!block.is_there) look.world.round_rect({x - width / 4, box.top, width / 2, 3}, 1.5, stone.faded(0.6));
        if (dropping > 0.5) return;
        divide(box.top, box.bottom(), 16, look.view.top - 16, look.view.bottom() + 16, [&](double y, double height) {
            const double pick = scatter(look.seed, x, y);
            const double shiver =
                is_started && block.is_there && !look.options.reduced_motion ? 1.3 * wave(block.age * 14 + pick) : 0;
            const Painter p = look.world
                                  .local({x + shiver, y + 900 * dropping * dropping * (0.6 + pick)}, {1, 1},
                                         (pick - 0.5) * (0.03 + dropping))
                                  .faded(1 - 2 * dropping);
            const Rect face = Rect::around({}, {width - 0.6, height - 0.6});
            p.round_rect(face.grown(0.6), 4, ink);
            p.round_rect(face.grown(-1.1), 3, {stone, mix(stone, ink, 0.3)});
            p.line({face.left + width * (0.3 + 0.4 * pick), face.top}, {width * (0.2 - 0.4 * pick), 1},
                   is_started ? 2.2 : 1.1, ink);
        });
    });
}

void lay_crumbling_station(Builder& b) {
    b.flat(192);
    for (int i = 0; i < 8; ++i) b.thing("crumbling", Rect{b.pen.x + 64.0 * i, b.pen.y, 64, 16});
    b.step(-64);
    b.flat(512);
    b.step(64);
}

} // namespace

ThingLook crumbling_look() {
    return {.paint = paint_crumbling,
            .sound = crumbling_sound,
            .burst = Particles::Kind::dust,
            .burst_color = rgb(0xE2CBA4),
            .station = {"Crumbling blocks", "Bröckelsteine", lay_crumbling_station}};
}

} // namespace ledge
