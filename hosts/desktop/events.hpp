// Passes SDL's keys, mouse and fingers on to the game.
#pragma once

#include "game/app/app.hpp"
#include "hosts/desktop/sdl.hpp"

namespace ledge {

struct WindowSize {
    Vec2 pixels{};
    double ratio = 1; ///< Pixels per unit of SDL's mouse positions.
};

/// Passes over events of other kinds.
void pass_on(const SDL_Event& event, const WindowSize& size, App& app);
/// Tells the game what the keys type in the present layout.
void learn_layout(App& app);
void paste_clipboard(App& app);

} // namespace ledge
