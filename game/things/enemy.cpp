// An enemy: a beetle, a spiny one, or either with wings.
#include "game/things/looks.hpp"

namespace ledge {
namespace {

constexpr std::array enemy_sound{Note{Timbre::reed, 67, -17, 0.1F, 0.24F},
                                 Note{Timbre::pure, 62, 19, 0.16F, 0.2F, 0.06F}};

// Drawn for a body of 28 by 24 that faces right, with its feet at the origin. A round back can be stomped, a spiked one
// cannot, and wings fly.

void paint_quills(const Painter& body) {
    for (const double edge : {2.2, 0.0})
        for (int quill = -2; quill <= 2; ++quill) {
            const Painter p = body.local({0, -10}, {1, 1}, quill * 0.098);
            p.polygon({{-6 - edge, -8}, {0, -25 - 1.6 * edge}, {6 + edge, -8}},
                      edge > 0 ? Fill(ink) : Fill(white, scarlet));
        }
}

void paint_wings(const Painter& body, double time) {
    for (const double side : {-1.0, 1.0}) {
        const Painter wing = body.local({side * 9, -15}, {side, 1}, side * (-0.07 + 0.07 * wave(time * 4)));
        wing.ellipse({9, 0}, {12, 6.5}, ink);
        wing.ellipse({9, 0}, {10, 4.6}, {white, rgb(0xCFE6FF)});
    }
}

void paint_enemy(const Look& look, const ThingView& enemy) {
    const double flat = enemy.is_there ? 0 : smoothstep(enemy.age / 0.08);
    if (!enemy.is_there && enemy.age > 0.35) return;
    const bool flies = enemy.course.level()
                           .things[static_cast<std::size_t>(&enemy.thing - enemy.course.things().data())]
                           .way.has_value();
    const bool is_spiked = enemy.thing.number == 0;
    const double stride = look.options.reduced_motion ? 0 : enemy.box.left / 22;
    const Vec2 stretch{(enemy.velocity.x > 0 ? 1 : -1) * enemy.box.width / 28 * (1 + flat * 0.35),
                       enemy.box.height / 24 * (1 - flat * 0.7)};
    const Painter legs = look.world.local(enemy.box.foot(), stretch).faded(enemy.is_there ? 1 : 3 - enemy.age * 8.5);
    const Painter body = legs.local({0, flies ? 1.5 * wave(look.time * 2) : -std::abs(wave(stride))});
    // No region has the spiked one's acid green, and its dark outline parts it from the bright ones.
    const Color hide = is_spiked ? rgb(0xA6F53C) : flies ? rgb(0xFF9A3D) : rgb(0xE8563F);

    if (flies) paint_wings(body, look.time);
    for (const double side : {-1.0, 1.0})
        if (!flies) legs.ellipse({side * (6 + 3 * wave(stride)), -2}, {5, 3}, ink);
    if (is_spiked) paint_quills(body);
    body.ellipse({0, -13}, {15.5, 12.5}, look.options.high_contrast ? white : ink);
    body.ellipse({0, -13}, {13.5, 10.5}, {mix(hide, white, 0.25), mix(hide, ink, 0.15)});
    if (!is_spiked) body.ellipse({-5, -19}, {4.5, 2}, white.faded(0.5));
    for (const double x : {2.0, 9.0}) {
        body.ellipse({x, -12.5}, {3.3, 4}, white);
        body.circle({x + 1, -12}, 1.9, ink);
        body.line({x - 3.5, x < 5 ? -18.5 : -15.5}, {x + 3.5, x < 5 ? -15.5 : -18.5}, 2, ink);
    }
}

void lay_enemy_station(Builder& b) {
    for (const double stompable : {1.0, 0.0}) {
        b.flat(96);
        b.step(-32);
        b.thing("enemy", b.pen + Vec2{112, 0}).number = stompable;
        b.flat(224);
        b.step(32);
    }
    b.thing("enemy", b.pen + Vec2{96, -48}).way = Way{{64, -64}, 1.5, 0.2};
}

} // namespace

ThingLook enemy_look() {
    return {.paint = paint_enemy,
            .sound = enemy_sound,
            .burst_color = rgb(0xFFE680),
            .station = {"Enemies", "Gegner", lay_enemy_station}};
}

} // namespace ledge
