// The player's settings, and their stored form.
#pragma once

#include "game/app/bindings.hpp"

#include <ledge/level/run.hpp>

namespace ledge {

/// Switches are 0 or 1, so that one table can store, check and merge every value.
struct Settings {
    std::uint32_t effects = 80; ///< Per cent.
    std::uint32_t music = 60;
    std::uint32_t muted = 0;
    std::uint32_t language = 0; ///< 0 follows the system or page; otherwise 1 + a `Language`.
    std::uint32_t full_screen = 0;
    std::uint32_t ghost = 1;
    std::uint32_t shake = 1;
    std::uint32_t reduced_motion = 0; ///< 0 follows the system, 1 is on, and 2 is off whatever the system says.
    std::uint32_t high_contrast = 0;
    std::uint32_t rumble = 1;
    std::uint32_t game_speed = 100;
    std::uint32_t long_coyote = 0;
    std::uint32_t unlimited_dashes = 0;
    std::uint32_t variant = 0; ///< A `Variant`.
    Bindings keys = Bindings::defaults(Source::keys);
    Bindings pad = Bindings::defaults(Source::pad);

    friend bool operator==(const Settings&, const Settings&) = default;

    Bindings& bindings(Source source) { return source == Source::keys ? keys : pad; }
    const Bindings& bindings(Source source) const { return source == Source::keys ? keys : pad; }
    Assists assists() const { return {game_speed, long_coyote != 0, unlimited_dashes != 0}; }
};

std::string settings_text(const Settings& settings);
Result<Settings> parse_settings(std::string_view text);
/// `stored`, with whatever differs between `before` and `after` taken from `after`.
Settings with_changes(Settings stored, const Settings& before, const Settings& after);

} // namespace ledge
