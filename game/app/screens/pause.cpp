// The pause menu.
#include "game/app/screens/screens.hpp"
#include "game/app/ui/hud.hpp"

namespace ledge {
namespace {

class QuitCard final : public Screen {
public:
    using Screen::Screen;

    void declare() override {
        menu.begin(context.stage, {MenuFrame::Style::card, 340, 2, 58, 26});
        if (menu.button(say(Words::back))) back();
        if (menu.button(say(Words::quit))) services.host.quit();
    }
    void paint_over_menu(const Canvas& canvas) const override {
        paint_heading(canvas.ui, menu.header(), say(Words::quit_question));
    }
};

class PauseScreen final : public Screen {
public:
    using Screen::Screen;

    Phase phase() const override { return Phase::paused; }

    void declare() override {
        menu.begin(context.stage, {MenuFrame::Style::card, 300, 1, 58, 26});
        if (menu.button(say(Words::resume))) back();
        if (menu.button(say(Words::restart))) begin_run(context);
        declare_earlier_run();
        if (game().level().seed && menu.button(say(Words::copy_seed))) game().copy_seed();
        if (menu.button(say(Words::settings))) context.screens.open(settings_card(context));
        if (menu.button(say(Words::start_screen))) leave_run(context);
        if (services.host.can_quit() && menu.button(say(Words::quit))) quit();
    }
    bool back() override {
        context.screens.show(playing_screen(context));
        return true;
    }
    void play() override { back(); }
    bool command(Control control) override {
        if (control == Control::restart) begin_run(context);
        else back();
        return true;
    }

    void paint_over_level(const Canvas& canvas) const override {
        if (has_room_for_hud()) paint_hud(canvas.ui, services, game().session(), canvas.hero);
    }
    void paint_over_menu(const Canvas& canvas) const override {
        ShortText heading(say(Words::paused));
        if (!has_room_for_hud()) heading << " · " << clock_text(game().session().run().ticks());
        paint_heading(canvas.ui, menu.header(), heading);
    }

private:
    bool has_room_for_hud() const { return context.stage.y >= 560; }

    void declare_earlier_run() {
        std::vector<RunOffer> runs = context.levels->offers();
        std::erase_if(runs, [](const RunOffer& offer) { return !offer.is_on_this_level; });
        std::ranges::sort(runs, std::greater(), &RunOffer::ticks);
        const ShortText time = runs.size() == 1 ? clock_text(runs.front().ticks) : ShortText();
        const Phrase& label = runs.size() > 1 ? Words::earlier_runs : Words::earlier_run;
        if (!menu.button({.label = say(label), .value = time, .is_enabled = !runs.empty()})) return;
        if (runs.size() == 1) take_up_run(context, runs.front());
        else context.screens.open(runs_card(context, runs));
    }

    /// It asks first only if a run would be lost.
    void quit() {
        context.levels->keeper().save(session());
        if (context.levels->keeper().has_stored_all(session())) services.host.quit();
        else context.screens.open(std::make_unique<QuitCard>(context));
    }
};

} // namespace

ScreenPtr pause_screen(Context& context) { return std::make_unique<PauseScreen>(context); }

} // namespace ledge
