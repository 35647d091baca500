// A run under way.
#include "game/app/screens/screens.hpp"
#include "game/app/ui/hints.hpp"
#include "game/app/ui/hud.hpp"

namespace ledge {
namespace {

class PlayingScreen final : public Screen {
public:
    explicit PlayingScreen(Context& its_context) : Screen(its_context) {
        context.may_sound = true;
        context.levels->begin_play();
    }

    Phase phase() const override { return Phase::playing; }
    bool hero_has_input() const override { return true; }
    bool plays_music() const override { return true; }
    double speed() const override {
        const Session& played = game().session();
        return played.course().assists_at(played.run().ticks()).speed_percent / 100.0;
    }

    void tick(Input input) override {
        const RunEvents events = session().tick(input);
        session().voice(events, services);
        context.levels->keeper().follow(session());
        if (events.fate != Fate::finished) {
            context.coach.follow(game(), services);
            return;
        }
        game().finish();
        context.levels->keeper().finish(session());
        context.screens.show(result_screen(context));
    }

    void declare() override {
        if (menu.icon_button(Icon::pause, corner_button(context.stage, 0))) back();
    }
    void lose_focus() override { back(); }
    bool back() override {
        context.levels->keeper().save(session());
        context.screens.show(pause_screen(context));
        return true;
    }
    bool command(Control control) override {
        if (control == Control::restart) begin_run(context);
        else back();
        return true;
    }
    void set_level(Level level) override {
        Screen::set_level(std::move(level));
        context.levels->begin_play();
    }
    void set_feel(const Feel& feel) override {
        Screen::set_feel(feel);
        context.levels->begin_play();
    }

    void paint_over_level(const Canvas& canvas) const override {
        paint_hud(canvas.ui, services, game().session(), canvas.hero);
        if (const Tip* tip = context.coach.tip())
            paint_tip(canvas.ui.faded(context.coach.opacity()), services, *tip, canvas.hero);
    }
};

} // namespace

ScreenPtr playing_screen(Context& context) { return std::make_unique<PlayingScreen>(context); }

} // namespace ledge
