#include "hosts/desktop/gamepads.hpp"

namespace ledge {
namespace {

using enum PadButton;
/// In the order of SDL_GameControllerButton.
constexpr std::array buttons{a, b, x, y, select, none, start, left_stick, right_stick, lb, rb, up, down, left, right};

void set(PadState& state, PadButton button, bool held) {
    state.buttons = held ? state.buttons | bit_of(button) : state.buttons & ~bit_of(button);
}

void set_axis(PadState& state, Uint8 axis, int value) {
    constexpr int half_pulled = 16'384;
    if (axis == SDL_CONTROLLER_AXIS_LEFTX) state.stick_x = value;
    if (axis == SDL_CONTROLLER_AXIS_LEFTY) state.stick_y = value;
    if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT) set(state, lt, value > half_pulled);
    if (axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) set(state, rt, value > half_pulled);
}

} // namespace

PadMake make_of(SDL_GameControllerType type) {
    if (type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 || type == SDL_CONTROLLER_TYPE_PS5)
        return PadMake::playstation;
#if SDL_VERSION_ATLEAST(2, 24, 0)
    if (type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR) return PadMake::nintendo;
#endif
    return type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO ? PadMake::nintendo : PadMake::xbox;
}

// Buttons go by their place, as they do in a browser, and only their names by the make.
Gamepads::Gamepads() { SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0"); }

bool Gamepads::handle(const SDL_Event& event) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
        if (Sdl<SDL_GameController> device{SDL_GameControllerOpen(event.cdevice.which)})
            pads_.push_back({std::move(device), SDL_JoystickGetDeviceInstanceID(event.cdevice.which)});
        make_ = make_of(SDL_GameControllerTypeForIndex(event.cdevice.which));
        return true;
    case SDL_CONTROLLERDEVICEREMOVED:
        std::erase_if(pads_, [&](const Pad& pad) { return pad.id == event.cdevice.which; });
        return true;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        for (Pad& pad : pads_) {
            if (pad.id != event.cbutton.which || event.cbutton.button >= buttons.size()) continue;
            set(pad.state, buttons[event.cbutton.button], event.cbutton.state == SDL_PRESSED);
            make_ = make_of(SDL_GameControllerGetType(pad.device.get()));
        }
        return true;
    case SDL_CONTROLLERAXISMOTION:
        for (Pad& pad : pads_)
            if (pad.id == event.caxis.which) set_axis(pad.state, event.caxis.axis, event.caxis.value);
        return true;
    default: return false;
    }
}

PadState Gamepads::state() const {
    PadState all;
    const auto furthest = [](int one, int other) { return std::abs(one) > std::abs(other) ? one : other; };
    for (const Pad& pad : pads_)
        all = {all.buttons | pad.state.buttons, furthest(all.stick_x, pad.state.stick_x),
               furthest(all.stick_y, pad.state.stick_y)};
    all.make = make_;
    return all;
}

void Gamepads::rumble(double strength, double seconds) const {
    const auto level = static_cast<Uint16>(strength * UINT16_MAX);
    for (const Pad& pad : pads_)
        SDL_GameControllerRumble(pad.device.get(), level, level, static_cast<Uint32>(seconds * 1000));
}

} // namespace ledge
