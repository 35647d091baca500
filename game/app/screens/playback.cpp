// Watching a replay, with pause, speed and seeking.
#include "game/app/screens/screens.hpp"
#include "game/app/ui/hud.hpp"

namespace ledge {
namespace {

class PlaybackScreen final : public Screen {
public:
    PlaybackScreen(Context& its_context, Course course, const CameraConfig& camera, Inputs inputs)
        : Screen(its_context), session_(std::move(course), camera), inputs_(std::move(inputs)) {
        context.may_sound = true;
    }

    Phase phase() const override { return paused_ ? Phase::paused : Phase::playing; }
    Session& session() override { return session_; }
    double speed() const override { return paused_ ? 0 : rate(); }
    bool plays_music() const override { return !paused_; }
    void set_level(Level /*level*/) override {}
    void set_feel(const Feel& /*feel*/) override {}
    void set_movement(const Tuning& /*movement*/) override {}

    void tick(Input /*input*/) override {
        const Run& run = session_.run();
        if (run.finished) session_.tick({});
        else if (run.ticks() < inputs_.size()) session_.voice(session_.tick(inputs_[run.ticks()]), services);
        else paused_ = true;
    }

    /// Left and right seek, up and down change the speed, and the others pause.
    void navigate(Nav nav) override {
        constexpr double skip = 5 * ticks_per_second;
        if (nav == Nav::left || nav == Nav::right) seek(session_.run().ticks() + (nav == Nav::left ? -skip : skip));
        else if (nav == Nav::up || nav == Nav::down) change_speed(nav == Nav::up ? 1 : -1);
        else back();
    }
    bool back() override {
        paused_ = !paused_;
        return true;
    }

    void declare() override {
        const auto total = static_cast<std::uint32_t>(std::max<std::size_t>(inputs_.size(), 1));
        const std::uint32_t now = session_.run().ticks();
        menu.begin(context.stage, {.style = MenuFrame::Style::title, .width = 520, .columns = 2, .shows_focus = false});
        if (menu.button(say(paused_ ? Words::resume : Words::pause))) back();
        change_speed(menu.choice("", ShortText() << rate() * 100 << " %"));
        const Slider bar{.value = 1.0 * now, .high = 1.0 * total, .step = 1};
        if (const auto tick = menu.slider(clock_text(now), clock_text(total), bar, true).value) seek(*tick);
    }

    void paint_over_level(const Canvas& canvas) const override {
        paint_hud(canvas.ui, services, session_, canvas.hero);
    }

private:
    double rate() const { return doublings_ < 0 ? 1.0 / (1 << -doublings_) : 1 << doublings_; }
    void change_speed(int step) { doublings_ = std::clamp(doublings_ + step, -2, 3); }
    void seek(double tick) {
        session_.restart(std::span(inputs_).first(
            static_cast<std::size_t>(std::clamp(tick, 0.0, static_cast<double>(inputs_.size())))));
    }

    Session session_;
    Inputs inputs_;
    bool paused_ = false;
    int doublings_ = 0;
};

} // namespace

ScreenPtr playback_screen(Context& context, Course course, const CameraConfig& camera, Inputs inputs) {
    return std::make_unique<PlaybackScreen>(context, std::move(course), camera, std::move(inputs));
}

} // namespace ledge
