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
        const std::uint32_t earlier = context.levels->ticks_set_aside();
        menu.begin(context.stage, {MenuFrame::Style::card, 300, 1, 58, 26});
        if (menu.button(say(Words::resume))) back();
        if (menu.button(say(Words::restart))) begin_run(context);
        if (earlier > 0 && menu.button(say(Words::undo_restart), false, clock_text(earlier))) take_up_run(context);
        if (game().level().seed && menu.button(say(Words::copy_seed))) game().copy_seed();
        if (menu.button(say(Words::settings))) context.screens.open(settings_card(context));
        if (menu.button(say(Words::start_screen))) leave_run(context);
        if (services.host.can_quit() && menu.button(say(Words::quit)))
            context.screens.open(std::make_unique<QuitCard>(context));
    }
    bool back() override {
        context.screens.show(playing_screen(context));
        return true;
    }
    bool command(Control control) override {
        if (control == Control::restart) begin_run(context);
        else back();
        return true;
    }

    void paint_over_level(const Canvas& canvas) const override {
        if (context.stage.y >= 560) paint_hud(canvas.ui, services, game().session(), canvas.hero);
    }
    void paint_over_menu(const Canvas& canvas) const override {
        paint_heading(canvas.ui, menu.header(), say(Words::paused));
    }
};

} // namespace

ScreenPtr pause_screen(Context& context) { return std::make_unique<PauseScreen>(context); }

} // namespace ledge
