// The game in a window.
#pragma once

#include "game/app/app.hpp"

#include <filesystem>
#include <functional>

namespace ledge {

/// Lets the caller follow files while the game runs.
struct WindowHooks {
    /// Called a few times a second. Returns whether it changed anything.
    std::function<bool(App&)> poll;
    std::function<void(const std::filesystem::path&)> tuning_saved{};
    /// For a file that is dropped on the window, or that the lab asks for.
    std::function<void(App&, const std::filesystem::path&)> open_file{};
    std::filesystem::path ghost{}; ///< The replay that is raced, if it is a file.
};

/// Runs until the window is closed. Throws std::runtime_error if there is no display.
void run_window(Launch launch, const WindowHooks& hooks);

/// From the locale variables of the environment.
Language system_language();

} // namespace ledge
