// The things in a level that are not land.
#pragma once

#include "game/view/look.hpp"

#include <ledge/world.hpp>

namespace ledge {

inline constexpr Color amber = rgb(0xFFC933);
inline constexpr Color scarlet = rgb(0xF2455C);

/// Posts down to ground that is close below; otherwise short braces.
void paint_posts(const Look& look, const Collider& plank, const World& world);
void paint_plank(const Look& look, const Collider& plank);
void paint_ladder(const Look& look, const Rect& box);
void paint_spikes(const Look& look, const Collider& hazard, const World& world);
/// `recoil` runs from 1, just after a throw, to 0.
void paint_spring(const Look& look, const Rect& box, double recoil);
void paint_lift_track(const Look& look, const Lift& lift);
void paint_lift(const Look& look, const Rect& box, bool one_way);
/// `spin` is in turns.
void paint_coin(const Painter& painter, Vec2 center, double spin);
/// `raised` runs from 0 to 1.
void paint_flag(const Look& look, Vec2 foot, double raised);
void paint_goal(const Look& look, Vec2 foot, double raised);

} // namespace ledge
