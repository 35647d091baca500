// What is shown over the level during play.
#pragma once

#include "game/app/controls.hpp"
#include "game/app/session.hpp"

namespace ledge {

/// Time, coins, progress, and the time at a flag.
void paint_hud(const Painter& ui, const Services& services, const Session& session, const Rect& hero);
/// The keys and moves that the hero has, under the counters and clear of the touch buttons.
void paint_badges(const Painter& ui, const Session& session, const TouchLayout& touch);
/// The seed or the level's name, in the bottom corner of every screen. A best time of 0 is left out. It fades as `hero`
/// comes near.
void paint_level_name(const Painter& ui, const Services& services, const Course& course, std::uint32_t best_ticks,
                      const Rect& hero);

} // namespace ledge
