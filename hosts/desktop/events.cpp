#include "hosts/desktop/events.hpp"

namespace ledge {
namespace {

void pass_on_key(const SDL_KeyboardEvent& event, App& app) {
    const Key key = event.keysym.scancode < 256 ? static_cast<Key>(event.keysym.scancode) : Key::none;
    const bool down = event.state == SDL_PRESSED;
    const bool is_shortcut = down && (event.keysym.mod & KMOD_CTRL) != 0;
    const bool is_paste = is_shortcut && (event.keysym.sym == SDLK_v || key == Key::v);
    if (key == Key::f11 && down && event.repeat == 0) app.services().toggle_full_screen();
    else if (is_paste && !app.hero_has_input()) paste_clipboard(app);
    else if (!is_shortcut || !app.shortcut(key, (event.keysym.mod & KMOD_SHIFT) != 0))
        app.key(key, down, event.repeat != 0);
}

} // namespace

void pass_on(const SDL_Event& event, const WindowSize& size, App& app) {
    using Kind = PointerEvent::Kind;
    using Tool = PointerEvent::Tool;
    const auto mouse = [&](Kind kind, Tool tool, int x, int y) {
        app.pointer({kind, tool, 0, Vec2{1.0 * x, 1.0 * y} * size.ratio});
    };
    // SDL reports a trackpad's fingers too, and they already move the mouse.
    const auto finger = [&](Kind kind) {
        const SDL_TouchFingerEvent& touch = event.tfinger;
        if (SDL_GetTouchDeviceType(touch.touchId) == SDL_TOUCH_DEVICE_DIRECT)
            app.pointer(
                {kind, Tool::finger, touch.fingerId & INT64_MAX, {touch.x * size.pixels.x, touch.y * size.pixels.y}});
    };
    switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: pass_on_key(event.key, app); break;
    case SDL_KEYMAPCHANGED: learn_layout(app); break;
    case SDL_MOUSEMOTION: mouse(Kind::move, Tool::mouse, event.motion.x, event.motion.y); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event.button.button == SDL_BUTTON_LEFT || event.button.button == SDL_BUTTON_RIGHT)
            mouse(event.type == SDL_MOUSEBUTTONDOWN ? Kind::down : Kind::up,
                  event.button.button == SDL_BUTTON_LEFT ? Tool::mouse : Tool::right_button, event.button.x,
                  event.button.y);
        break;
    case SDL_FINGERDOWN: finger(Kind::down); break;
    case SDL_FINGERMOTION: finger(Kind::move); break;
    case SDL_FINGERUP: finger(Kind::up); break;
    default: break;
    }
}

void learn_layout(App& app) {
    for (int code = SDL_SCANCODE_A; code <= SDL_SCANCODE_NONUSBACKSLASH; ++code)
        app.services().names.learn(static_cast<Key>(code),
                                   SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(code))));
}

void paste_clipboard(App& app) {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    app.paste(text.get());
}

} // namespace ledge
