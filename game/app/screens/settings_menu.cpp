#include "game/app/screens/settings_menu.hpp"

#include "game/app/ui/hud.hpp"

namespace ledge {
namespace {

constexpr std::array page_titles{&Words::sound,   &Words::picture, &Words::keyboard,
                                 &Words::gamepad, &Words::assists, &Words::settings};
constexpr std::array control_titles{&Words::left, &Words::right,   &Words::up,   &Words::down, &Words::jump,
                                    &Words::dash, &Words::restart, &Words::mute, &Words::pause};

void declare_switch(Menu& menu, std::string_view label, std::uint32_t& setting) {
    if (menu.toggle(label, setting != 0)) setting ^= 1U;
}

bool declare_percent(Menu& menu, std::string_view label, std::uint32_t& setting, double least) {
    const auto value = menu.slider(label, ShortText() << setting << " %", setting, least, 100, 10);
    const auto wanted = static_cast<std::uint32_t>(value.value_or(setting));
    return std::exchange(setting, wanted) != wanted;
}

void declare_sound(Menu& menu, Shell& shell) {
    if (declare_percent(menu, shell.say(Words::effects), shell.settings.effects, 0)) shell.synth.play(Sound::coin);
    declare_percent(menu, shell.say(Words::music), shell.settings.music, 0);
    declare_switch(menu, shell.say(Words::mute), shell.settings.muted);
}

void declare_picture(Menu& menu, Shell& shell) {
    Settings& settings = shell.settings;
    if (menu.toggle(shell.say(Words::full_screen), shell.host.is_full_screen())) shell.toggle_full_screen();
    declare_switch(menu, shell.say(Words::ghost), settings.ghost);
    declare_switch(menu, shell.say(Words::shake), settings.shake);
    if (const bool reduced = shell.view_options().reduced_motion;
        menu.toggle(shell.say(Words::reduced_motion), reduced)) {
        settings.reduced_motion = reduced ? 0 : 1;
        shell.preferences.reduced_motion = false;
    }
    declare_switch(menu, shell.say(Words::high_contrast), settings.high_contrast);
}

void declare_assists(Menu& menu, Shell& shell) {
    declare_percent(menu, shell.say(Words::game_speed), shell.settings.game_speed, 50);
    declare_switch(menu, shell.say(Words::long_coyote), shell.settings.long_coyote);
    declare_switch(menu, shell.say(Words::unlimited_dashes), shell.settings.unlimited_dashes);
}

} // namespace

bool SettingsMenu::declare(Menu& menu, Vec2 stage, Shell& shell) {
    const bool binds = page_ == Page::keyboard || page_ == Page::gamepad;
    const int columns = binds && stage.x > 700 ? 2 : 1;
    menu.begin(stage, {MenuFrame::Style::card,
                       columns == 2         ? 620.0
                       : page_ == Page::top ? 340.0
                                            : 380.0,
                       columns, 56, 26, page_ == Page::assists ? 28.0 : 0.0});
    if (binds) declare_bindings(menu, shell);
    else if (page_ == Page::sound) declare_sound(menu, shell);
    else if (page_ == Page::picture) declare_picture(menu, shell);
    else if (page_ == Page::assists) declare_assists(menu, shell);
    else declare_top(menu, shell);
    return !menu.button(shell.say(Words::back)) || back(menu);
}

void SettingsMenu::declare_top(Menu& menu, Shell& shell) {
    for (std::size_t page = 0; page < static_cast<std::size_t>(Page::top); ++page) {
        if (!menu.button(shell.say(*page_titles[page]))) continue;
        page_ = static_cast<Page>(page);
        menu.reset();
    }
    const std::array<std::string_view, 3> languages{shell.say(Words::automatic), "English", "Deutsch"};
    const std::uint32_t shown = shell.preferences.language_is_chosen ? static_cast<std::uint32_t>(shell.language()) + 1
                                                                     : shell.settings.language;
    if (const int step = menu.choice(shell.say(Words::language), languages[shown], true)) {
        shell.settings.language = (shown + static_cast<std::uint32_t>(3 + step)) % 3;
        shell.preferences.language_is_chosen = false;
    }
}

void SettingsMenu::declare_bindings(Menu& menu, Shell& shell) {
    Bindings& bindings = shell.settings.bindings(source());
    for (std::size_t index = 0; index < control_titles.size(); ++index) {
        const auto control = static_cast<Control>(index);
        ShortText bound;
        for (const std::uint8_t code : bindings.of(control))
            if (code != 0) bound << (bound.view().empty() ? "" : ", ") << binding_label(shell, source(), code);
        if (bound.view().empty()) bound << "-";
        if (capturing_ == control) bound = shell.say(source() == Source::keys ? Words::press_key : Words::press_button);
        if (menu.button(shell.say(*control_titles[index]), false, bound))
            capturing_ = capturing_ == control ? std::nullopt : std::optional(control);
    }
    if (source() == Source::pad) declare_switch(menu, shell.say(Words::rumble), shell.settings.rumble);
    if (menu.button(shell.say(Words::defaults))) bindings = Bindings::defaults(source());
}

bool SettingsMenu::back(Menu& menu) {
    capturing_.reset();
    menu.reset();
    return std::exchange(page_, Page::top) != Page::top;
}

bool SettingsMenu::capture(Shell& shell, Source from, std::uint8_t code) {
    if (!capturing_) return false;
    // Escape, or anything on the other device, calls it off.
    const bool is_escape =
        from == Source::keys && code == static_cast<std::uint8_t>(Key::escape) && capturing_ != Control::pause;
    const bool is_stick = from == Source::pad && code >= static_cast<std::uint8_t>(PadButton::stick_up);
    if (from == source() && !is_escape && !is_stick && !code_name(from, code).view().empty())
        shell.settings.bindings(from).bind(*capturing_, code);
    capturing_.reset();
    return true;
}

void SettingsMenu::paint(const Painter& ui, const Menu& menu, const Shell& shell) const {
    paint_heading(ui, menu.header(), shell.say(*page_titles[static_cast<std::size_t>(page_)]));
    const Rect& footer = menu.footer();
    if (footer.height > 0)
        ui.text(shell.say(Words::assists_note), footer.center() + Vec2{0, 7}, 14, muted_text, Align::center,
                footer.width);
}

} // namespace ledge
