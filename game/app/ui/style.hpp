// The interface's colours, icons and small shared pieces. Its units are never smaller than CSS pixels.
#pragma once

#include "game/view/props.hpp"

#include <ledge/level/text.hpp>

namespace ledge {

inline constexpr double touch_target = 44;
inline constexpr Color card_color = rgb(0x2A2247);
inline constexpr Color paper = rgb(0xFFF8EC);
inline constexpr Color muted_text = rgb(0xC9C2E6);
inline constexpr Color good_news = rgb(0x9DFFB0);
inline constexpr Color bad_news = rgb(0xFF9AA6);
inline constexpr Color pill_color{0x24, 0x1C, 0x3B, 200};

enum class Icon : std::uint8_t {
    none,
    left,
    right,
    up,
    down,
    pause,
    play,
    full_screen,
    dash,
    sliders,
    clock,
    step,
    undo,
    redo,
    check
};

/// About 20 units across.
void paint_icon(const Painter& painter, Icon icon, Vec2 center, Color color);
/// Text on a dark lozenge, whose `align` side is at `at`. Returns the lozenge.
Rect paint_pill(const Painter& painter, std::string_view text, Vec2 at, double size, Align align, double room = 1e9);
/// A card's heading, left out where `area` is too low for it.
void paint_heading(const Painter& painter, const Rect& area, std::string_view text, Color color = white);
/// `box`, or if that would hide `hero`, the same just below or above them.
Rect clear_of(const Rect& hero, const Rect& box, const Rect& stage);
/// A pill about `center`, or as near it as leaves the hero in sight.
void paint_pill_clear_of(const Rect& hero, const Painter& painter, std::string_view text, Vec2 center, double size);
/// Wrapped to the stage, under the counters.
void paint_notice(const Painter& painter, std::string_view text, const Rect& hero);
/// Where the logo goes on a stage whose menu begins at `menu_top`.
inline Rect logo_area(const Rect& stage, double menu_top) {
    const double height = std::min(stage.height * 0.25, menu_top - 8);
    return {40, std::clamp((menu_top - height) / 2, 0.0, stage.height * 0.08), stage.width - 80, height};
}
/// `progress` runs from 0 to 1 as the letters drop into place.
void paint_logo(const Painter& painter, const Rect& area, double progress);

/// As 1:23.45.
ShortText clock_text(std::uint32_t ticks);
/// As 83.45.
ShortText seconds_text(std::uint32_t ticks);
/// How much longer `ticks` is than `other`, as +0.25 or -1.50.
ShortText lead_text(std::uint32_t ticks, std::uint32_t other);

} // namespace ledge
