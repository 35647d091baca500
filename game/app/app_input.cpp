// Sends each key, button and pointer to the hero or to the menu.
#include "game/app/app.hpp"

namespace ledge {
namespace {

// Menus keep these whatever is rebound, so that no binding can lock a player out.
std::optional<Nav> nav_of(Key key) {
    switch (key) {
    case Key::up:
    case Key::w: return Nav::up;
    case Key::down:
    case Key::s: return Nav::down;
    case Key::left:
    case Key::a: return Nav::left;
    case Key::right:
    case Key::d: return Nav::right;
    case Key::space:
    case Key::enter:
    case Key::keypad_enter: return Nav::confirm;
    case Key::escape: return Nav::back;
    default: return std::nullopt;
    }
}

std::optional<Nav> nav_of(PadButton button) {
    if (button == PadButton::a || button == PadButton::start) return Nav::confirm;
    if (button == PadButton::b) return Nav::back;
    if (button < PadButton::up) return std::nullopt;
    return static_cast<Nav>((static_cast<int>(button) - static_cast<int>(PadButton::up)) % 4);
}

template <typename Visit> void each_button(std::uint32_t buttons, Visit visit) {
    for (auto code = static_cast<std::uint8_t>(PadButton::a); code <= static_cast<std::uint8_t>(PadButton::stick_right);
         ++code)
        if ((buttons & bit_of(static_cast<PadButton>(code))) != 0) visit(code);
}

constexpr std::uint32_t pad_directions = ~(bit_of(PadButton::up) - 1);

} // namespace

bool App::key(Key key, bool down, bool repeat) {
    const auto code = static_cast<std::uint8_t>(key);
    if (key == Key::none || key == Key::tab) return false;
    if (!repeat) controls_.key(key, down);
    if (!down) return false;
    // A key still held from the screen before must not wander through this one's menu.
    if (!repeat) repeatable_key_ = key;
    else if (key != repeatable_key_) return shell_.settings.keys.control_of(code) || nav_of(key);
    const bool is_bound = shell_.settings.keys.control_of(code).has_value();
    const bool is_typed =
        (screen_ == Screen::seed_entry && seed_entry_.type(key)) || (lab_ && !is_bound && lab_->shortcut(key, repeat));
    if (is_typed) wake();
    const bool is_ours = is_typed || press(Source::keys, code, nav_of(key), repeat);
    if (is_ours) shell_.device = Device::keys;
    refresh();
    return is_ours;
}

void App::pad(const PadState& state) {
    // In a menu a slanted stick means one direction, or moving down a list would also change its values.
    PadState straightened = state;
    (std::abs(state.stick_x) > std::abs(state.stick_y) ? straightened.stick_y : straightened.stick_x) = 0;
    if (std::abs(straightened.stick_x) < INT16_MAX / 2) straightened.stick_x = 0;
    const std::uint32_t buttons = (hero_has_input() ? state : straightened).with_stick();
    const std::uint32_t pressed = buttons & ~pad_buttons_;
    pad_buttons_ = buttons;
    controls_.pad(state.with_stick());
    if (pressed != 0) shell_.device = Device::pad;
    if ((pressed & pad_directions) != 0 && !hero_has_input()) pad_repeat_.start(0.4);
    each_button(pressed, [&](std::uint8_t code) {
        press(Source::pad, code, nav_of(static_cast<PadButton>(code)), false);
        refresh();
    });
}

void App::repeat_pad(double seconds) {
    if (!pad_repeat_.advance(seconds) || (pad_buttons_ & pad_directions) == 0 || hero_has_input()) return;
    pad_repeat_.start(0.09);
    each_button(pad_buttons_ & pad_directions,
                [&](std::uint8_t code) { press(Source::pad, code, nav_of(static_cast<PadButton>(code)), true); });
    refresh();
}

bool App::press(Source source, std::uint8_t code, std::optional<Nav> nav, bool repeat) {
    const auto control = shell_.settings.bindings(source).control_of(code);
    const bool is_ours = control || nav || settings_menu_.is_capturing();
    if (!is_ours || (repeat && (!nav || *nav >= Nav::confirm || settings_menu_.is_capturing()))) return is_ours;
    wake();
    if (settings_menu_.capture(shell_, source, code)) return true;

    const bool toggles_pause = screen_ == Screen::playing || screen_ == Screen::paused || screen_ == Screen::lab;
    if (screen_ == Screen::intro) show(Screen::start);
    else if (toggles_pause && (control == Control::pause || (source == Source::keys && nav == Nav::back)))
        command(Control::pause);
    else if (nav && !hero_has_input()) navigate(*nav);
    else if (control && *control != Control::pause) command(*control);
    return true;
}

void App::wake() {
    is_suspended_ = false;
    has_played_ = has_played_ || lab_ != nullptr;
}

void App::command(Control control) {
    if (control == Control::mute) {
        shell_.settings.muted ^= 1U;
        shell_.notify(std::string(shell_.say(shell_.settings.muted != 0 ? Words::sound_off : Words::sound_on)));
    } else if (control == Control::restart) {
        if (lab_) lab_->restart();
        else if (screen_ == Screen::playing || screen_ == Screen::paused || screen_ == Screen::result) begin_run();
    } else if (control == Control::pause && lab_) {
        lab_->toggle_focus();
        controls_.forget_presses();
    } else if (control == Control::pause) {
        show(screen_ == Screen::playing ? Screen::paused : Screen::playing);
    }
}

void App::navigate(Nav nav) {
    if (playback_) {
        playback_->navigate(nav);
    } else if (nav != Nav::back) {
        menu_.navigate(nav);
        if (menu_.frame().style != MenuFrame::Style::bare)
            shell_.synth.play(nav == Nav::confirm ? Sound::menu_choose : Sound::menu_move);
    } else if (screen_ == Screen::settings) {
        if (!settings_menu_.back(menu_)) show(under_settings_);
    } else if (screen_ == Screen::seed_entry || screen_ == Screen::more) {
        show(Screen::start);
    } else if (screen_ == Screen::paused || screen_ == Screen::lab) {
        command(Control::pause);
    }
}

void App::pointer(const PointerEvent& event) {
    using Kind = PointerEvent::Kind;
    using Tool = PointerEvent::Tool;
    const std::int64_t id = event.tool == Tool::finger  ? event.finger
                            : event.tool == Tool::mouse ? -1
                                                        : Controls::jump_pointer;
    const Vec2 point = event.position / scale_;
    if (event.kind == Kind::move) {
        controls_.move_pointer(id, point);
        menu_.move(id, point);
    } else if (event.kind == Kind::down) {
        wake();
        if (event.tool == Tool::finger) shell_.device = Device::touch;
        if (screen_ != Screen::intro && (event.tool == Tool::right_button || !menu_.press(id, point))) {
            controls_.press_pointer(id, point);
            if (hero_has_input() && event.tool != Tool::right_button && !touch_hint_) touch_hint_.emplace(3);
        }
    } else {
        const bool is_tap = controls_.release_pointer(id) && event.kind == Kind::up;
        if (menu_.release(id, event.kind == Kind::cancel)) shell_.synth.play(Sound::menu_choose);
        if (screen_ == Screen::intro && event.kind == Kind::up) show(Screen::start);
        else if (screen_ == Screen::start && is_tap && event.tool == Tool::finger) begin_run();
    }
    refresh();
}

} // namespace ledge
