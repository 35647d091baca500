// The logo.
#include "game/app/screens/screens.hpp"

#include <ledge/motion.hpp>

namespace ledge {
namespace {

class IntroScreen final : public Screen {
public:
    using Screen::Screen;

    Phase phase() const override { return Phase::intro; }
    Session& shown_session() override { return game().demo(); }
    bool is_busy() const override { return true; }
    void advance(double seconds) override {
        if (time_.advance(seconds)) skip();
    }

    bool command(Control /*control*/) override { return skip(); }
    void navigate(Nav /*nav*/) override { skip(); }
    void tap(bool /*is_finger*/) override { skip(); }
    void play() override { begin_run(context); }

    // The letters drop onto their ledge, and then the night lifts from the level behind.
    void paint_over_menu(const Canvas& canvas) const override {
        const Rect stage = canvas.ui.stage();
        const bool is_calm = services.view_options().reduced_motion;
        const double dawn = smoothstep((time_.progress() - 0.78) / 0.22);
        canvas.ui.faded(1 - dawn).rect(stage.grown(2), {rgb(0x17153C), rgb(0x4C3C8E)});
        const Rect area = logo_area(stage, stage.height);
        paint_logo(canvas.ui, area.moved({0, (stage.center().y - area.center().y) * (is_calm ? 1 : 1 - dawn)}),
                   is_calm ? 1 : time_.progress() / 0.7);
    }

private:
    bool skip() {
        context.screens.show(start_screen(context));
        return true;
    }

    Timer time_{2};
};

} // namespace

ScreenPtr intro_screen(Context& context) { return std::make_unique<IntroScreen>(context); }

} // namespace ledge
