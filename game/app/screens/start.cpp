// The start screen, with the solver's run behind it.
#include "game/app/screens/screens.hpp"
#include "game/app/seed_names.hpp"
#include "game/app/ui/hints.hpp"

namespace ledge {
namespace {

void pick(Context& context, Seed seed) {
    context.levels->load(seed);
    context.screens.show(start_screen(context));
}

Prompt seed_question(Context& context) {
    const Services& services = context.services;
    const auto read = [&context](std::string_view text) { return parse_seed(text, context.levels->seed()); };
    return {.title = services.say(Words::enter_seed),
            .range = services.say(Words::seed_range),
            .is_seed = true,
            .allows = [read](std::string_view text) { return read(text).has_value(); },
            .answer = [read, &context](std::string_view text) { pick(context, read(text).value_or(Seed{})); },
            .meaning =
                [read, &services](std::string_view text) {
                    return seed_label(read(text).value_or(Seed{}), services.language());
                }};
}

void declare_settings(Context& context) {
    if (context.menu.button(context.services.say(Words::settings))) context.screens.open(settings_card(context));
}

/// Each is there whichever level is loaded, so that choosing one never moves the others. A locked game has only its
/// settings.
void declare_choices(Context& context) {
    Services& services = context.services;
    Menu& menu = context.menu;
    LevelPicker& levels = *context.levels;
    const Seed seed = levels.seed();
    const bool has_seed = levels.game().level().seed.has_value();
    const auto next = [](auto value, std::size_t count) {
        return static_cast<decltype(value)>((static_cast<std::size_t>(value) + 1) % count);
    };
    const auto setting = [&](const Phrase& label, const Phrase& value) {
        return menu.button({.label = services.say(label), .note = services.say(value), .is_enabled = has_seed});
    };

    if (levels.is_locked()) {
        declare_settings(context);
        return;
    }
    if (menu.button(services.say(Words::today))) pick(context, {services.host.today(), seed.difficulty, seed.variant});
    if (menu.button(services.say(Words::enter_seed))) context.screens.open(entry_card(context, seed_question(context)));
    if (setting(Words::difficulty, phrase_of(seed.difficulty)))
        levels.load({seed.number, next(seed.difficulty, difficulty_names.size()), seed.variant});
    if (setting(Words::variant, phrase_of(seed.variant))) {
        const Variant variant = next(seed.variant, variant_names.size());
        services.settings.variant = static_cast<std::uint32_t>(variant);
        levels.load({seed.number, seed.difficulty, variant});
    }
    declare_settings(context);
    if (menu.button(services.say(Words::paste_challenge))) services.host.ask_for_paste();
    if (levels.has_own() && menu.button({.label = services.say(Words::own_level), .is_enabled = !levels.is_at_own()})) {
        levels.load_own();
        context.screens.show(start_screen(context));
    }
}

void declare_all_runs(Context& context, const std::vector<RunOffer>& offers) {
    if (offers.size() > 1 && context.menu.button(context.services.say(Words::unfinished_runs)))
        context.screens.open(runs_card(context, offers));
}

void declare_my_levels(Context& context) {
    if (!context.levels->is_locked() && context.menu.button(context.services.say(Words::my_levels)))
        context.screens.open(levels_card(context));
}

/// The choices, for a stage that has no room for them beside Play.
class MoreCard final : public Screen {
public:
    using Screen::Screen;

    void declare() override {
        menu.begin(context.stage, {MenuFrame::Style::card, 380, 2});
        declare_my_levels(context);
        declare_choices(context);
        declare_all_runs(context, context.levels->offers());
        if (menu.back_button(say(Words::back))) back();
    }
};

class StartScreen final : public Screen {
public:
    // Continue comes first, and Play after it.
    explicit StartScreen(Context& its_context) : Screen(its_context) {
        const std::vector<RunOffer> offers = context.levels->offers();
        focus = offers.empty() || offers.front().is_expected ? 0 : 1;
    }

    Session& shown_session() override { return game().demo(); }
    double speed() const override { return services.view_options().reduced_motion ? 0 : 1; }
    void tick(Input /*input*/) override { game().tick_demo(); }
    void play() override { begin_run(context); }

    void tap(bool is_finger) override {
        if (!is_finger) return;
        const std::vector<RunOffer> offers = context.levels->offers();
        if (!offers.empty() && offers.front().is_expected) take_up_run(context, offers.front());
        else begin_run(context);
    }

    void declare() override {
        const Vec2 stage = context.stage;
        const bool is_wide = stage.x >= 780;
        const bool is_cramped = !is_wide && stage.y < 420;
        const bool is_locked = context.levels->is_locked();
        const int choices = context.levels->has_own() ? 7 : 6;
        const bool has_one_row = is_wide && !is_locked;
        const std::vector<RunOffer> offers = context.levels->offers();
        const int narrow_columns = is_locked ? 2 : 3;
        menu.begin(stage, {.style = MenuFrame::Style::title,
                           .width = has_one_row ? 152.0 * choices + 20 : 380.0,
                           .columns = has_one_row ? choices : narrow_columns,
                           .header = stage.x < 520 && !is_cramped ? 74.0 : 40.0,
                           .least_header = 34});

        if (!offers.empty()) {
            const RunOffer& offer = offers.front();
            if (menu.button({say(Words::continue_run), clock_text(offer.ticks), offer.level, !has_one_row}))
                take_up_run(context, offer);
        }
        declare_play(!is_cramped && !has_one_row && offers.empty());
        // Five buttons in a row would leave too little room for the name of the level to continue.
        if (has_one_row && offers.size() > 1 && stage.x < 940) menu.end_row();
        if (!is_locked) declare_todays_sprint();
        if (is_cramped && (!is_locked || offers.size() > 1)) {
            if (menu.button(say(Words::more))) context.screens.open(std::make_unique<MoreCard>(context));
            return;
        }
        declare_my_levels(context);
        declare_all_runs(context, offers);
        if (!is_locked) menu.end_row();
        declare_choices(context);
    }

    void paint_over_menu(const Canvas& canvas) const override {
        const Painter& ui = canvas.ui;
        const Rect& header = menu.header();
        paint_logo(ui, logo_area(ui.stage(), header.top), 1);
        if (header.height >= 30)
            paint_control_hints(ui, services, {8, header.top, ui.stage().width - 16, header.height - 4},
                                context.has_focus);
    }

private:
    bool has_rival() const { return game().rival_ticks() > 0; }

    void declare_play(bool is_wide) {
        ShortText note;
        if (has_rival()) note << say(Words::time_to_beat) << clock_text(game().rival_ticks());
        if (menu.button({.label = say(has_rival() ? Words::race_ghost : Words::play), .note = note, .wide = is_wide}))
            begin_run(context);
    }

    void declare_todays_sprint() {
        const std::uint32_t date = services.host.today();
        const std::uint32_t days = streak_.length(day_of(date));
        const ShortText note = days > 0 ? streak_text(services, days) : ShortText(say(Words::start_streak));
        if (menu.button({.label = say(Words::todays_sprint), .note = note})) {
            const Seed seed{date, context.levels->seed().difficulty, Variant::sprint};
            // Loading the level again would drop the ghost of a friend's challenge on it.
            if (!has_rival() || game().place().seed != seed) context.levels->load(seed);
            begin_run(context);
        }
        if (streak_.has(day_of(date))) menu.tick_off();
    }

    Streak streak_ = services.saves.progress().streak();
};

} // namespace

ScreenPtr start_screen(Context& context) { return std::make_unique<StartScreen>(context); }

} // namespace ledge
