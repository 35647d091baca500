// Watching a replay, with pause, speed and seeking.
#include "game/app/screens/screens.hpp"
#include "game/app/ui/hud.hpp"

namespace ledge {
namespace {

class PlaybackScreen final : public Screen {
public:
    PlaybackScreen(Context& its_context, Course course, const CameraConfig& camera, Inputs inputs)
        : Screen(its_context), session_(std::move(course), camera), inputs_(std::move(inputs)) {
        if (context.is_guest) paused_ = services.view_options().reduced_motion;
        else context.may_sound = true;
    }

    Phase phase() const override {
        if (is_at_end()) return Phase::finished;
        return paused_ ? Phase::paused : Phase::playing;
    }
    Session& session() override { return session_; }
    /// The camera keeps the hero above the buttons.
    Rect frame() const override { return {0, 0, context.stage.x, context.stage.y - controls_height()}; }
    double speed() const override { return paused_ ? 0 : rate(); }
    bool plays_music() const override { return is_running(); }
    /// The controls lie on the picture, so they go while it plays and nobody touches anything.
    double menu_opacity() const override {
        constexpr double shown_seconds = 2;
        constexpr double fading_seconds = 0.4;
        return is_running() ? std::clamp(1 - (context.idle_seconds - shown_seconds) / fading_seconds, 0.0, 1.0) : 1;
    }
    void set_level(Level /*level*/) override {}
    void set_feel(const Feel& /*feel*/) override {}
    void set_movement(const Tuning& /*movement*/) override {}

    void tick(Input /*input*/) override {
        const Run& run = session_.run();
        if (!is_at_end()) session_.voice(session_.tick(inputs_[run.ticks()]), services);
        else if (run.finished && ++ticks_at_goal_ < celebration_ticks) session_.tick({});
        else paused_ = true;
    }

    void play() override {
        if (is_at_end()) seek(0);
        paused_ = false;
    }
    void pause() override { paused_ = true; }
    bool command(Control control) override {
        if (control == Control::restart) seek(0);
        if (control == Control::restart || !is_running()) play();
        else pause();
        return true;
    }

    /// Left and right seek, up and down change the speed, and the others pause.
    void navigate(Nav nav) override {
        constexpr double skip = 5 * ticks_per_second;
        context.may_sound = true;
        if (nav == Nav::left || nav == Nav::right) seek(session_.run().ticks() + (nav == Nav::left ? -skip : skip));
        else if (nav == Nav::up || nav == Nav::down) change_speed(nav == Nav::up ? 1 : -1);
        else command(Control::pause);
    }
    /// In a page, an Escape that has nothing to pause may close a dialog.
    bool back() override { return (!context.is_guest || is_running()) && command(Control::pause); }
    void tap(bool /*is_finger*/) override {
        context.may_sound = true;
        if (!is_running()) play();
    }

    void declare() override {
        const auto total = static_cast<std::uint32_t>(std::max<std::size_t>(inputs_.size(), 1));
        const std::uint32_t now = session_.run().ticks();
        menu.begin(context.stage, {.style = MenuFrame::Style::title, .width = 520, .columns = 3, .shows_focus = false});
        if (menu.button(say(play_label()))) navigate(Nav::confirm);
        if (!is_low()) change_speed(menu.choice("", ShortText() << rate() * 100 << " %"));
        declare_sound();
        const ShortText elapsed = is_low() ? ShortText() : clock_text(now);
        const Slider bar{.value = 1.0 * now, .high = 1.0 * total, .step = 1};
        if (const auto tick = menu.slider(elapsed, clock_text(total), bar, !is_low()).value) seek(*tick);
    }

    void paint_over_level(const Canvas& canvas) const override {
        paint_hud(canvas.ui, services, session_, canvas.hero);
    }

private:
    /// The picture stands still after this long at the goal, so that a host can sleep.
    static constexpr std::uint32_t celebration_ticks = to_ticks(4);

    bool is_at_end() const { return session_.run().finished || session_.run().ticks() >= inputs_.size(); }
    bool is_running() const { return phase() == Phase::playing; }
    /// A low stage has one row of controls, without the speed, or little would be left of the picture.
    bool is_low() const { return context.stage.y < 420; }
    double controls_height() const {
        constexpr double margins = 30;
        return std::min((is_low() ? 1 : 2) * touch_target + margins, context.stage.y / 2);
    }

    const Phrase& play_label() const {
        if (is_running()) return Words::pause;
        if (is_at_end()) return Words::watch_again;
        return session_.run().ticks() == 0 ? Words::watch : Words::resume;
    }

    void declare_sound() {
        const bool is_audible = context.may_sound && services.settings.muted == 0;
        if (!menu.button(say(is_audible ? Words::mute : Words::unmute))) return;
        context.may_sound = true;
        services.settings.muted = is_audible ? 1 : 0;
    }

    double rate() const { return doublings_ < 0 ? 1.0 / (1 << -doublings_) : 1 << doublings_; }
    void change_speed(int step) { doublings_ = std::clamp(doublings_ + step, -2, 3); }
    void seek(double tick) {
        ticks_at_goal_ = 0;
        session_.restart(std::span(inputs_).first(
            static_cast<std::size_t>(std::clamp(tick, 0.0, static_cast<double>(inputs_.size())))));
    }

    Session session_;
    Inputs inputs_;
    bool paused_ = false;
    int doublings_ = 0;
    std::uint32_t ticks_at_goal_ = 0;
};

} // namespace

ScreenPtr playback_screen(Context& context, Course course, const CameraConfig& camera, Inputs inputs) {
    return std::make_unique<PlaybackScreen>(context, std::move(course), camera, std::move(inputs));
}

} // namespace ledge
