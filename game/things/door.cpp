// A portcullis with its lock's emblem. The key's and the switch's stations have one each.
#include "game/things/looks.hpp"

namespace ledge {
namespace {

constexpr std::array door_sound{Note{Timbre::reed, 43, -2, 0.08F, 0.2F},
                                Note{Timbre::reed, 41, -2, 0.1F, 0.18F, 0.09F}};

/// From 0, closed, to 1. It sinks just before its time is up, so it is never solid where it looks open.
double openness(const ThingView& door) {
    const std::uint32_t until = door.run.changes.end_of_countdown(door.thing.slot);
    if (door.is_there) return 0;
    const double closing = until > 0 && !door.run.changes.progress.has(door.thing.slot)
                               ? (until - door.run.ticks()) * tick_seconds / 0.15
                               : 1;
    return std::min(smoothstep(door.age / 0.25), 0.4 + 0.6 * smoothstep(closing));
}

void paint_door(const Look& look, const ThingView& door) {
    const Rect& box = door.box;
    const Color color = lock_color(door.thing);
    const double open = openness(door);
    const double rattle = door.is_there && door.age < 0.25 && !look.options.reduced_motion ? wave(door.age * 16) : 0;
    const Painter p = look.world.local({rattle, 0});
    const Rect gate{box.left, box.top, box.width, std::max(box.height * (1 - open), 9.0)};
    if (open > 0) {
        p.rect(box, ink.faded(0.14));
        for (const double x : {box.left + 1, box.right() - 1})
            p.line({x, box.top}, {x, box.bottom()}, 2, color.faded(0.55));
    }
    p.round_rect(gate.grown(1, 0), 3, look.options.high_contrast ? white : ink);
    p.round_rect(gate.grown(-1.5, -2), 2, {mix(color, ink, 0.5), mix(color, ink, 0.68)});
    divide(gate.left + 2, gate.right() - 2, 10, look.view.left, look.view.right(),
           [&](double x, double) { p.rect({x - 1.6, gate.top + 2, 3.2, gate.height - 4}, mix(color, ink, 0.12)); });
    const Vec2 plate{gate.center().x, std::max(gate.bottom() - std::min(box.height / 2, 34.0), gate.top + 5)};
    p.circle(plate, 12, ink);
    p.circle(plate, 10, color);
    paint_emblem(p, door.thing, plate, 5.5, ink);
}

} // namespace

ThingLook door_look() { return {.paint = paint_door, .sound = door_sound}; }

} // namespace ledge
