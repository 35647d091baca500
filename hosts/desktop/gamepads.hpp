// Every connected gamepad, as one.
#pragma once

#include "game/app/controls.hpp"
#include "hosts/desktop/sdl.hpp"

#include <vector>

namespace ledge {

PadMake make_of(SDL_GameControllerType type);

class Gamepads {
public:
    Gamepads();

    /// Returns whether the event was a gamepad's. The state follows the events, so a tap within a frame counts.
    bool handle(const SDL_Event& event);
    PadState state() const;
    void rumble(double strength, double seconds) const;

private:
    struct Pad {
        Sdl<SDL_GameController> device;
        SDL_JoystickID id;
        PadState state{};
    };

    Subsystem controllers_{SDL_INIT_GAMECONTROLLER};
    std::vector<Pad> pads_;
    PadMake make_ = PadMake::xbox;
};

} // namespace ledge
