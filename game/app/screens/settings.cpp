// The settings, in pages.
#include "game/app/screens/screens.hpp"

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
    const auto value = menu.slider(label, ShortText() << setting << " %", {1.0 * setting, least, 100, 10}).value;
    const auto wanted = static_cast<std::uint32_t>(value.value_or(setting));
    return std::exchange(setting, wanted) != wanted;
}

void declare_sound(Menu& menu, Services& services) {
    if (declare_percent(menu, services.say(Words::effects), services.settings.effects, 0))
        services.synth.play(Sound::coin);
    declare_percent(menu, services.say(Words::music), services.settings.music, 0);
    declare_switch(menu, services.say(Words::mute), services.settings.muted);
}

void declare_picture(Menu& menu, Services& services) {
    Settings& settings = services.settings;
    if (services.host.can_full_screen() &&
        menu.toggle(services.say(Words::full_screen), services.host.is_full_screen()))
        services.toggle_full_screen();
    declare_switch(menu, services.say(Words::ghost), settings.ghost);
    declare_switch(menu, services.say(Words::shake), settings.shake);
    if (const bool reduced = services.view_options().reduced_motion;
        menu.toggle(services.say(Words::reduced_motion), reduced))
        settings.reduced_motion = !reduced ? 1 : services.preferences.reduced_motion ? 2 : 0;
    declare_switch(menu, services.say(Words::high_contrast), settings.high_contrast);
}

void declare_assists(Menu& menu, Services& services) {
    declare_percent(menu, services.say(Words::game_speed), services.settings.game_speed, 50);
    declare_switch(menu, services.say(Words::long_coyote), services.settings.long_coyote);
    declare_switch(menu, services.say(Words::unlimited_dashes), services.settings.unlimited_dashes);
}

class SettingsCard final : public Screen {
public:
    // Opening the settings counts as starting: a volume cannot be set in silence.
    explicit SettingsCard(Context& its_context) : Screen(its_context) { context.may_sound = true; }

    bool plays_music() const override { return !context.is_suspended; }

    void declare() override {
        const bool binds = page_ == Page::keyboard || page_ == Page::gamepad;
        const int columns = binds && context.stage.x > 700 ? 2 : 1;
        const double width = columns == 2 ? 620 : page_ == Page::top ? 340 : 380;
        menu.begin(context.stage,
                   {MenuFrame::Style::card, width, columns, 56, 26, page_ == Page::assists ? 28.0 : 0.0});
        if (binds) declare_bindings();
        else if (page_ == Page::sound) declare_sound(menu, services);
        else if (page_ == Page::picture) declare_picture(menu, services);
        else if (page_ == Page::assists) declare_assists(menu, services);
        else declare_top();
        if (menu.back_button(say(Words::back))) back();
    }

    bool back() override {
        if (page_ == Page::top) return Screen::back();
        turn_to(Page::top);
        return true;
    }

    bool take(Source from, std::uint8_t code, bool repeat) override {
        if (!capturing_ || repeat) return capturing_.has_value();
        // Escape, or anything on the other device, calls it off.
        const bool is_escape =
            from == Source::keys && code == static_cast<std::uint8_t>(Key::escape) && capturing_ != Control::pause;
        const bool is_stick = from == Source::pad && code >= static_cast<std::uint8_t>(PadButton::stick_up);
        if (from == source() && !is_escape && !is_stick && !code_name(from, code).view().empty())
            bind(*capturing_, code);
        capturing_.reset();
        return true;
    }

    void paint_over_menu(const Canvas& canvas) const override {
        paint_heading(canvas.ui, menu.header(), say(*page_titles[static_cast<std::size_t>(page_)]));
        if (const Rect& footer = menu.footer(); footer.height > 0)
            canvas.ui.text(say(Words::assists_note), footer.center() + Vec2{0, 7}, 14, muted_text, Align::center,
                           footer.width);
    }

private:
    enum class Page : std::uint8_t { sound, picture, keyboard, gamepad, assists, top };

    Source source() const { return page_ == Page::gamepad ? Source::pad : Source::keys; }

    void turn_to(Page page) {
        page_ = page;
        capturing_.reset();
        menu.reset();
    }

    void declare_top() {
        for (const Page page : {Page::sound, Page::picture, Page::keyboard, Page::gamepad, Page::assists})
            if (menu.button(say(*page_titles[static_cast<std::size_t>(page)]))) turn_to(page);
        const std::array<std::string_view, 3> languages{say(Words::automatic), "English", "Deutsch"};
        const std::uint32_t shown = services.preferences.chosen_language
                                        ? static_cast<std::uint32_t>(services.language()) + 1
                                        : services.settings.language;
        if (const int step = menu.choice(say(Words::language), languages[shown], true)) {
            services.settings.language = (shown + static_cast<std::uint32_t>(3 + step)) % 3;
            services.preferences.chosen_language.reset();
        }
        if (services.saves.has_damaged_files() && menu.button(say(Words::set_aside), true) &&
            services.saves.set_damaged_files_aside()) {
            services.saves.save_settings(services.settings);
            services.notify(Words::was_set_aside);
        }
    }

    void declare_bindings() {
        Bindings& bindings = services.settings.bindings(source());
        for (std::size_t index = 0; index < control_titles.size(); ++index) {
            const auto control = static_cast<Control>(index);
            const ShortText bound =
                capturing_ == control
                    ? ShortText(say(source() == Source::keys ? Words::press_key : Words::press_button))
                    : bound_to(control);
            if (menu.button(say(*control_titles[index]), false, bound))
                capturing_ = capturing_ == control ? std::nullopt : std::optional(control);
        }
        if (source() == Source::pad) declare_switch(menu, say(Words::rumble), services.settings.rumble);
        if (menu.button(say(Words::defaults))) {
            bindings = Bindings::defaults(source());
            capturing_.reset();
        }
    }

    ShortText bound_to(Control control) const {
        ShortText bound;
        for (const std::uint8_t code : services.settings.bindings(source()).of(control))
            if (code != 0) bound << (bound.view().empty() ? "" : ", ") << services.name_of_button(source(), code);
        return bound.view().empty() ? ShortText("-") : bound;
    }

    void bind(Control control, std::uint8_t code) {
        Bindings& bindings = services.settings.bindings(source());
        const auto loser = bindings.bind(control, code);
        if (!loser) return;
        const std::string_view name = say(*control_titles[static_cast<std::size_t>(*loser)]);
        if (bindings.control_of(code) != control) services.notify(Words::still_needed, name);
        else if (bindings.of(*loser)[0] == 0) services.notify(join({name, say(Words::now_unbound)}));
        else services.notify(join({name, say(Words::now_on), bound_to(*loser)}));
    }

    Page page_ = Page::top;
    std::optional<Control> capturing_;
};

} // namespace

ScreenPtr settings_card(Context& context) { return std::make_unique<SettingsCard>(context); }

} // namespace ledge
