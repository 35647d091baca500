// What a finished run achieved, and where to go from there.
#include "game/app/screens/screens.hpp"
#include "game/app/ui/hud.hpp"
#include "game/view/font.hpp"

namespace ledge {
namespace {

struct Figures {
    std::array<const Phrase*, 4> labels{&Words::time, &Words::coins, &Words::falls, &Words::secrets};
    std::array<ShortText, 4> values;
    std::size_t count = 3;

    explicit Figures(const Game& game) {
        const Run& run = game.session().run();
        int secrets = 0;
        int found = 0;
        for (const PlacedThing& thing : game.session().course().things()) {
            if (thing.kind->name != "secret") continue;
            ++secrets;
            found += run.changes.progress.has(thing.slot) ? 1 : 0;
        }
        count += secrets > 0 ? 1 : 0;
        values = {clock_text(run.ticks()),
                  ShortText() << run.coins << "/" << static_cast<double>(game.level().coins.size()), decimal(run.falls),
                  ShortText() << found << "/" << secrets};
    }
};

/// Stars and a name tell the medals apart, besides their colours.
void paint_standing(const Painter& ui, const Rect& area, const Services& services, const Game& game) {
    constexpr std::array names{&Words::par, &Words::bronze_medal, &Words::silver_medal, &Words::gold_medal};
    constexpr std::array colors{muted_text, rgb(0xE39A63), rgb(0xDDE5F2), amber};
    const std::uint32_t ticks = game.session().run().ticks();
    const auto medal = static_cast<std::size_t>(medal_for(ticks, game.par_ticks()));

    ShortText text;
    if (medal > 0) text << services.say(*names[medal]) << " · ";
    if (game.par_ticks() > 0) text << services.say(Words::par) << " " << clock_text(game.par_ticks()) << " · ";
    if (game.best_ticks() == 0 || ticks < game.best_ticks()) text << services.say(Words::new_best);
    else text << services.say(Words::best) << " " << clock_text(game.best_ticks());

    const bool is_roomy = area.height > 50;
    const double y = is_roomy ? area.bottom() - 22 : area.center().y - 2;
    ui.text(text, {area.center().x, y}, is_roomy ? 16 : 13, colors[medal], Align::center, area.width);
    for (std::size_t star = 0; is_roomy && game.par_ticks() > 0 && star < 3; ++star) {
        const Vec2 at{area.center().x + (static_cast<double>(star) - 1) * 42, y - 36};
        if (star < medal) ui.star(at, 19, 5, colors[medal]);
        else ui.circle(at, 6, rgb(0x433A6B));
    }
}

/// Each figure gets the width that it needs and an equal share of what is left. If that leaves too little between them,
/// all are made smaller together.
void paint_figures(const Painter& ui, const Rect& area, const Services& services, const Figures& figures) {
    constexpr double least_gap = 0.9; // Times the size of the figures.
    const auto label_size = [](double size) { return std::max(size * 0.55, 11.0); };
    const auto width_of = [&](std::size_t i, double size) {
        return std::max(text_width(figures.values[i], size),
                        text_width(services.say(*figures.labels[i]), label_size(size)));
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
        ui.text(services.say(*figures.labels[i]), at - Vec2{0, size * 0.6}, label_size(size), muted_text,
                Align::center);
        ui.text(figures.values[i], at + Vec2{0, size * 0.42}, size, white, Align::center);
        left += column;
    }
}

void paint_result(const Painter& ui, const Rect& area, const Services& services, const Game& game) {
    const bool is_roomy = area.height >= 190;
    const double heading = area.height * (is_roomy ? 0.27 : 0.32);
    const double standing = is_roomy ? 84 : area.height * 0.24;
    const Rect figures_area{area.left, area.top + heading, area.width, area.height - heading - standing};
    paint_heading(ui, {area.left, area.top + 2, area.width, heading * (is_roomy ? 1 : 1.25)},
                  services.say(Words::finished), amber);

    paint_figures(ui, figures_area, services, Figures(game));
    paint_standing(ui, {area.left, area.bottom() - standing, area.width, standing}, services, game);
}

/// The same for a screen reader.
std::string result_sentence(const Services& services, const Game& game) {
    const Figures figures(game);
    std::string sentence(services.say(Words::finished));
    for (std::size_t i = 0; i < figures.count; ++i)
        sentence += join({" ", services.say(*figures.labels[i]), ": ", figures.values[i], "."});
    return sentence;
}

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
        menu.begin(context.stage, {MenuFrame::Style::card, 380, 2, 210, 84, 0, true});
        if (menu.button(say(Words::restart))) begin_run(context);
        if (has_seed && !context.levels->is_locked() && menu.button(say(Words::new_level))) {
            Seed next = context.levels->seed();
            ++next.number;
            context.levels->load(next);
            begin_run(context);
        }
        if (session().is_recorded() && menu.button(say(Words::save_replay))) game().export_replay();
        if (has_seed && menu.button(say(Words::copy_seed))) game().copy_seed();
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
        if (!is_shown() || context.stage.y >= 560) paint_hud(canvas.ui, services, game().session(), canvas.hero);
    }
    void paint_over_menu(const Canvas& canvas) const override {
        if (is_shown()) paint_result(canvas.ui, menu.header(), services, game());
    }

private:
    /// Not at once, so that a jump pressed at the flag cannot dismiss it.
    bool is_shown() const { return age_ >= 0.6; }

    double age_ = 0;
};

} // namespace

ScreenPtr result_screen(Context& context) { return std::make_unique<ResultScreen>(context); }

} // namespace ledge
