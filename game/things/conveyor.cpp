// A belt.
#include "game/things/looks.hpp"

namespace ledge {
namespace {

constexpr std::array conveyor_sound{Note{Timbre::reed, 40, 3, 0.16F, 0.16F},
                                    Note{Timbre::noise, 70, 0, 0.05F, 0.2F, 0.08F}};

// Its arrows show the way even while they stand still.
void paint_conveyor(const Look& look, const ThingView& belt) {
    constexpr double pitch = 24;
    const Rect& box = belt.box;
    const Painter& p = look.world;
    const Rect band{box.left, box.top, box.width, std::min(box.height, 24.0)};
    const double way = belt.thing.number < 0 ? -1 : 1;
    const double travelled = look.time * belt.thing.number;
    p.round_rect(box.grown(0.6), 4, look.options.high_contrast ? white : ink);
    p.round_rect(box.grown(-1.5), 3, {dark_steel, mix(dark_steel, ink, 0.6)});
    p.rect({band.left + 2, band.top + 1, band.width - 4, 3}, steel);
    each_cell(std::max(box.left, look.view.left) - travelled,
              std::min(box.right(), look.view.right() + pitch) - travelled, pitch, [&](int link) {
                  const Vec2 at{link * pitch + travelled, band.center().y + 1.5};
                  const double half = band.height * 0.24;
                  const Color color = amber.faded((std::min(at.x - box.left, box.right() - at.x) - 6) / 8);
                  for (const double side : {-1.0, 1.0})
                      p.line(at + Vec2{-3 * way, side * half}, at + Vec2{3.5 * way, -side}, 3.2, color);
              });
}

void lay_conveyor_station(Builder& b) {
    b.flat(128);
    b.ground_of("conveyor", 288).number = 150;
    b.flat(64);
    b.ground_of("conveyor", 288).number = -150;
}

} // namespace

ThingLook conveyor_look() {
    return {.paint = paint_conveyor,
            .sound = conveyor_sound,
            .burst = Particles::Kind::dust,
            .burst_color = steel,
            .station = {"Conveyors", "Förderbänder", lay_conveyor_station}};
}

} // namespace ledge
