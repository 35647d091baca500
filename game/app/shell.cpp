#include "game/app/shell.hpp"

namespace ledge {

Shell::Shell(Host& its_host, const Preferences& its_preferences)
    : host(its_host), preferences(its_preferences), saves(host), settings(saves.load_settings()) {}

Language Shell::language() const {
    return preferences.language_is_chosen || settings.language == 0 ? preferences.language
                                                                    : static_cast<Language>(settings.language - 1);
}

ViewOptions Shell::view_options() const {
    return {settings.high_contrast != 0, preferences.reduced_motion || settings.reduced_motion != 0,
            settings.shake != 0};
}

void Shell::notify(std::string text) {
    constexpr double characters_per_second = 14;
    notice = std::move(text);
    notice_time.start(1.2 + static_cast<double>(notice.size()) / characters_per_second);
    host.announce(notice);
}

void Shell::toggle_full_screen() {
    const bool full = !host.is_full_screen();
    settings.full_screen = full ? 1 : 0;
    host.set_full_screen(full);
}

void Shell::copy(std::string_view text) {
    notify(std::string(say(host.copy_text(text) ? Words::copied : Words::copy_failed)));
}

void Shell::export_file(std::string_view name, std::string_view text) {
    const auto place = host.export_file(name, text);
    notify(place ? join({say(Words::saved), *place}) : std::string(say(Words::export_failed)));
}

void Shell::rumble(double strength, double seconds) const {
    if (settings.rumble != 0 && device == Device::pad) host.rumble(strength, seconds);
}

void Shell::advance(double seconds) {
    notice_time.advance(seconds);
    if (const auto trouble = saves.take_trouble())
        notify(join({say(trouble->kept_file.empty() ? Words::cannot_save : Words::file_kept), trouble->kept_file}));
}

} // namespace ledge
