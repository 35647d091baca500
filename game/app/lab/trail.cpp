#include "game/app/lab/trail.hpp"

#include "game/app/ui/style.hpp"
#include "game/view/font.hpp"

namespace ledge {
namespace {

using Doing = Trail::Doing;
using Rescue = Trail::Rescue;

constexpr std::array<std::string_view, 9> legend{"accelerating", "braking",  "top speed",   "held rise", "fall",
                                                 "dash",         "coasting", "coyote time", "buffer"};
constexpr std::array doing_colors{rgb(0x1FD65F), rgb(0xFF3B47), rgb(0xFFE14D), rgb(0x2B7BFF),
                                  rgb(0xB565FF), rgb(0xFF9320), rgb(0xDDE2EE)};

Doing doing_of(const Character& before, const Character& after, const Tuning& tuning) {
    if (before.mode == Mode::dash || after.mode == Mode::dash) return Doing::dash;
    if (after.mode == Mode::jump && after.velocity.y < 0) return Doing::held_rise;
    if (after.velocity.y > 0 && after.mode != Mode::ladder) return Doing::fall;
    const double speed = std::abs(after.velocity.x);
    if (speed > std::abs(before.velocity.x)) return Doing::accelerating;
    if (speed < std::abs(before.velocity.x)) return Doing::braking;
    return speed >= tuning.top_speed ? Doing::top_speed : Doing::coasting;
}

void paint_rescue(const Painter& p, Vec2 at, Rescue rescue) {
    p.circle(at, 9, ink);
    p.circle(at, 7.5, white);
    p.text(rescue == Rescue::coyote ? "C" : "B", at, 11, ink, Align::center);
}

} // namespace

void Trail::record(const Character& before, const Character& after, const Events& events, const Tuning& tuning) {
    if (before.position == after.position) return;
    const Rescue rescue = events.used_coyote ? Rescue::coyote : events.used_buffer ? Rescue::buffer : Rescue::none;
    marks_[added_++ % capacity] = {before.position, after.position, doing_of(before, after, tuning), rescue};
}

void Trail::paint(const Painter& world) const {
    const Painter raised = world.local({0, -16});
    for (const bool is_outline : {true, false})
        for (std::size_t age = size(); age-- > 0;) {
            const Mark& mark = (*this)[age];
            // A little longer than its tick, so that neighbours leave no seam.
            const Vec2 overlap = (mark.to - mark.from) * (0.5 / length(mark.to - mark.from));
            raised.line(mark.from - overlap, mark.to + overlap, is_outline ? 5.5 : 3.2,
                        is_outline ? ink : doing_colors[static_cast<std::size_t>(mark.doing)]);
        }
    for (std::size_t age = size(); age-- > 0;)
        if (const Mark& mark = (*this)[age]; mark.rescue != Rescue::none) paint_rescue(raised, mark.from, mark.rescue);
}

void Trail::paint_legend(const Painter& ui, Vec2 corner, double width) {
    constexpr double size = 13;
    constexpr double line = 22;
    std::array<Vec2, legend.size()> places{};
    Vec2 pen{10, 4 + line / 2};
    double widest = 0;
    for (std::size_t i = 0; i < legend.size(); ++i) {
        const double entry = text_width(legend[i], size) + 34;
        if (pen.x + entry > width && i > 0) pen = {10, pen.y + line};
        places[i] = pen;
        pen.x += entry;
        widest = std::max(widest, pen.x);
    }
    const double height = pen.y + line / 2 + 4;
    const Painter p = ui.local(corner - Vec2{0, height});
    p.round_rect({0, 0, widest, height}, 10, pill_color);
    for (std::size_t i = 0; i < legend.size(); ++i) {
        if (i < doing_colors.size()) p.stroke(places[i] + Vec2{2, 0}, places[i] + Vec2{14, 0}, 5, doing_colors[i]);
        else paint_rescue(p, places[i] + Vec2{8, 0}, i == doing_colors.size() ? Rescue::coyote : Rescue::buffer);
        p.text(legend[i], places[i] + Vec2{22, 0}, size, white);
    }
}

} // namespace ledge
