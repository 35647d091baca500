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
                      session.has_touched(flag) ? amber : muted_text);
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

void paint_split(const Painter& ui, const Services& services, Split split, Vec2 at, const Rect& hero) {
    ShortText text = ShortText(services.say(Words::flag)) << "  " << clock_text(split.ticks);
    if (split.ghost_ticks != 0) {
        const double lost = (static_cast<double>(split.ticks) - split.ghost_ticks) * tick_seconds;
        (text << (lost > 0 ? "   +" : "   ")).fixed(lost, 2)
            << " " << services.say(lost > 0 ? Words::behind : Words::ahead);
    }
    paint_pill_clear_of(hero, ui, text, at, 19);
}

} // namespace

void paint_hud(const Painter& ui, const Services& services, const Session& session, const Rect& hero) {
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
    paint_progress(ui, session, bar, session.shows_ghost(services.settings));
    session.scene().things().paint_badges(ui.local({12, is_narrow ? 96.0 : 70.0}), session.course(), run);
    if (const auto split = session.split(); split && !run.finished)
        paint_split(ui, services, *split, {width / 2, bar.bottom() + 32}, hero);
}

void paint_level_name(const Painter& ui, const Services& services, const Course& course, std::uint32_t best_ticks) {
    const Level& level = course.level();
    ShortText text(level.name);
    if (level.seed)
        text = ShortText(services.say(Words::seed))
               << " " << level.seed->number << " · " << difficulty_label(services, level.seed->difficulty);
    const auto add = [&](const Phrase& phrase) -> ShortText& {
        return text << (text.view().empty() ? "" : " · ") << services.say(phrase);
    };
    if (is_adventure(level)) add(Words::adventure);
    if (course.assists().any()) add(Words::assisted);
    if (best_ticks > 0) add(Words::best) << " " << clock_text(best_ticks);
    const Rect stage = ui.stage();
    const bool is_low = stage.height < 420;
    if (!text.view().empty())
        paint_pill(ui, text, {is_low ? 4.0 : 10.0, stage.bottom() - (is_low ? 11 : 19)}, is_low ? 11 : 13, Align::left,
                   stage.width - 20);
}

std::string_view difficulty_label(const Services& services, Difficulty difficulty) {
    return services.say(difficulty == Difficulty::easy   ? Words::easy
                        : difficulty == Difficulty::hard ? Words::hard
                                                         : Words::normal);
}

} // namespace ledge
