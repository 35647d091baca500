#include "game/view/way_out.hpp"

#include <ledge/motion.hpp>

namespace ledge {
namespace {

constexpr double inset = 72;
constexpr double height_over_floor = 64;
constexpr int arrows = 3;
constexpr double arrow_spacing = 20;

void paint_arrows(const Look& look, const WayOut& way) {
    const Vec2 across{way.direction.y, way.direction.x};
    for (int arrow = 0; arrow < arrows; ++arrow) {
        // A glow runs along them.
        const Painter painter = look.world.faded(0.7 + 0.3 * wave(look.time - arrow / 4.0));
        const Vec2 tip = way.place + way.direction * ((arrow - 0.7) * arrow_spacing);
        for (const auto& [width, color] : {std::pair{9.0, ink}, {5.0, rgb(0xFFF3C4)}})
            for (const double side : {-13, 13})
                painter.stroke(tip, tip - way.direction * 11 + across * side, width, color);
    }
}

} // namespace

std::optional<WayOut> way_out_to(const Level& sprint, std::size_t flag) {
    if (flag >= sprint.flags.size() || flag + 1 >= sprint.rooms.size()) return std::nullopt;
    const Rect& room = sprint.rooms[flag];
    const Vec2 step = sprint.rooms[flag + 1].position() - room.position();
    const Vec2 direction = step.x != 0 ? Vec2{1.0 * sign(step.x), 0} : Vec2{0, step.y < 0 ? -1.0 : 1.0};
    // The flag stands in line with the passage.
    const Vec2 beyond = sprint.flags[flag].foot() - Vec2{0, height_over_floor};
    return WayOut{room.grown(-inset).nearest(beyond), direction};
}

void paint_ways_out(const Look& look, const Level& sprint) {
    for (std::size_t flag = 0; flag < sprint.flags.size(); ++flag)
        if (const auto way = way_out_to(sprint, flag); way && look.view.grown(inset).contains(way->place))
            paint_arrows(look, *way);
}

} // namespace ledge
