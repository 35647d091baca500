// An oval gate that draws motes of light in.
#include "game/things/looks.hpp"

namespace ledge {
namespace {

constexpr std::array teleport_sound{Note{Timbre::pure, 60, 31, 0.22F, 0.2F},
                                    Note{Timbre::bell, 96, -12, 0.4F, 0.12F, 0.16F}};

void paint_teleport(const Look& look, const ThingView& gate) {
    constexpr Color light = rgb(0x8FF2FF);
    const Vec2 radii = gate.box.size() / 2;
    const Painter p = look.world.local(gate.box.center());
    paint_glow(look, gate.box.center(), std::max(radii.x, radii.y) + 8, light);
    p.ellipse({}, radii + Vec2{3, 2}, ink);
    p.ellipse({}, radii + Vec2{1, 0}, {white, light});
    p.ellipse({}, radii - Vec2{2.5, 3.5}, {rgb(0x5B3FD1), rgb(0x1B1446)});
    for (int mote = 0; mote < 14; ++mote) {
        const double turns = look.time * 0.35 + mote / 14.0;
        const double out = 1 - (turns - std::floor(turns));
        const Vec2 way = heading(mote * 0.382 + out);
        p.circle(Vec2{way.x * radii.x, way.y * radii.y} * (0.75 * out), 0.6 + 1.8 * out, light);
    }
}

void lay_teleport_station(Builder& b) {
    const Vec2 low = b.pen + Vec2{256, 0};
    const Vec2 high = b.pen + Vec2{672, -192};
    b.plank(high - Vec2{128, 0}, 192);
    b.thing("teleport", low).target = high;
    b.thing("teleport", high).target = low;
}

} // namespace

ThingLook teleport_look() {
    return {.paint = paint_teleport,
            .sound = teleport_sound,
            .burst_color = rgb(0x8FF2FF),
            .station = {"Teleports", "Teleporter", lay_teleport_station}};
}

} // namespace ledge
