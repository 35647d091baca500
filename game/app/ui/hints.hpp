// How the game shows its controls.
#pragma once

#include "game/app/controls.hpp"
#include "game/app/services.hpp"

namespace ledge {

/// The two touch buttons, and the zones at `hint_opacity`. None of it covers the counters or `hero`.
void paint_touch_controls(const Painter& ui, const Services& services, const Controls& controls, double hint_opacity,
                          const Rect& hero);
/// How to run, jump and dash on the device last used; or that the keys need a click first.
void paint_control_hints(const Painter& ui, const Services& services, const Rect& area, bool has_focus);
/// One line near the bottom, clear of `hero`, with the buttons of the device last used.
void paint_tip(const Painter& ui, const Services& services, const Tip& tip, const Rect& hero);
/// The same for a screen reader.
std::string tip_sentence(const Services& services, const Tip& tip);

} // namespace ledge
