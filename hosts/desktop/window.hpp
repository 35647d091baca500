// The game in a window.
#pragma once

#include "game/app/app.hpp"

#include <SDL_scancode.h>

#include <filesystem>
#include <functional>

namespace ledge {

/// Something that lies over the game, and sees the keys and the mouse first. Each `take` returns whether it did.
class WindowOverlay {
public:
    virtual bool take_key(App& app, SDL_Scancode key) = 0;
    /// In pixels.
    virtual bool take_click(App& app, Vec2 at) = 0;
    virtual void paint(App& app, const Painter& stage) = 0;

protected:
    ~WindowOverlay() = default;
};

/// Lets the caller follow files while the game runs.
struct WindowHooks {
    /// Called a few times a second. Returns whether it changed anything.
    std::function<bool(App&)> poll;
    std::function<void(const std::filesystem::path&)> tuning_saved{};
    /// For a file that is dropped on the window, or that the lab asks for.
    std::function<void(App&, const std::filesystem::path&)> open_file{};
    std::filesystem::path ghost{}; ///< The replay that is raced, if it is a file.
    WindowOverlay* overlay = nullptr;
};

/// Runs until the window is closed. Throws std::runtime_error if there is no display.
void run_window(Launch launch, const WindowHooks& hooks);

Language system_language();

} // namespace ledge
