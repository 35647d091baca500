#include "game/app/ui/hud.hpp"

#include "game/app/seed_names.hpp"
#include "game/app/ui/style.hpp"
#include "game/view/font.hpp"

namespace ledge {
namespace {

constexpr double top_row = 30;
constexpr Color ghost_mark = rgb(0x9FDFFF);

struct HudLayout {
    Rect bar; ///< Behind the progress.
    Rect track;
    double split_middle; ///< The height of the time at a flag...
    double split_size;   ///< ...and the size of its letters.
    bool split_hides_badges;
};

// On a narrow stage every further row would hide what lies ahead. So the progress is a line along the top edge, and the
// time at a flag takes the row of the badges.
HudLayout layout_for(double width) {
    if (width < 720) return {{-12, -2, width + 24, 12}, {8, 3.5, width - 16, 3}, 65, 14, true};
    const Rect bar{std::max(width / 2 - 150, 300.0), top_row - 11, 300, 22};
    return {bar, Rect::around(bar.center(), {bar.width - 24, 5}), 73, 19, false};
}

/// How far along the straight way from the start to the goal `point` is. With no goal, the way is across the level.
double progress_of(const Level& level, Vec2 point) {
    if (level.goals.empty()) return std::clamp((point.x - level.bounds.left) / level.bounds.width, 0.0, 1.0);
    const Vec2 way = level.goals.front().foot() - level.start;
    const Vec2 gone = point - level.start;
    return std::clamp((gone.x * way.x + gone.y * way.y) / std::max(way.x * way.x + way.y * way.y, 1.0), 0.0, 1.0);
}

/// The marks on the track are in proportion to its height.
void paint_progress(const Painter& ui, const Session& session, const Rect& track, bool with_ghost) {
    constexpr std::size_t most_flags_shown = 24;
    const Level& level = session.course().level();
    const double size = track.height;
    const auto at = [&](Vec2 point) {
        return Vec2{track.left + track.width * progress_of(level, point), track.center().y};
    };
    const Vec2 hero = at(session.run().hero.position);
    ui.round_rect(track, size / 2, white.faded(0.25));
    ui.round_rect({track.left, track.top, hero.x - track.left, size}, size / 2, amber);
    for (std::size_t flag = 0; flag < level.flags.size() && level.flags.size() <= most_flags_shown; ++flag)
        ui.round_rect(Rect::around(at(level.flags[flag].foot()), Vec2{0.6, 2.2} * size), 0.3 * size,
                      session.has_touched(flag) ? amber : muted_text);
    ui.star({track.right(), hero.y}, 1.4 * size, 5, white);
    if (with_ghost && session.ghost() != nullptr)
        ui.circle(at(session.ghost()->run.hero.position), 0.8 * size, ghost_mark);
    ui.circle(hero, 1.4 * size, ink);
    ui.circle(hero, size, white);
}

/// A sprint winds about, so its track has one piece for each room, and the marks go from piece to piece.
void paint_rooms(const Painter& ui, const Session& session, const Rect& track, bool with_ghost) {
    const Level& level = session.course().level();
    const double size = track.height;
    const double pitch = track.width / static_cast<double>(level.rooms.size());
    const auto piece = [&](std::size_t room) {
        return Rect{track.left + pitch * static_cast<double>(room), track.top, pitch, size}.grown(-0.3 * size, 0);
    };
    const std::size_t present = room_of(session.run(), level);
    for (std::size_t room = 0; room < level.rooms.size(); ++room)
        ui.round_rect(piece(room), size / 2, room < present || session.run().finished ? amber : white.faded(0.25));
    const Vec2 hero = piece(present).center();
    ui.circle(hero, 1.4 * size, ink);
    ui.circle(hero, size, white);
    if (with_ghost && session.ghost() != nullptr)
        ui.circle(piece(room_of(session.ghost()->run, level)).center() - Vec2{1.9 * size, 0}, 0.8 * size, ghost_mark);
}

/// Returns its right edge.
double paint_counter(const Painter& ui, double left, std::string_view text) {
    const Rect pill{left, top_row - 18, text_width(text, 19) + 50, 36};
    ui.round_rect(pill, 18, pill_color);
    ui.text(text, {left + 36, top_row}, 19, white);
    return pill.right();
}

ShortText split_text(const Services& services, const Session& session, Split split) {
    const bool is_room = goes_by_rooms(session.course().level());
    ShortText text(services.say(is_room ? Words::room : Words::flag));
    if (is_room) text << " " << session.run().flag + 1 << "   " << seconds_text(split.ticks) << " s";
    else text << "  " << clock_text(split.ticks);
    if (split.ghost_ticks == 0) return text;
    if (split.ghost_ticks == split.ticks) return text << "   " << services.say(Words::tied);
    const Phrase& better = is_room ? Words::faster : Words::ahead;
    const Phrase& worse = is_room ? Words::slower : Words::behind;
    return text << "   " << lead_text(split.ticks, split.ghost_ticks) << " "
                << services.say(split.ticks > split.ghost_ticks ? worse : better);
}

} // namespace

void paint_hud(const Painter& ui, const Services& services, const Session& session, const Rect& hero) {
    const Run& run = session.run();
    const double width = ui.stage().width;
    const double scale = std::min(width / 400, 1.0);
    const Painter counters = ui.local({0, top_row * (1 - scale)}, {scale, scale});

    const double after_clock = paint_counter(counters, 12, clock_text(run.ticks())) + 8;
    paint_icon(counters, Icon::clock, {31, top_row}, white);
    if (const std::size_t coins = session.course().level().coins.size(); coins > 0) {
        paint_counter(counters, after_clock, ShortText() << run.coins << "/" << static_cast<double>(coins));
        paint_coin(counters.local({after_clock + 19, top_row}, {0.9, 0.9}), {}, 0);
    }
    const HudLayout layout = layout_for(width);
    const auto split = run.finished ? std::nullopt : session.split();
    if (!split || !layout.split_hides_badges) paint_badges(ui, session, {ui.stage().size()});
    // All of a sprint's room matters, up to its roof. So its time takes the place of the bar, and no further row.
    const bool has_rooms = goes_by_rooms(session.course().level());
    const bool split_hides_bar = split && has_rooms && !layout.split_hides_badges;
    if (!split_hides_bar) {
        ui.round_rect(layout.bar, layout.bar.height, pill_color);
        (has_rooms ? paint_rooms : paint_progress)(ui, session, layout.track, session.shows_ghost(services.settings));
    }
    if (!split) return;
    const Vec2 middle = split_hides_bar ? layout.bar.center() : Vec2{width / 2, layout.split_middle};
    paint_pill_clear_of(hero, ui, split_text(services, session, *split), middle, layout.split_size);
}

void paint_badges(const Painter& ui, const Session& session, const TouchLayout& touch) {
    constexpr double middle = 70;
    constexpr double half_height = 16;
    const Rect down_button = Rect::around(touch.button(TouchZone::down), Vec2{2, 2} * TouchLayout::button_radius);
    const double left = down_button.top < middle + half_height ? down_button.right() : 12;
    session.scene().things().paint_badges(ui.local({left, middle}), session.course(), session.run(), pill_color);
}

void paint_level_name(const Painter& ui, const Services& services, const Course& course, std::uint32_t best_ticks,
                      const Rect& hero) {
    const Level& level = course.level();
    ShortText text(level.name);
    if (level.seed) text = ShortText(services.say(Words::seed)) << " " << seed_label(*level.seed, services.language());
    const auto add = [&](const Phrase& phrase) -> ShortText& {
        return text << (text.view().empty() ? "" : " · ") << services.say(phrase);
    };
    if (course.assists().any()) add(Words::assisted);
    if (best_ticks > 0) add(Words::best) << " " << clock_text(best_ticks);
    if (text.view().empty()) return;

    const Rect stage = ui.stage();
    const bool is_low = stage.height < 420;
    const auto paint = [&](double opacity) {
        return paint_pill(ui.faded(opacity), text, {is_low ? 4.0 : 10.0, stage.bottom() - (is_low ? 11 : 19)},
                          is_low ? 11 : 13, Align::left, stage.width - 20);
    };
    constexpr double fading_distance = 20;
    const Rect label = paint(0);
    const double distance = length(label.nearest(hero.center()) - hero.nearest(label.nearest(hero.center())));
    paint(hero.height == 0 ? 1 : std::min(distance / fading_distance, 1.0));
}

} // namespace ledge
