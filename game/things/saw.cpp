// A spinning blade on its track.
#include "game/things/looks.hpp"

namespace ledge {
namespace {

constexpr std::array saw_sound{Note{Timbre::reed, 86, -9, 0.2F, 0.14F}, Note{Timbre::noise, 108, 0, 0.2F, 0.2F}};

void paint_saw(const Look& look, const ThingView& saw) {
    if (saw.thing.way) paint_track(look, saw.thing.box.center(), *saw.thing.way);
    const Painter p = look.world.local(saw.box.center(), saw.box.size() / 32, look.time * 1.4);
    for (const double edge : {2.0, 0.0}) {
        for (int tooth = 0; tooth < 9; ++tooth) {
            const double turn = tooth / 9.0;
            p.polygon({heading(turn) * 11, heading(turn + 0.02) * (20 + edge * 1.3),
                       heading(turn + 0.12 + edge / 120) * (12.5 + edge)},
                      edge > 0 ? ink : white);
        }
        p.circle({}, 13.5 + edge, edge > 0 ? ink : steel);
    }
    p.circle({}, 7.5, scarlet);
    p.circle({}, 2.8, ink);
}

void lay_saw_station(Builder& b) {
    b.thing("saw", b.pen + Vec2{192, -4}).way = Way{{0, -160}, 1.2};
    b.thing("saw", b.pen + Vec2{320, -4}).way =
        Way{.travel = {0, -128}, .seconds = 4, .via = {{160, 0}, {160, -128}}, .loops = true};
    b.level.lifts.push_back(Lift::on({.travel = {0, -160}, .seconds = 6, .via = {{128, 0}, {128, -160}}, .loops = true},
                                     {b.pen.x + 608, b.pen.y - 48, 96, 14}));
}

} // namespace

ThingLook saw_look() {
    return {.paint = paint_saw,
            .sound = saw_sound,
            .burst_color = amber,
            .station = {"Saws and paths", "Sägen und Bahnen", lay_saw_station}};
}

} // namespace ledge
