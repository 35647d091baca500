// The settings, in pages.
#include "game/app/screens/screens.hpp"

namespace ledge {
namespace {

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

class Page : public Screen {
public:
    Page(Context& its_context, const Phrase& title) : Screen(its_context), title_(title) {}

    bool plays_music() const override { return !context.is_suspended; }
    void paint_over_menu(const Canvas& canvas) const override { paint_heading(canvas.ui, menu.header(), say(title_)); }

protected:
    void begin(double width, int columns = 1, double footer = 0) {
        menu.begin(context.stage, {.style = MenuFrame::Style::card,
                                   .width = width,
                                   .columns = columns,
                                   .header = 56,
                                   .least_header = 26,
                                   .footer = footer});
    }
    void declare_back() {
        if (menu.back_button(say(Words::back))) back();
    }

private:
    const Phrase& title_;
};

class PlainPage final : public Page {
public:
    using Items = void (*)(Menu&, Services&);

    PlainPage(Context& its_context, const Phrase& title, Items items, const Phrase* note = nullptr)
        : Page(its_context, title), items_(items), note_(note) {}

    void declare() override {
        begin(380, 1, note_ != nullptr ? 28 : 0);
        items_(menu, services);
        declare_back();
    }
    void paint_over_menu(const Canvas& canvas) const override {
        Page::paint_over_menu(canvas);
        if (const Rect& footer = menu.footer(); footer.height > 0 && note_ != nullptr)
            canvas.ui.text(say(*note_), footer.center() + Vec2{0, 7}, 14, muted_text, Align::center, footer.width);
    }

private:
    Items items_;
    const Phrase* note_;
};

class BindingsPage final : public Page {
public:
    BindingsPage(Context& its_context, const Phrase& title, Source source)
        : Page(its_context, title), source_(source) {}

    void declare() override {
        if (context.stage.x > 700) begin(620, 2);
        else begin(380);
        for (std::size_t index = 0; index < control_titles.size(); ++index) {
            const auto control = static_cast<Control>(index);
            const ShortText bound =
                capturing_ == control ? ShortText(say(source_ == Source::keys ? Words::press_key : Words::press_button))
                                      : bound_to(control);
            if (menu.button(say(*control_titles[index]), false, bound))
                capturing_ = capturing_ == control ? std::nullopt : std::optional(control);
        }
        if (source_ == Source::pad) declare_switch(menu, say(Words::rumble), services.settings.rumble);
        if (menu.button(say(Words::defaults))) {
            services.settings.bindings(source_) = Bindings::defaults(source_);
            capturing_.reset();
        }
        declare_back();
    }

    bool take(Source from, std::uint8_t code, bool repeat) override {
        if (!capturing_ || repeat) return capturing_.has_value();
        // Escape, or anything on the other device, calls it off.
        const bool is_escape =
            from == Source::keys && code == static_cast<std::uint8_t>(Key::escape) && capturing_ != Control::pause;
        const bool is_stick = from == Source::pad && code >= static_cast<std::uint8_t>(PadButton::stick_up);
        if (from == source_ && !is_escape && !is_stick && !code_name(from, code).view().empty())
            bind(*capturing_, code);
        capturing_.reset();
        return true;
    }

private:
    ShortText bound_to(Control control) const {
        ShortText bound;
        for (const std::uint8_t code : services.settings.bindings(source_).of(control))
            if (code != 0) bound << (bound.view().empty() ? "" : ", ") << services.name_of_button(source_, code);
        return bound.view().empty() ? ShortText("-") : bound;
    }

    void bind(Control control, std::uint8_t code) {
        Bindings& bindings = services.settings.bindings(source_);
        const auto loser = bindings.bind(control, code);
        if (!loser) return;
        const std::string_view name = say(*control_titles[static_cast<std::size_t>(*loser)]);
        if (bindings.control_of(code) != control) services.notify(Words::still_needed, name);
        else if (bindings.of(*loser)[0] == 0) services.notify(join({name, say(Words::now_unbound)}));
        else services.notify(join({name, say(Words::now_on), bound_to(*loser)}));
    }

    Source source_;
    std::optional<Control> capturing_;
};

class SettingsCard final : public Page {
public:
    // Opening the settings counts as starting: a volume cannot be set in silence.
    explicit SettingsCard(Context& its_context) : Page(its_context, Words::settings) { context.may_sound = true; }

    void declare() override {
        begin(340);
        declare_page<PlainPage>(Words::sound, declare_sound);
        declare_page<PlainPage>(Words::picture, declare_picture);
        declare_page<BindingsPage>(Words::keyboard, Source::keys);
        declare_page<BindingsPage>(Words::gamepad, Source::pad);
        declare_page<PlainPage>(Words::assists, declare_assists, &Words::assists_note);
        declare_language();
        if (had_damaged_files_) declare_set_aside();
        declare_back();
    }

private:
    template <typename Kind, typename... More> void declare_page(const Phrase& title, More... more) {
        if (menu.button(say(title))) context.screens.open(std::make_unique<Kind>(context, title, more...));
    }

    void declare_language() {
        const std::array<std::string_view, 3> languages{say(Words::automatic), "English", "Deutsch"};
        const std::uint32_t shown = services.preferences.chosen_language
                                        ? static_cast<std::uint32_t>(services.language()) + 1
                                        : services.settings.language;
        if (const int step = menu.choice(say(Words::language), languages[shown], true)) {
            services.settings.language = (shown + static_cast<std::uint32_t>(3 + step)) % 3;
            services.preferences.chosen_language.reset();
        }
    }

    void declare_set_aside() {
        SaveFiles& files = services.saves.files();
        if (!menu.button({.label = say(Words::set_aside), .wide = true, .is_enabled = files.has_damaged_files()}))
            return;
        if (files.set_damaged_files_aside()) services.notify(Words::was_set_aside);
        services.saves.save_settings(services.settings);
        services.saves.mend_records();
    }

    bool had_damaged_files_ = services.saves.files().has_damaged_files();
};

} // namespace

ScreenPtr settings_card(Context& context) { return std::make_unique<SettingsCard>(context); }

} // namespace ledge
