// The start screen, with the solver's run behind it.
#include "game/app/screens/screens.hpp"
#include "game/app/ui/hints.hpp"
#include "game/app/ui/hud.hpp"
#include "game/generator/identity.hpp"

namespace ledge {
namespace {

NumberQuestion seed_question(Context& context) {
    const auto read = [&context](std::string_view text) { return parse_seed(text, context.levels->seed()); };
    return {context.services.say(Words::enter_seed), context.services.say(Words::seed_range), true,
            [read](std::string_view text) { return read(text).has_value(); },
            [read, &context](std::string_view text) {
                context.levels->load(read(text).value_or(Seed{}));
                context.screens.show(start_screen(context));
            }};
}

void declare_choices(Context& context) {
    Services& services = context.services;
    Menu& menu = context.menu;
    LevelPicker& levels = *context.levels;
    Seed seed = levels.seed();
    const bool has_seed = levels.game().level().seed.has_value();
    const bool is_today = has_seed && seed.number == services.host.today();
    const bool is_away = levels.is_away_from_own();
    if (!(is_today && is_away) && menu.button(services.say(Words::today))) {
        seed.number = services.host.today();
        levels.load(seed);
        context.screens.show(start_screen(context));
    }
    if (is_away && menu.button(services.say(Words::own_level))) {
        levels.load_own();
        context.screens.show(start_screen(context));
    }
    if (menu.button(services.say(Words::enter_seed)))
        context.screens.open(number_card(context, seed_question(context)));
    if (has_seed && menu.button(services.say(Words::difficulty), false, difficulty_label(services, seed.difficulty))) {
        seed.difficulty =
            static_cast<Difficulty>((static_cast<std::size_t>(seed.difficulty) + 1) % difficulty_names.size());
        levels.load(seed);
    }
    const bool is_classic = seed.variant == Variant::classic;
    if (has_seed && menu.button(services.say(Words::variant), false,
                                services.say(is_classic ? Words::classic : Words::adventure))) {
        seed.variant = is_classic ? Variant::adventure : Variant::classic;
        services.settings.variant = is_classic ? 1 : 0;
        levels.load(seed);
    }
    if (menu.button(services.say(Words::settings))) context.screens.open(settings_card(context));
}

/// The choices, for a stage that has no room for them beside Play.
class MoreCard final : public Screen {
public:
    using Screen::Screen;

    void declare() override {
        menu.begin(context.stage, {MenuFrame::Style::card, 380, 2});
        declare_choices(context);
        if (menu.back_button(say(Words::back))) back();
    }
};

class StartScreen final : public Screen {
public:
    using Screen::Screen;

    Session& shown_session() override { return game().demo(); }
    double speed() const override { return services.view_options().reduced_motion ? 0 : 1; }
    void tick(Input /*input*/) override { game().tick_demo(); }
    // The mark and the best time are those of the run that Play would start.
    void advance(double /*seconds*/) override {
        if (session().course().assists() != services.settings.assists()) game().restart();
    }

    void tap(bool is_finger) override {
        if (is_finger) begin_run(context);
    }

    void declare() override {
        const Vec2 stage = context.stage;
        const bool is_wide = stage.x >= 780;
        const bool is_cramped = !is_wide && stage.y < 420;
        const std::uint32_t unfinished = context.levels->ticks_set_aside();
        menu.begin(stage, {MenuFrame::Style::title, is_wide ? 820.0 : 380.0, is_wide ? 5 : 2,
                           stage.x < 520 && !is_cramped ? 74.0 : 40.0, 34});
        if (menu.button(say(Words::play), !is_cramped && unfinished == 0)) begin_run(context);
        if (unfinished > 0 && menu.button(say(Words::continue_run))) take_up_run(context);
        if (!is_cramped) menu.end_row();
        if (!is_cramped) declare_choices(context);
        else if (menu.button(say(Words::more))) context.screens.open(std::make_unique<MoreCard>(context));
    }

    void paint_over_menu(const Canvas& canvas) const override {
        const Painter& ui = canvas.ui;
        const Rect& header = menu.header();
        paint_logo(ui, logo_area(ui.stage(), header.top), 1);
        if (header.height >= 30)
            paint_control_hints(ui, services, {8, header.top, ui.stage().width - 16, header.height - 4},
                                context.has_focus);
    }
};

} // namespace

ScreenPtr start_screen(Context& context) { return std::make_unique<StartScreen>(context); }

} // namespace ledge
