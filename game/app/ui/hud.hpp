// What is shown over the level during play.
#pragma once

#include "game/app/controls.hpp"
#include "game/app/session.hpp"

namespace ledge {

/// Time, coins, progress, and the time at a flag.
void paint_hud(const Painter& ui, const Shell& shell, const Session& session);
/// The seed or the level's name, in the bottom corner of every screen.
void paint_level_name(const Painter& ui, const Shell& shell, const Course& course);
/// The two touch buttons, and the zones at `hint_opacity`.
void paint_touch_controls(const Painter& ui, const Shell& shell, const Controls& controls, double hint_opacity);
/// How to run, jump and dash on the device last used.
void paint_control_hints(const Painter& ui, const Shell& shell, const Rect& area);

std::string_view difficulty_label(const Shell& shell, Difficulty difficulty);
/// A key or button as the player knows it.
ShortText binding_label(const Shell& shell, Source source, std::uint8_t code);

} // namespace ledge
