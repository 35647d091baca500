// What a finished run achieved, and where to go from there.
#include "game/app/screens/screens.hpp"
#include "game/app/ui/hud.hpp"
#include "game/app/ui/medal.hpp"
#include "game/app/ui/room_times.hpp"
#include "game/view/font.hpp"

namespace ledge {
namespace {

constexpr double low_stage_height = 420;

Score score_in(const Game& game) { return score_of(game.session().run(), game.session().course(), game.par_ticks()); }

struct Figures {
    std::array<const Phrase*, 4> labels{&Words::time, &Words::coins, &Words::falls, &Words::secrets};
    std::array<ShortText, 4> values;
    std::array<const Phrase*, 4> credits; ///< Null where a figure could be better.
    std::size_t count;

    explicit Figures(const Score& score)
        : values{clock_text(score.ticks), score.coins.text(), decimal(score.falls), score.secrets.text()},
          credits{nullptr, score.coins.is_complete() ? &Words::all_coins : nullptr,
                  score.falls == 0 ? &Words::no_fall : nullptr,
                  score.secrets.is_complete() ? &Words::all_secrets : nullptr},
          count(score.secrets.total > 0 ? 4 : 3) {}

    const Phrase& caption(std::size_t i) const { return credits[i] != nullptr ? *credits[i] : *labels[i]; }
};

void paint_standing(const Painter& ui, const Rect& area, const Services& services, const Game& game) {
    constexpr std::array names{&Words::par, &Words::bronze_medal, &Words::silver_medal, &Words::gold_medal};
    const std::uint32_t ticks = game.session().run().ticks();
    const Medal medal = medal_for(ticks, game.par_ticks());

    ShortText text;
    if (medal != Medal::none) text << services.say(*names[static_cast<std::size_t>(medal)]) << " · ";
    if (game.par_ticks() > 0) text << services.say(Words::par) << " " << clock_text(game.par_ticks()) << " · ";
    if (game.best_ticks() == 0 || ticks < game.best_ticks()) text << services.say(Words::new_best);
    else text << services.say(Words::best) << " " << clock_text(game.best_ticks());

    const bool is_roomy = area.height > 50;
    const double y = is_roomy ? area.bottom() - 22 : area.center().y - 2;
    ui.text(text, {area.center().x, y}, is_roomy ? 16 : 13, color_of(medal), Align::center, area.width);
    if (is_roomy && game.par_ticks() > 0) paint_medal(ui.local({area.center().x, y - 36}), medal, color_of(medal));
}

/// Each figure gets the width that it needs and an equal share of what is left. If that leaves too little between them,
/// all are made smaller together.
void paint_figures(const Painter& ui, const Rect& area, const Services& services, const Figures& figures) {
    constexpr double least_gap = 0.9; // Times the size of the figures.
    const auto label_size = [](double size) { return std::max(size * 0.55, 11.0); };
    const auto mark_width = [&](std::size_t i, double size) { return figures.credits[i] != nullptr ? 0.8 * size : 0; };
    const auto width_of = [&](std::size_t i, double size) {
        return std::max(text_width(figures.values[i], size) + mark_width(i, size),
                        text_width(services.say(figures.caption(i)), label_size(size)));
    };
    const auto gap_at = [&](double size) {
        double spare = area.width;
        for (std::size_t i = 0; i < figures.count; ++i) spare -= width_of(i, size);
        return spare / static_cast<double>(figures.count);
    };
    double size = std::min(area.height * 0.5, 27.0);
    while (size > 12 && gap_at(size) < least_gap * size) size -= 1;

    double left = area.left;
    for (std::size_t i = 0; i < figures.count; ++i) {
        const double column = width_of(i, size) + gap_at(size);
        const Vec2 at{left + column / 2, area.center().y};
        const bool has_credit = figures.credits[i] != nullptr;
        ui.text(services.say(figures.caption(i)), at - Vec2{0, size * 0.6}, label_size(size),
                has_credit ? good_news : muted_text, Align::center);
        const double mark = mark_width(i, size);
        const Vec2 middle = at + Vec2{-mark / 2, size * 0.42};
        const double width = ui.text(figures.values[i], middle, size, white, Align::center);
        if (has_credit)
            paint_icon(ui.local(middle + Vec2{width / 2 + 0.6 * mark, 0}, Vec2{size, size} / 28), Icon::check, {},
                       good_news);
        left += column;
    }
}

/// What matters most about this run: how a race against a rival ended, or else the streak that it added to.
ShortText headline(const Services& services, const Game& game) {
    const std::uint32_t ticks = game.session().run().ticks();
    const std::uint32_t rival = game.session().races_rival() ? game.session().ghost()->goal_ticks : 0;
    if (rival > ticks) return ShortText(services.say(Words::won_by)) << seconds_text(rival - ticks) << " s";
    if (rival > 0 && rival < ticks)
        return ShortText(services.say(Words::lost_by)) << seconds_text(ticks - rival) << " s";
    return game.streak_days() > 0 ? streak_text(services, game.streak_days())
                                  : ShortText(services.say(Words::finished));
}

void paint_result(const Painter& ui, const Rect& area, const Services& services, const Game& game) {
    const bool is_roomy = area.height >= 190;
    const double heading = area.height * (is_roomy ? 0.27 : 0.32);
    const double standing = is_roomy ? 84 : area.height * 0.24;
    const Rect figures_area{area.left, area.top + heading, area.width, area.height - heading - standing};
    // On a low stage a notice lies on the headline, and would leave half of its letters showing.
    const bool is_under_notice = services.notice_time.running() && ui.stage().height < low_stage_height;
    if (!is_under_notice)
        paint_heading(ui, {area.left, area.top + 2, area.width, heading * (is_roomy ? 1 : 1.25)},
                      headline(services, game), amber);

    paint_figures(ui, figures_area, services, Figures(score_in(game)));
    paint_standing(ui, {area.left, area.bottom() - standing, area.width, standing}, services, game);
}

/// The same for a screen reader.
std::string result_sentence(const Services& services, const Game& game) {
    const Figures figures(score_in(game));
    std::string sentence(services.say(Words::finished));
    for (std::size_t i = 0; i < figures.count; ++i)
        sentence += join({" ", services.say(*figures.labels[i]), ": ", figures.values[i], "."});
    for (const Phrase* credit : figures.credits)
        if (credit != nullptr) sentence += join({" ", services.say(*credit), "."});
    if (const ShortText news = headline(services, game); news.view() != services.say(Words::finished))
        sentence += join({" ", news, "."});
    return sentence;
}

/// The times of a sprint's rooms, for a stage that has no room for them on the result itself.
class RoomsCard final : public Screen {
public:
    using Screen::Screen;

    void declare() override {
        menu.begin(context.stage, {MenuFrame::Style::card, 380, 1, room_times_height + gap, room_times_height});
        if (menu.back_button(say(Words::back))) back();
    }
    void paint_over_menu(const Canvas& canvas) const override {
        const Rect& header = menu.header();
        paint_room_times(canvas.ui, {header.left, header.top, header.width, header.height - gap}, services,
                         game().session());
    }

private:
    static constexpr double gap = 8;
};

class ResultScreen final : public Screen {
public:
    explicit ResultScreen(Context& its_context) : Screen(its_context) {
        services.host.announce(result_sentence(services, game()));
    }

    Phase phase() const override { return Phase::finished; }
    double speed() const override { return age_ < 8 ? 1 : 0; }
    void advance(double seconds) override { age_ += seconds; }
    void tick(Input /*input*/) override { session().tick({}); }

    void declare() override {
        if (!is_shown()) return;
        const bool has_seed = game().level().seed.has_value();
        const bool has_rooms = goes_by_rooms(game().level());
        const bool shows_rooms = has_rooms && context.stage.y >= 620;
        menu.begin(context.stage,
                   {MenuFrame::Style::card, 380, 2, 210, 84, shows_rooms ? room_times_height + footer_gap : 0, true});
        if (menu.button(say(Words::restart))) begin_run(context);
        if (has_seed && !context.levels->is_locked() && menu.button(say(Words::new_level))) {
            Seed next = context.levels->seed();
            ++next.number;
            context.levels->load(next);
            begin_run(context);
        }
        if (session().is_recorded() && menu.button(say(Words::challenge))) game().copy_challenge();
        if (session().is_recorded() && menu.button(say(Words::save_replay))) game().export_replay();
        // A small stage has no place for a seventh button, and the pause menu copies the seed too.
        if (has_rooms && !shows_rooms) {
            if (menu.button(say(Words::rooms))) context.screens.open(std::make_unique<RoomsCard>(context));
        } else if (has_seed && menu.button(say(Words::copy_seed))) {
            game().copy_seed();
        }
        if (menu.button(say(Words::start_screen))) leave_run(context);
    }
    void play() override { begin_run(context); }
    bool command(Control control) override {
        if (control == Control::restart) begin_run(context);
        return control == Control::restart;
    }
    void set_level(Level level) override {
        Screen::set_level(std::move(level));
        begin_run(context);
    }
    void set_feel(const Feel& feel) override {
        Screen::set_feel(feel);
        begin_run(context);
    }

    void paint_over_level(const Canvas& canvas) const override {
        const bool has_room_for_hud = context.stage.y >= 560 + menu.footer().height;
        if (!is_shown() || has_room_for_hud) paint_hud(canvas.ui, services, game().session(), canvas.hero);
    }
    void paint_over_menu(const Canvas& canvas) const override {
        if (!is_shown()) return;
        paint_result(canvas.ui, menu.header(), services, game());
        if (const Rect& footer = menu.footer(); footer.height > 0)
            paint_room_times(canvas.ui, {footer.left, footer.top + footer_gap, footer.width, room_times_height},
                             services, game().session());
    }

private:
    static constexpr double footer_gap = 14;

    /// Not at once, so that a jump pressed at the flag cannot dismiss it.
    bool is_shown() const { return age_ >= 0.6; }

    double age_ = 0;
};

} // namespace

ScreenPtr result_screen(Context& context) { return std::make_unique<ResultScreen>(context); }

} // namespace ledge
