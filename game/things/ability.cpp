// A gem that gives a move.
#include "game/things/looks.hpp"

namespace ledge {
namespace {

constexpr std::array ability_sound{
    Note{Timbre::bell, 72, 0, 0.3F, 0.16F}, Note{Timbre::bell, 79, 0, 0.3F, 0.16F, 0.08F},
    Note{Timbre::bell, 84, 0, 0.3F, 0.16F, 0.16F}, Note{Timbre::bell, 91, 0, 1.0F, 0.18F, 0.24F},
    Note{Timbre::pad, 72, 0, 1.2F, 0.12F}};

/// Two arrowheads that point the way of the move; beside a wall for the wall jump.
void paint_move_gem(const Painter& p, const PlacedThing& ability) {
    const auto move = static_cast<GivenMove>(ability.slot);
    const double turn = move == GivenMove::dash ? 0 : move == GivenMove::wall_jump ? -0.125 : -0.25;
    p.polygon({{0, -18}, {18, 0}, {0, 18}, {-18, 0}}, ink);
    p.polygon({{0, -15}, {15, 0}, {0, 15}, {-15, 0}}, {rgb(0xC8FFE9), rgb(0x2FD9A4)});
    const Painter arrows = p.local({}, {1, 1}, turn);
    for (const double x : {-2.5, 3.0})
        for (const double side : {-1.0, 1.0}) arrows.stroke({x - 2, side * 4.2}, {x + 2, 0}, 2.4, ink);
    if (move == GivenMove::wall_jump) p.stroke({-7, -4}, {-7, 4}, 2.4, ink);
}

void paint_ability(const Look& look, const ThingView& ability) {
    if (!ability.is_there) return;
    const Vec2 at = ability.box.center() + Vec2{0, 3 * bob(look, ability.thing)};
    paint_glow(look, at, 30, rgb(0x9DFFD8));
    paint_move_gem(look.world.local(at), ability.thing);
    for (const double turn : {0.0, 0.5}) look.world.star(at + heading(look.time * 0.3 + turn) * 24, 4.5, 4, white);
}

void lay_ability_station(Builder& b) {
    b.thing("ability", b.pen + Vec2{224, -72}, "air_jump");
    b.plank(b.pen + Vec2{448, -176}, 160);
    b.coin_over(b.pen + Vec2{528, -176});
}

} // namespace

ThingLook ability_look() {
    return {.paint = paint_ability,
            .sound = ability_sound,
            .burst_color = rgb(0x9DFFD8),
            .paint_badge = paint_move_gem,
            .station = {"A move to pick up", "Eine neue Fähigkeit", lay_ability_station}};
}

} // namespace ledge
