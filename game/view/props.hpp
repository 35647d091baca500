// The things in a level that are not land.
#pragma once

#include "game/view/look.hpp"

#include <ledge/world.hpp>

namespace ledge {

inline constexpr Color amber = rgb(0xFFC933);
inline constexpr Color scarlet = rgb(0xF2455C);
inline constexpr Color wood = rgb(0xC98A4B);
inline constexpr Color steel = rgb(0xE9EEF7);
inline constexpr Color dark_steel = rgb(0x5C6684);

void paint_plank(const Look& look, const Collider& plank);
void paint_ladder(const Look& look, const Rect& box);
/// They point away from the floor, wall or ceiling that they sit on.
void paint_spikes(const Look& look, const Collider& hazard, const World& world);
/// `recoil` runs from 1, just after a throw, to 0.
void paint_spring(const Look& look, const Rect& box, double recoil);
/// For a `Way` or a `Lift` that starts at `from`.
template <typename Journey> void paint_track(const Look& look, Vec2 from, const Journey& way) {
    const Color color = look.options.high_contrast ? white.faded(0.5)
                                                   : mix(ink, white, look.palette.starlight > 0.3 ? 1 : 0).faded(0.25);
    Vec2 last{};
    const auto line_to = [&](Vec2 corner) {
        look.world.line(from + last, from + corner, 3, color);
        look.world.circle(from + corner, 5, color);
        last = corner;
    };
    for (const Vec2 corner : way.via) line_to(corner);
    line_to(way.travel);
    if (!way.loops) last = {};
    line_to({});
}
void paint_lift(const Look& look, const Rect& box, bool one_way);
/// `spin` is in turns.
void paint_coin(const Painter& painter, Vec2 center, double spin);
/// `raised` runs from 0 to 1.
void paint_flag(const Look& look, Vec2 foot, double raised);
void paint_goal(const Look& look, Vec2 foot, double raised);

} // namespace ledge
