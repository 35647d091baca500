// A portcullis with its lock's emblem. The key's and the switch's stations have one each.
#include "game/things/looks.hpp"
#include "game/view/unlocking.hpp"

namespace ledge {
namespace {

constexpr std::array door_sound{Note{Timbre::reed, 43, -2, 0.08F, 0.2F},
                                Note{Timbre::reed, 41, -2, 0.1F, 0.18F, 0.09F}};

/// A click, the rattle of the chain, and a chord.
constexpr std::array unlocking_notes{
    Note{Timbre::noise, 100, -6, 0.04F, 0.3F}, Note{Timbre::reed, 43, 10, 0.25F, 0.16F, 0.12F},
    Note{Timbre::bell, 84, 0, 0.3F, 0.15F, 0.12F}, Note{Timbre::bell, 91, 0, 0.7F, 0.15F, 0.22F}};

/// From 0, closed, to 1. A timed door sinks just before its time is up, so it is never solid where it looks open.
double openness(const ThingView& door) {
    constexpr double rise_seconds = 0.25;
    constexpr double clearance = 24;
    if (door.is_there) return 0;
    // However fast the hero comes, and however late, it is out of their way.
    const double forced = 1 - gap_to_hero(door.box, door.course, door.run) / clearance;
    if (door.run.changes.progress.has(door.thing.slot))
        return std::max(
            forced, smoothstep((door.unlocking - Unlocking::flight_seconds - Unlocking::turn_seconds) / rise_seconds));
    const double closing =
        (door.run.changes.end_of_countdown(door.thing.slot) - door.run.ticks()) * tick_seconds / 0.15;
    return std::max(forced, std::min(smoothstep(door.age / rise_seconds), 0.4 + 0.6 * smoothstep(closing)));
}

/// It swings in an arc from the hero to the lock, turns there, and fades. Under reduced motion it only appears there.
void paint_flying_key(const Look& look, const ThingView& door, Vec2 lock) {
    const double flown = door.unlocking / Unlocking::flight_seconds;
    const double turned = (door.unlocking - Unlocking::flight_seconds) / Unlocking::turn_seconds;
    if (flown < 0 || turned > 2) return;
    const bool is_still = look.options.reduced_motion;
    const double share = is_still ? 1 : smoothstep(flown);
    const Vec2 hero = door.run.hero.box(door.course.tuning()).center();
    const Vec2 at = mix(hero, lock, share) - Vec2{0, 56 * wave(share / 2)};
    const double turn = is_still ? 0 : share + smoothstep(turned) / 4;
    const double size = 1.1 + 0.4 * wave(share / 2);
    paint_glow(look, at, 25, lock_color(door.thing).faded(2 - turned));
    paint_key_shape(look.world.local(at, {size, size}, turn).faded(std::min({3 * flown, 2 - turned, 1.0})), door.thing);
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
    const Vec2 plate{gate.center().x, std::max(keyhole_of(box).y - (box.height - gate.height), gate.top + 5)};
    p.circle(plate, 12, ink);
    p.circle(plate, 10, color);
    paint_emblem(p, door.thing, plate, 5.5, ink);
    paint_flying_key(look, door, plate);
}

} // namespace

Vec2 keyhole_of(const Rect& door) { return door.foot() - Vec2{0, std::min(door.height / 2, 34.0)}; }

std::span<const Note> unlocking_sound() { return unlocking_notes; }

ThingLook door_look() { return {.paint = paint_door, .sound = door_sound}; }

} // namespace ledge
