#include "game/app/screens/playback.hpp"

namespace ledge {

double Playback::speed() const { return speed_ < 0 ? 1.0 / (1 << -speed_) : 1 << speed_; }

void Playback::tick(Shell& shell) {
    const Run& run = session_.run();
    if (run.finished) session_.tick({});
    else if (run.ticks() < inputs_.size()) session_.voice(session_.tick(inputs_[run.ticks()]), shell);
    else paused_ = true;
}

void Playback::navigate(Nav nav) {
    constexpr double skip = 5 * ticks_per_second;
    if (nav == Nav::left || nav == Nav::right) seek(session_.run().ticks() + (nav == Nav::left ? -skip : skip));
    else if (nav == Nav::up || nav == Nav::down) change_speed(nav == Nav::up ? 1 : -1);
    else paused_ = !paused_;
}

void Playback::declare(Menu& menu, Vec2 stage, const Shell& shell) {
    const auto total = static_cast<double>(std::max<std::size_t>(inputs_.size(), 1));
    const std::uint32_t now = session_.run().ticks();
    menu.begin(stage, {MenuFrame::Style::title, 520, 2});
    if (menu.button(shell.say(paused_ ? Words::resume : Words::pause))) paused_ = !paused_;
    change_speed(menu.choice("", ShortText() << speed() * 100 << " %"));
    if (const auto tick =
            menu.slider(clock_text(now), clock_text(static_cast<std::uint32_t>(total)), now, 0, total, 1, true))
        seek(*tick);
}

void Playback::seek(double tick) {
    session_.restart(
        std::span(inputs_).first(static_cast<std::size_t>(std::clamp(tick, 0.0, static_cast<double>(inputs_.size())))));
}

void Playback::change_speed(int step) { speed_ = std::clamp(speed_ + step, -2, 3); }

} // namespace ledge
