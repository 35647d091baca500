#include "game/app/ui/style.hpp"

#include "game/view/font.hpp"

#include <ledge/aabb.hpp>
#include <ledge/fixed_step.hpp>
#include <ledge/motion.hpp>

namespace ledge {
namespace {

void paint_chevron(const Painter& p, Color color) {
    for (const double side : {-1.0, 1.0}) p.stroke({-3, side * 6}, {3, 0}, 3, color);
}

void paint_turning_arrow(const Painter& p, Color color) {
    const auto on_bend = [](double turn) { return Vec2{2, 1.5} + heading(turn) * 5.5; };
    p.line({-4, -4}, {2, -4}, 2.6, color);
    for (int part = -3; part < 3; ++part) p.line(on_bend(part / 12.0), on_bend((part + 1) / 12.0), 2.6, color);
    p.line({2, 7}, {-4, 7}, 2.6, color);
    p.polygon({{-9, -4}, {-3, -9}, {-3, 1}}, color);
}

/// Takes off as much of `text` as fits, up to a space if there is one.
std::string_view take_line(std::string_view& text, double size, double room) {
    std::string_view rest = text;
    std::size_t fitting = 0;
    for (double width = 0; !rest.empty();) {
        width += glyph_advance(take_glyph(rest)) * size;
        if (width > room && fitting > 0) break;
        fitting = text.size() - rest.size();
    }
    const std::size_t space = text.rfind(' ', fitting);
    if (fitting < text.size() && space != std::string_view::npos && space > fitting / 2) fitting = space + 1;
    const std::string_view line = text.substr(0, fitting);
    text.remove_prefix(fitting);
    return line;
}

} // namespace

void paint_icon(const Painter& painter, Icon icon, Vec2 center, Color color) {
    const Painter p = painter.local(center);
    switch (icon) {
    case Icon::none: break;
    case Icon::left: paint_chevron(p.local({}, {-1, 1}), color); break;
    case Icon::right: paint_chevron(p, color); break;
    case Icon::up: paint_chevron(p.local({}, {1, 1}, -0.25), color); break;
    case Icon::down: paint_chevron(p.local({}, {1, 1}, 0.25), color); break;
    case Icon::play: p.polygon({{-5, -8}, {8, 0}, {-5, 8}}, color); break;
    case Icon::pause:
    case Icon::dash:
        for (const double x : {-4.0, 4.0})
            if (icon == Icon::dash) paint_chevron(p.local({x, 0}), color);
            else p.stroke({x, -5.5}, {x, 5.5}, 4, color);
        break;
    case Icon::full_screen:
        for (int corner = 0; corner < 4; ++corner)
            for (const Vec2 end : {Vec2{3, 7}, Vec2{7, 3}})
                p.local({}, {1, 1}, corner / 4.0).stroke({7, 7}, end, 2.4, color);
        break;
    case Icon::sliders:
        for (const Vec2 knob : {Vec2{-3, -6}, Vec2{4, 0}, Vec2{-1, 6}}) {
            p.stroke({-8, knob.y}, {8, knob.y}, 1.8, color);
            p.circle(knob, 2.8, color);
        }
        break;
    case Icon::step:
        p.polygon({{-7, -7}, {3, 0}, {-7, 7}}, color);
        p.stroke({6, -5.5}, {6, 5.5}, 3, color);
        break;
    case Icon::undo: paint_turning_arrow(p, color); break;
    case Icon::redo: paint_turning_arrow(p.local({}, {-1, 1}), color); break;
    case Icon::check:
        for (const Vec2 end : {Vec2{-7, 0}, Vec2{7, -6}}) p.stroke({-2, 5}, end, 3.2, color);
        break;
    case Icon::clock:
        p.circle({}, 9.5, color);
        for (const Vec2 hand : {Vec2{0, -5}, Vec2{3.5, 2}}) p.stroke({}, hand, 2.2, ink);
        break;
    }
}

Rect paint_pill(const Painter& painter, std::string_view text, Vec2 at, double size, Align align, double room) {
    const double width = std::min(text_width(text, size) + 1.4 * size, room);
    const Rect pill{at.x - width * static_cast<int>(align) / 2, at.y - 0.9 * size, width, 1.8 * size};
    painter.round_rect(pill, size, pill_color);
    painter.text(text, pill.center(), size, white, Align::center, width - 1.2 * size);
    return pill;
}

void paint_heading(const Painter& painter, const Rect& area, std::string_view text, Color color) {
    if (area.height >= 18)
        painter.text(text, area.center() - Vec2{0, area.height / 8}, std::min(area.height * 0.62, 36.0), color,
                     Align::center, area.width - 24);
}

Rect clear_of(const Rect& hero, const Rect& box, const Rect& stage) {
    const Rect kept = hero.grown(10);
    if (hero.height == 0 || !aabb_overlaps(kept, box)) return box;
    const bool fits_below = kept.bottom() + box.height <= stage.bottom();
    return {box.left, fits_below ? kept.bottom() : kept.top - box.height, box.width, box.height};
}

void paint_pill_clear_of(const Rect& hero, const Painter& painter, std::string_view text, Vec2 center, double size) {
    const double room = painter.stage().width - 16;
    const Rect box =
        clear_of(hero, paint_pill(painter.faded(0), text, center, size, Align::center, room), painter.stage());
    paint_pill(painter, text, box.center(), size, Align::center, room);
}

void paint_notice(const Painter& painter, std::string_view text, const Rect& hero) {
    constexpr double size = 15;
    constexpr double spacing = 21;
    const Rect stage = painter.stage();
    std::array<std::string_view, 8> lines;
    std::size_t count = 0;
    double width = 0;
    while (!text.empty() && count < lines.size()) {
        lines[count] = take_line(text, size, std::min(stage.width - 56, 640.0));
        width = std::max(width, text_width(lines[count++], size));
    }
    const double height = static_cast<double>(count) * spacing + 16;
    // No hero is given while a card is open. Only an upright stage has room between the clock and a card's headline.
    const bool is_at_top = hero.height == 0 && (stage.height < 420 || stage.width > stage.height);
    const double top = is_at_top ? 8 : std::min(stage.width < 720 ? 56 : 66.0, stage.height - height - 4);
    const Rect box = clear_of(hero, {stage.center().x - width / 2 - 16, top, width + 32, height}, stage);
    painter.round_rect(box.grown(2), 14, ink);
    painter.round_rect(box, 12, paper);
    for (std::size_t i = 0; i < count; ++i)
        painter.text(lines[i], {box.center().x, box.top + 8 + (static_cast<double>(i) + 0.5) * spacing}, size, ink,
                     Align::center);
}

void paint_logo(const Painter& painter, const Rect& area, double progress) {
    constexpr std::string_view name = "Ledge";
    constexpr double size = 100;
    const double scale = std::min({area.width / 380, area.height / 140, 1.25});
    const Painter p = painter.local(area.center(), {scale, scale});
    const double width = text_width(name, size);

    // The letters stand on a ledge, and the tail of the g hangs down its face.
    const double half = (width / 2 + 22) * smoothstep(progress * 3.5);
    p.polygon({{-half - 2, 26}, {half + 2, 26}, {half * 0.86 + 2, 63}, {-half * 0.86 - 2, 63}}, ink);
    p.polygon({{-half + 2, 26}, {half - 2, 26}, {half * 0.86 - 1, 59}, {-half * 0.86 + 1, 59}},
              {rgb(0x94603E), rgb(0x6B4234)});
    p.round_rect({-half - 8, 19, 2 * half + 16, 22}, 11, ink);
    p.round_rect({-half - 4, 23, 2 * half + 8, 14}, 7, {rgb(0xA4E561), rgb(0x4FB747)});

    for (const bool is_outline : {true, false}) {
        double x = -width / 2;
        for (std::size_t i = 0; i < name.size(); ++i) {
            const std::string_view letter = name.substr(i, 1);
            const double time = std::clamp(progress * 3 - 0.6 - 0.28 * static_cast<double>(i), 0.0, 1.0);
            const double height = time < 0.6 ? 150 * (1 - time * time / 0.36) : 14 * wave((time - 0.6) / 0.8);
            const Painter dropped = p.local({x, -15 - height}).faded(time * 5);
            for (int copy = 0; is_outline && copy < 12; ++copy)
                dropped.text(letter, heading(copy / 12.0) * 4.5, size, ink);
            if (!is_outline) dropped.text(letter, {}, size, paper);
            x += text_width(letter, size);
        }
    }
}

ShortText clock_text(std::uint32_t ticks) {
    const std::uint32_t minutes = ticks / (60 * ticks_per_second);
    const std::uint32_t hundredths = ticks % (60 * ticks_per_second) * 100 / ticks_per_second;
    return (ShortText() << minutes << ":").fixed(hundredths / 100.0, 2, 2);
}

ShortText seconds_text(std::uint32_t ticks) { return ShortText().fixed(ticks * tick_seconds, 2); }

ShortText lead_text(std::uint32_t ticks, std::uint32_t other) {
    if (ticks == other) return seconds_text(0);
    return ticks > other ? ShortText("+") << seconds_text(ticks - other)
                         : ShortText("-") << seconds_text(other - ticks);
}

} // namespace ledge
