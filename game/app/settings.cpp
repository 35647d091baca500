#include "game/app/settings.hpp"

namespace ledge {
namespace {

constexpr std::uint32_t newest_settings_version = 3;

struct Entry {
    std::string_view key;
    std::uint32_t Settings::* member;
    std::uint32_t low, high;
};

constexpr std::array<Entry, 14> entries{{
    {"effects", &Settings::effects, 0, 100},
    {"music", &Settings::music, 0, 100},
    {"muted", &Settings::muted, 0, 1},
    {"language", &Settings::language, 0, 2},
    {"full_screen", &Settings::full_screen, 0, 1},
    {"ghost", &Settings::ghost, 0, 1},
    {"shake", &Settings::shake, 0, 1},
    {"reduced_motion", &Settings::reduced_motion, 0, 2},
    {"high_contrast", &Settings::high_contrast, 0, 1},
    {"rumble", &Settings::rumble, 0, 1},
    {"game_speed", &Settings::game_speed, 50, 100},
    {"long_coyote", &Settings::long_coyote, 0, 1},
    {"unlimited_dashes", &Settings::unlimited_dashes, 0, 1},
    {"variant", &Settings::variant, 0, variant_names.size() - 1},
}};

void read_binding(LineReader& reader, Settings& settings, Source source) {
    const auto name =
        std::ranges::find_if(control_names, [&](std::string_view control) { return reader.accept(control); });
    if (name == control_names.end()) {
        reader.fail(join({"unknown control ", quote(reader.word())}));
        return;
    }
    for (std::uint8_t& code : settings.bindings(source).codes[static_cast<std::size_t>(name - control_names.begin())]) {
        const std::string_view word = reader.word();
        code = code_named(source, word);
        if (code == 0 && !word.empty()) reader.fail(join({"unknown key or button ", quote(word)}));
    }
}

void read_entry(LineReader& reader, Settings& settings) {
    for (const Entry& entry : entries) {
        if (!reader.accept(entry.key)) continue;
        settings.*entry.member = static_cast<std::uint32_t>(reader.number(entry.low, entry.high));
        return;
    }
    reader.fail(join({"unknown setting ", quote(reader.word())}));
}

} // namespace

std::string settings_text(const Settings& settings) {
    std::string out;
    // Version 3 adds only the sprint. Without that, an earlier release can still read the file.
    const bool names_sprint = static_cast<Variant>(settings.variant) == Variant::sprint;
    add_line(out, "ledge-settings", {names_sprint ? newest_settings_version : 2.0});
    for (const Entry& entry : entries) add_line(out, entry.key, {static_cast<double>(settings.*entry.member)});
    for (const Source source : {Source::keys, Source::pad})
        for (std::size_t control = 0; control < control_names.size(); ++control) {
            ShortText line(control_names[control]);
            for (const std::uint8_t code : settings.bindings(source).codes[control])
                if (code != 0) line << " " << code_name(source, code);
            add_line(out, source == Source::keys ? "key" : "pad", {}, line);
        }
    return out += "end\n";
}

Result<Settings> parse_settings(std::string_view text) {
    Settings settings;
    LineReader reader(text);
    reader.header("ledge-settings", newest_settings_version);
    while (reader.next()) {
        if (reader.accept("key")) read_binding(reader, settings, Source::keys);
        else if (reader.accept("pad")) read_binding(reader, settings, Source::pad);
        else read_entry(reader, settings);
    }
    reader.finish();
    return reader.result(settings);
}

Settings with_changes(Settings stored, const Settings& before, const Settings& after) {
    for (const Entry& entry : entries)
        if (before.*entry.member != after.*entry.member) stored.*entry.member = after.*entry.member;
    for (const Source source : {Source::keys, Source::pad})
        if (before.bindings(source) != after.bindings(source)) stored.bindings(source) = after.bindings(source);
    return stored;
}

} // namespace ledge
