// A button, with a dial.
#include "game/things/looks.hpp"

namespace ledge {
namespace {

constexpr std::array switch_sound{Note{Timbre::noise, 80, -8, 0.05F, 0.3F},
                                  Note{Timbre::reed, 60, 12, 0.3F, 0.17F, 0.04F}};

void paint_switch(const Look& look, const ThingView& button) {
    const Rect& box = button.box;
    const Color color = lock_color(button.thing);
    const std::uint32_t until = button.run.changes.end_of_countdown(button.thing.slot);
    const double left =
        until > 0
            ? std::min((until - button.run.ticks()) * tick_seconds / std::max(button.thing.number, tick_seconds), 1.0)
            : 0;
    const Painter p = look.world.local(box.foot());
    const double half = std::min(box.width, 44.0) / 2;
    const double height = mix(17, 9, std::min(left * 6, 1.0));
    p.round_rect({-half + 2, -height - 2, 2 * half - 4, height + 4}, 8, ink);
    p.round_rect({-half + 4, -height, 2 * half - 8, height}, 6, {mix(color, white, 0.4), color});
    p.round_rect({-half - 2, -6, 2 * half + 4, 8}, 3, ink);
    p.round_rect({-half, -4.5, 2 * half, 4}, 2, steel);

    // A dial over it shows the time that is left.
    const Vec2 dial{0, -38 + 1.5 * bob(look, button.thing)};
    p.circle(dial, 13, ink);
    for (int tick = 0; tick < 12; ++tick)
        p.circle(dial + heading(tick / 12.0 - 0.25) * 9.8, 1.6, tick < 12 * left ? white : white.faded(0.22));
    paint_emblem(p, button.thing, dial, 5, color);
}

void lay_switch_station(Builder& b) {
    b.thing("switch", b.pen + Vec2{160, 0}, "blue").number = 2;
    b.thing("door", b.pen + Vec2{672, 0}, "blue");
    b.level.colliders.push_back({{b.pen.x + 648, b.pen.y - 128, 48, 64}});
}

} // namespace

ThingLook switch_look() {
    return {.paint = paint_switch,
            .sound = switch_sound,
            .burst_color = white,
            .station = {"Timed switch", "Zeitschalter", lay_switch_station}};
}

} // namespace ledge
