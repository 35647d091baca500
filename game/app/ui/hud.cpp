#include "game/app/ui/hud.hpp"

#include "game/app/ui/style.hpp"
#include "game/view/font.hpp"

namespace ledge {
namespace {

constexpr double top_row = 30;

/// How far along the straight way from the start to the goal `point` is.
double progress_of(const Level& level, Vec2 point) {
    const Vec2 way = level.goals.front().foot() - level.start;
    const Vec2 gone = point - level.start;
    return std::clamp((gone.x * way.x + gone.y * way.y) / std::max(way.x * way.x + way.y * way.y, 1.0), 0.0, 1.0);
}

void paint_progress(const Painter& ui, const Session& session, const Rect& area, bool with_ghost) {
    constexpr std::size_t most_flags_shown = 24;
    const Level& level = session.course().level();
    const Rect track = Rect::around(area.center(), {area.width - 24, 5});
    const auto at = [&](Vec2 point) {
        return Vec2{track.left + track.width * progress_of(level, point), track.center().y};
    };
    const Vec2 hero = at(session.run().hero.position);
    ui.round_rect(area, area.height, pill_color);
    ui.round_rect(track, 3, white.faded(0.25));
    ui.round_rect({track.left, track.top, hero.x - track.left, track.height}, 3, amber);
    for (std::size_t flag = 0; flag < level.flags.size() && level.flags.size() <= most_flags_shown; ++flag)
        ui.round_rect(Rect::around(at(level.flags[flag].foot()), {3, 11}), 1.5,
                      static_cast<std::int32_t>(flag) <= session.run().flag ? amber : muted_text);
    ui.star({track.right(), hero.y}, 7, 5, white);
    if (with_ghost && session.ghost() != nullptr) ui.circle(at(session.ghost()->run.hero.position), 4, rgb(0x9FDFFF));
    ui.circle(hero, 7, ink);
    ui.circle(hero, 5.2, white);
}

/// Returns its right edge.
double paint_counter(const Painter& ui, double left, std::string_view text) {
    const Rect pill{left, top_row - 18, text_width(text, 19) + 50, 36};
    ui.round_rect(pill, 18, pill_color);
    ui.text(text, {left + 36, top_row}, 19, white);
    return pill.right();
}

void paint_split(const Painter& ui, const Shell& shell, Split split, Vec2 at) {
    ShortText text = ShortText(shell.say(Words::flag)) << "  " << clock_text(split.ticks);
    if (split.ghost_ticks != 0) {
        const double lost = (static_cast<double>(split.ticks) - split.ghost_ticks) * tick_seconds;
        (text << (lost > 0 ? "   +" : "   ")).fixed(lost, 2)
            << " " << shell.say(lost > 0 ? Words::behind : Words::ahead);
    }
    paint_pill(ui, text, at, 19, Align::center, ui.stage().width - 16);
}

struct Hint {
    std::array<ShortText, 2> caps;
    const Phrase* action;
};

Icon arrow_of(std::string_view cap) {
    return cap == "Left"    ? Icon::left
           : cap == "Right" ? Icon::right
           : cap == "Up"    ? Icon::up
           : cap == "Down"  ? Icon::down
           : cap == ">>"    ? Icon::dash
                            : Icon::none;
}

/// Paints at `at` and returns the width. A faded-out painter only measures.
double paint_hint(const Painter& ui, const Shell& shell, const Hint& hint, Vec2 at) {
    double x = at.x;
    for (const ShortText& cap : hint.caps) {
        if (cap.view().empty()) continue;
        const Icon icon = arrow_of(cap);
        const Rect key{x, at.y - 11, icon != Icon::none ? 24 : std::max(text_width(cap, 13) + 14, 24.0), 22};
        ui.round_rect(key, 6, rgb(0xFFF8EC));
        if (icon == Icon::none) ui.text(cap, key.center(), 13, ink, Align::center);
        paint_icon(ui.local(key.center(), {0.7, 0.7}), icon, {}, ink);
        x = key.right() + 4;
    }
    return x + 3 + ui.text(shell.say(*hint.action), {x + 3, at.y}, 15, white) - at.x;
}

std::array<Hint, 4> hints_for(const Shell& shell) {
    if (shell.device == Device::touch)
        return {{{{shell.say(Words::lower_half)}, &Words::run},
                 {{shell.say(Words::upper_third)}, &Words::jump},
                 {{ShortText(">>")}, &Words::dash},
                 {{ShortText("II")}, &Words::pause}}};
    const Source source = shell.device == Device::pad ? Source::pad : Source::keys;
    const auto cap = [&](Control control) {
        const std::uint8_t code = shell.settings.bindings(source).of(control)[0];
        return arrow_of(code_label(source, code)) != Icon::none ? code_label(source, code)
                                                                : binding_label(shell, source, code);
    };
    const Hint run = source == Source::pad ? Hint{{shell.say(Words::stick)}, &Words::run}
                                           : Hint{{cap(Control::left), cap(Control::right)}, &Words::run};
    return {{run,
             {{cap(Control::jump)}, &Words::jump},
             {{cap(Control::dash)}, &Words::dash},
             {{cap(Control::pause)}, &Words::pause}}};
}

} // namespace

void paint_hud(const Painter& ui, const Shell& shell, const Session& session) {
    const Run& run = session.run();
    const double width = ui.stage().width;
    const bool is_narrow = width < 720;
    const double scale = std::min(width / 400, 1.0);
    const Painter counters = ui.local({0, top_row * (1 - scale)}, {scale, scale});

    const double after_clock = paint_counter(counters, 12, clock_text(run.ticks())) + 8;
    paint_icon(counters, Icon::clock, {31, top_row}, white);
    if (const std::size_t coins = session.course().level().coins.size(); coins > 0) {
        paint_counter(counters, after_clock, ShortText() << run.coins << "/" << static_cast<double>(coins));
        paint_coin(counters.local({after_clock + 19, top_row}, {0.9, 0.9}), {}, 0);
    }
    const double bar_left = std::max(width / 2 - 150, 300.0);
    const Rect bar = is_narrow ? Rect{12, 56, std::min(width - 24, 270.0), 18} : Rect{bar_left, top_row - 11, 300, 22};
    paint_progress(ui, session, bar, shell.settings.ghost != 0);
    if (const auto split = session.split(); split && !run.finished)
        paint_split(ui, shell, *split, {width / 2, bar.bottom() + 32});
}

void paint_level_name(const Painter& ui, const Shell& shell, const Course& course) {
    const Level& level = course.level();
    ShortText text(level.name);
    if (level.seed)
        text = ShortText(shell.say(Words::seed))
               << " " << level.seed->number << " · " << difficulty_label(shell, level.seed->difficulty);
    if (course.assists().any()) text << (text.view().empty() ? "" : " · ") << shell.say(Words::assisted);
    const Rect stage = ui.stage();
    const bool is_low = stage.height < 420;
    if (!text.view().empty())
        paint_pill(ui, text, {is_low ? 4.0 : 10.0, stage.bottom() - (is_low ? 11 : 19)}, is_low ? 11 : 13, Align::left,
                   stage.width - 20);
}

void paint_touch_controls(const Painter& ui, const Shell& shell, const Controls& controls, double hint_opacity) {
    const TouchLayout& touch = controls.touch();
    const Vec2 size = touch.size;
    const Painter hints = ui.faded(hint_opacity);
    const auto paint_zone = [&](const Rect& area, Icon icon, const Phrase& label) {
        hints.round_rect(area.grown(-6), 18, ink.faded(0.3));
        paint_icon(hints.local(area.center() - Vec2{0, 8}, {1.8, 1.8}), icon, {}, white);
        hints.text(shell.say(label), area.center() + Vec2{0, 20}, 17, white, Align::center);
    };
    if (hint_opacity > 0) {
        paint_zone({0, 0, size.x, size.y / 3}, Icon::up, Words::jump);
        paint_zone({0, size.y / 2, size.x / 2, size.y / 2}, Icon::left, Words::left);
        paint_zone({size.x / 2, size.y / 2, size.x / 2, size.y / 2}, Icon::right, Words::right);
    }
    for (const TouchZone zone : {TouchZone::down, TouchZone::dash}) {
        ui.circle(touch.button(zone), TouchLayout::button_radius - 4,
                  ink.faded(controls.is_touched(zone) ? 0.8 : 0.35));
        paint_icon(ui.local(touch.button(zone), {1.3, 1.3}), zone == TouchZone::dash ? Icon::dash : Icon::down, {},
                   white);
    }
}

void paint_control_hints(const Painter& ui, const Shell& shell, const Rect& area) {
    constexpr double spacing = 18;
    const auto hints = hints_for(shell);
    // One narrow row has no room for the last hint.
    const std::size_t per_row = area.height >= 60 ? 2 : area.width < 440 ? 3 : 4;
    const double row_height = area.height / (per_row == 2 ? 2 : 1);
    for (std::size_t first = 0; first + per_row <= hints.size(); first += per_row) {
        const auto in_row = std::span(hints).subspan(first, per_row);
        double width = -spacing;
        for (const Hint& hint : in_row) width += paint_hint(ui.faded(0), shell, hint, {}) + spacing;
        const double scale = std::min(area.width / (width + 24), 1.0);
        const Painter line =
            ui.local({area.center().x, area.top + row_height * (first == 0 ? 0.5 : 1.5)}, {scale, scale});
        line.round_rect(Rect::around({}, {width + 24, 30}), 12, pill_color);
        double x = -width / 2;
        for (const Hint& hint : in_row) x += paint_hint(line, shell, hint, {x, 0}) + spacing;
    }
}

std::string_view difficulty_label(const Shell& shell, Difficulty difficulty) {
    return shell.say(difficulty == Difficulty::easy   ? Words::easy
                     : difficulty == Difficulty::hard ? Words::hard
                                                      : Words::normal);
}

ShortText binding_label(const Shell& shell, Source source, std::uint8_t code) {
    const ShortText label = code_label(source, code);
    for (const Phrase* phrase : {&Words::space_bar, &Words::left, &Words::right, &Words::up, &Words::down})
        if (label.view() == phrase->english) return shell.say(*phrase);
    return label;
}

} // namespace ledge
