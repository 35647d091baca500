// What is shown over the level during play.
#pragma once

#include "game/app/session.hpp"

namespace ledge {

/// Time, coins, progress, and the time at a flag.
void paint_hud(const Painter& ui, const Services& services, const Session& session, const Rect& hero);
/// The seed or the level's name, in the bottom corner of every screen. A best time of 0 is left out.
void paint_level_name(const Painter& ui, const Services& services, const Course& course, std::uint32_t best_ticks);

std::string_view difficulty_label(const Services& services, Difficulty difficulty);

} // namespace ledge
