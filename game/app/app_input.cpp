// Sends each key, button, pointer and order of the host to the hero or to the menu.
#include "game/app/app.hpp"
#include "game/app/challenge/code.hpp"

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
    if (button == PadButton::up || button == PadButton::stick_up) return Nav::up;
    if (button == PadButton::down || button == PadButton::stick_down) return Nav::down;
    if (button == PadButton::left || button == PadButton::stick_left) return Nav::left;
    if (button == PadButton::right || button == PadButton::stick_right) return Nav::right;
    return std::nullopt;
}

template <typename Visit> void each_button(std::uint32_t buttons, Visit visit) {
    for (auto code = static_cast<std::uint8_t>(PadButton::a); code <= static_cast<std::uint8_t>(PadButton::stick_right);
         ++code)
        if ((buttons & bit_of(static_cast<PadButton>(code))) != 0) visit(code);
}

constexpr std::uint32_t pad_directions = bit_of(PadButton::up) | bit_of(PadButton::down) | bit_of(PadButton::left) |
                                         bit_of(PadButton::right) | bit_of(PadButton::stick_up) |
                                         bit_of(PadButton::stick_down) | bit_of(PadButton::stick_left) |
                                         bit_of(PadButton::stick_right);

} // namespace

bool App::key(Key key, bool down, bool repeat) {
    const auto code = static_cast<std::uint8_t>(key);
    context_.idle_seconds = 0;
    if (key == Key::none || key == Key::tab) return false;
    if (!repeat) context_.controls.key(key, down);
    if (!down) {
        if (key == repeatable_key_) context_.menu.set_key_held(false);
        refresh();
        return false;
    }
    // A key still held from the screen before must not wander through this one's menu.
    if (!repeat) repeatable_key_ = key;
    else if (key != repeatable_key_) return services().settings.keys.control_of(code) || nav_of(key);
    // A key that moves the hero changes no value, so holding it need not put off a save.
    context_.menu.set_key_held(!services().settings.keys.control_of(code) || (nav_of(key) && !hero_has_input()));
    const bool is_ours = press(Source::keys, code, nav_of(key), repeat);
    if (is_ours) services().device = Device::keys;
    refresh();
    return is_ours;
}

// These go by their letters, as in every other program, and not by their place.
bool App::shortcut(Key key, bool with_shift) {
    const ShortText letter = services().names.typed_by(key);
    if (letter.view() != "Z" && letter.view() != "Y") return false;
    const bool is_taken = context_.screens.top().undo(with_shift || letter.view() == "Y");
    refresh();
    return is_taken;
}

bool App::paste(std::string_view text) {
    const bool takes_challenge = context_.levels && !hero_has_input();
    const bool is_challenge = takes_challenge && has_challenge_code(text);
    const bool is_taken = !is_challenge && context_.screens.top().paste(text);
    // On the start screen any other text was meant to be a challenge, so the player learns that it is none.
    const bool opens = is_challenge || (takes_challenge && !is_taken && phase() == Phase::start);
    if (opens) open_challenge(text);
    refresh();
    return is_taken || opens;
}

void App::pad(const PadState& state) {
    // In a menu a slanted stick means one direction, or moving down a list would also change its values.
    PadState straightened = state;
    (std::abs(state.stick_x) > std::abs(state.stick_y) ? straightened.stick_y : straightened.stick_x) = 0;
    if (std::abs(straightened.stick_x) < INT16_MAX / 2) straightened.stick_x = 0;
    const std::uint32_t buttons = (hero_has_input() ? state : straightened).with_stick();
    const std::uint32_t pressed = buttons & ~pad_buttons_;
    if (((pad_buttons_ ^ buttons) & pad_directions) != 0)
        context_.menu.set_key_held((buttons & pad_directions) != 0 && !hero_has_input());
    pad_buttons_ = buttons;
    context_.controls.pad(state.with_stick());
    if (pressed != 0) {
        context_.idle_seconds = 0;
        services().device = Device::pad;
        services().names.set_pad(state.make);
    }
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
    Screen& screen = context_.screens.top();
    const auto control = services().settings.bindings(source).control_of(code);
    const bool is_taken = screen.take(source, code, repeat);
    if (!is_taken && !control && !nav) return false;
    context_.is_suspended = false;
    if (is_taken || (repeat && (!nav || nav == Nav::confirm || nav == Nav::back))) return true;

    // An Escape that means nothing here is left to the page, which may close a dialog with it.
    if (nav == Nav::back && (source == Source::keys || !hero_has_input())) return screen.back();
    if (control == Control::pause && screen.command(Control::pause)) return true;
    if (nav && !hero_has_input()) screen.navigate(*nav);
    else if (control == Control::mute) toggle_mute();
    else if (control == Control::restart) restart();
    return true;
}

void App::restart() { has_restarted_ = context_.screens.top().command(Control::restart); }

void App::obey(Order order) {
    const bool is_playing = phase() == Phase::playing;
    if (order == (is_playing ? Order::start : Order::pause)) return;
    // The buttons of the screen at the bottom are there only while no card lies on it.
    context_.screens.close_cards();
    declare();
    context_.is_suspended = false;
    context_.idle_seconds = 0;
    const bool has_no_run = phase() == Phase::intro || phase() == Phase::start;
    if (order == Order::pause) context_.screens.base().pause();
    else if (order == Order::start || has_no_run) context_.screens.base().play();
    else restart();
    refresh();
}

void App::toggle_mute() {
    services().settings.muted ^= 1U;
    services().notify(services().settings.muted != 0 ? Words::sound_off : Words::sound_on);
}

void App::pointer(const PointerEvent& event) {
    using Kind = PointerEvent::Kind;
    using Tool = PointerEvent::Tool;
    Controls& controls = context_.controls;
    Menu& menu = context_.menu;
    const std::int64_t id = event.tool == Tool::finger  ? event.finger
                            : event.tool == Tool::mouse ? -1
                                                        : Controls::jump_pointer;
    const Vec2 point = event.position / scale_;
    const bool is_menu_hidden = context_.screens.top().menu_opacity() == 0;
    context_.idle_seconds = 0;
    if (event.kind == Kind::move) {
        controls.move_pointer(id, point);
        menu.move(id, point);
    } else if (event.kind == Kind::down) {
        context_.is_suspended = false;
        if (event.tool == Tool::finger) services().device = Device::touch;
        if (event.tool == Tool::right_button || is_menu_hidden || !menu.press(id, point)) {
            controls.press_pointer(id, point);
            if (hero_has_input() && event.tool != Tool::right_button && !touch_hint_) touch_hint_.emplace(3);
        }
    } else {
        const bool is_tap = controls.release_pointer(id) && event.kind == Kind::up;
        if (menu.release(id, event.kind == Kind::cancel)) services().synth.play(Sound::menu_choose);
        if (is_tap) context_.screens.top().tap(event.tool == Tool::finger);
    }
    refresh();
}

} // namespace ledge
