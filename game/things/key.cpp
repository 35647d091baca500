// A key, whose bow bears its lock's emblem.
#include "game/things/looks.hpp"

namespace ledge {
namespace {

constexpr std::array key_sound{Note{Timbre::bell, 88, 0, 0.12F, 0.16F}, Note{Timbre::bell, 91, 0, 0.12F, 0.16F, 0.07F},
                               Note{Timbre::bell, 96, 0, 0.7F, 0.17F, 0.14F},
                               Note{Timbre::pure, 72, 0, 0.6F, 0.14F, 0.14F}};

void paint_key(const Look& look, const ThingView& key) {
    if (!key.is_there) return;
    const Vec2 at = key.box.center() + Vec2{0, 2.5 * bob(look, key.thing)};
    paint_glow(look, at, 25, lock_color(key.thing));
    paint_key_shape(look.world.local(at, {1, 1}, -0.06 + 0.015 * wave(look.time * 0.4)), key.thing);
}

void lay_key_station(Builder& b) {
    b.plank(b.pen + Vec2{160, -80}, 96);
    b.thing("key", b.pen + Vec2{208, -92}, "yellow");
    b.thing("door", b.pen + Vec2{560, 0}, "yellow");
    b.level.colliders.push_back({{b.pen.x + 536, b.pen.y - 128, 48, 64}});
}

} // namespace

void paint_key_shape(const Painter& painter, const PlacedThing& thing) {
    for (const double edge : {3.4, 0.0}) {
        const Color color = edge > 0 ? ink : lock_color(thing);
        painter.stroke({0, 0}, {14, 0}, 4 + edge, color);
        for (const double x : {8.5, 13.5}) painter.stroke({x, 0}, {x, 5.5}, 3 + edge, color);
        painter.circle({-6, 0}, 8.5 + edge / 2, color);
    }
    paint_emblem(painter, thing, {-6, 0}, 4.6, ink);
}

ThingLook key_look() {
    return {.paint = paint_key,
            .sound = key_sound,
            .burst_color = white,
            .paint_badge = paint_key_shape,
            .station = {"Key and door", "Schlüssel und Tür", lay_key_station}};
}

} // namespace ledge
