#include "game/app/lab/trail.hpp"

#include "game/app/lab/words.hpp"
#include "game/app/ui/style.hpp"

namespace ledge {
namespace {

using Doing = Trail::Doing;
using Rescue = Trail::Rescue;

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

void Trail::paint_legend(const Painter& ui, const Rect& area, Language language) {
    constexpr std::size_t per_row = 5;
    ui.round_rect(area, 10, pill_color);
    for (std::size_t i = 0; i < LabWords::legend.size(); ++i) {
        const Vec2 at = area.position() +
                        Vec2{8 + static_cast<double>(i % per_row) * area.width / per_row, i < per_row ? 13.0 : 33.0};
        if (i < doing_colors.size()) ui.stroke(at + Vec2{2, 0}, at + Vec2{14, 0}, 5, doing_colors[i]);
        else paint_rescue(ui, at + Vec2{8, 0}, i == doing_colors.size() ? Rescue::coyote : Rescue::buffer);
        ui.text(LabWords::legend[i].in(language), at + Vec2{22, 0}, 13, white);
    }
}

} // namespace ledge
