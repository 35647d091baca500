#include "game/app/services.hpp"

namespace ledge {

Services::Services(Host& its_host, const Preferences& its_preferences)
    : host(its_host), preferences(its_preferences), saves(host), settings(saves.load_settings()),
      device(preferences.device) {}

Language Services::language() const {
    return preferences.chosen_language.value_or(settings.language == 0 ? preferences.language
                                                                       : static_cast<Language>(settings.language - 1));
}

ViewOptions Services::view_options() const {
    return {settings.high_contrast != 0,
            settings.reduced_motion == 0 ? preferences.reduced_motion : settings.reduced_motion == 1,
            settings.shake != 0};
}

void Services::notify(std::string text) {
    constexpr double characters_per_second = 14;
    notice = std::move(text);
    notice_time.start(1.2 + static_cast<double>(notice.size()) / characters_per_second);
    host.announce(notice);
}

void Services::toggle_full_screen() {
    if (!host.can_full_screen()) return;
    const bool full = !host.is_full_screen();
    settings.full_screen = full ? 1 : 0;
    host.set_full_screen(full);
}

void Services::copy(std::string_view text, std::string on_success) {
    on_copied_ = std::move(on_success);
    copied_ = text;
    if (const auto worked = host.copy_text(text)) report_copy(*worked);
}

// A short text is shown, so that it can be passed on even where the clipboard is refused.
void Services::report_copy(bool worked) {
    if (worked && !on_copied_.empty()) notify(on_copied_);
    else notify(worked ? Words::copied : Words::copy_failed, copied_.size() < 40 ? ": " + copied_ : "");
}

void Services::export_file(std::string_view name, std::string_view text) {
    const auto place = host.export_file(name, text);
    notify(place ? join({say(Words::saved), *place}) : std::string(say(Words::export_failed)));
}

void Services::rumble(double strength, double seconds) const {
    if (settings.rumble != 0 && device == Device::pad) host.rumble(strength, seconds);
}

void Services::advance(double seconds) {
    notice_time.advance(seconds);
    const auto trouble = saves.files().take_trouble();
    if (!trouble) return;
    switch (trouble->kind) {
    case SaveFiles::Trouble::Kind::cannot_save: notify(Words::cannot_save); break;
    case SaveFiles::Trouble::Kind::damaged: notify(Words::file_damaged, trouble->place); break;
    case SaveFiles::Trouble::Kind::newer: notify(Words::file_newer, trouble->place); break;
    }
}

} // namespace ledge
