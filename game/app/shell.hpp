// What every screen shares: the host, the settings, the language, sound, and a line of notice.
#pragma once

#include "game/app/saves.hpp"
#include "game/app/words.hpp"
#include "game/audio/synth.hpp"
#include "game/view/look.hpp"

#include <ledge/timer.hpp>

namespace ledge {

enum class Device : std::uint8_t { keys, pad, touch };

/// What the system or the page asks for, which the player's settings can add to.
struct Preferences {
    Language language = Language::english;
    bool language_is_chosen = false; ///< As by `--lang`: it wins over the stored setting.
    bool reduced_motion = false;
};

struct Shell {
    Shell(Host& its_host, const Preferences& its_preferences);

    Language language() const;
    std::string_view say(const Phrase& phrase) const { return phrase.in(language()); }
    ViewOptions view_options() const;

    void notify(std::string text);
    void toggle_full_screen();
    void copy(std::string_view text);
    void export_file(std::string_view name, std::string_view text);
    void rumble(double strength, double seconds) const;
    /// Ages the notice, and raises one if saving went wrong.
    void advance(double seconds);

    Host& host;
    Preferences preferences;
    Saves saves;
    Settings settings;
    Synth synth;
    Device device = Device::keys; ///< The one last used.
    std::string notice;
    Timer notice_time;
};

} // namespace ledge
