// What every screen shares: the host, the settings, the language, sound, and a line of notice.
#pragma once

#include "game/app/button_names.hpp"
#include "game/app/saves.hpp"
#include "game/audio/synth.hpp"
#include "game/view/look.hpp"

#include <ledge/timer.hpp>

namespace ledge {

enum class Device : std::uint8_t { keys, pad, touch };

/// What the system or the page asks for, which the player's settings can add to.
struct Preferences {
    Language language = Language::english;
    std::optional<Language> chosen_language{}; ///< As by `--lang`: it wins over the stored setting.
    bool reduced_motion = false;
    Device device = Device::keys; ///< The likeliest, until one is used.
};

struct Services {
    Services(Host& its_host, const Preferences& its_preferences);

    Language language() const;
    std::string_view say(const Phrase& phrase) const { return phrase.in(language()); }
    ShortText name_of_button(Source source, std::uint8_t code) const { return names.of(source, code, language()); }
    ViewOptions view_options() const;

    void notify(std::string text);
    void notify(const Phrase& phrase, std::string_view more = {}) { notify(join({say(phrase), more})); }
    void toggle_full_screen();
    /// `on_success` is the notice for when it has worked, in place of the usual one.
    void copy(std::string_view text, std::string on_success = {});
    void report_copy(bool worked);
    void export_file(std::string_view name, std::string_view text);
    void rumble(double strength, double seconds) const;
    /// Ages the notice, and raises one if saving went wrong.
    void advance(double seconds);

    Host& host;
    Preferences preferences;
    Saves saves;
    Settings settings;
    Synth synth;
    ButtonNames names;
    Device device; ///< The one last used.
    std::string notice;
    Timer notice_time;

private:
    std::string copied_;
    std::string on_copied_;
};

} // namespace ledge
