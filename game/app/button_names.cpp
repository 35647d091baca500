#include "game/app/button_names.hpp"

#include "game/view/font.hpp"

namespace ledge {
namespace {

// Runs of USB usage IDs, with a space between names and a tilde for a space within one.
constexpr Phrase labels_from_40{R"(Enter Esc Backspace Tab Space - = [ ] \ _ ; ' ` , . / Caps~Lock)",
                                R"(Eingabe Esc Rücktaste Tab Leertaste - = [ ] \ _ ; ' ` , . / Feststell)"};
constexpr Phrase labels_from_73{
    "Insert Home Page~Up Delete End Page~Down Right Left Down Up Num~Lock Num~/ Num~* Num~- Num~+ Num~Enter",
    "Einfg Pos1 Bild~auf Entf Ende Bild~ab Rechts Links Runter Hoch Num Num~/ Num~* Num~- Num~+ Num~Eingabe"};
constexpr Phrase labels_from_99{"Num~. <", "Num~, <"};
constexpr Phrase labels_from_224{"Ctrl Shift Alt Meta R-Ctrl R-Shift R-Alt",
                                 "Strg Umsch Alt Meta R-Strg R-Umsch Alt~Gr"};

// By place, in the order of `PadButton`.
constexpr std::array<Phrase, 3> pad_labels{{
    {"A B X Y LB RB LT RT Select Start LS RS", "A B X Y LB RB LT RT Select Start LS RS"},
    {"B A Y X L R ZL ZR - + LS RS", "B A Y X L R ZL ZR - + LS RS"},
    {"Cross Circle Square Triangle L1 R1 L2 R2 Share Options L3 R3",
     "Kreuz Kreis Quadrat Dreieck L1 R1 L2 R2 Share Options L3 R3"},
}};
constexpr Phrase direction_labels{"Up Down Left Right", "Hoch Runter Links Rechts"};

ShortText label_at(const Phrase& labels, Language language, int index) {
    ShortText label;
    for (const char& c : word_at(labels.in(language), index)) label << (c == '~' ? " " : std::string_view(&c, 1));
    return label;
}

/// Letters and punctuation move with the layout. The digits' row is known by its digits everywhere.
bool follows_layout(std::uint8_t code) { return (code >= 4 && code < 30) || (code >= 45 && code < 57) || code == 100; }

ShortText from_latin_1(std::uint8_t letter) {
    const std::array bytes{static_cast<char>(letter < 0x80 ? letter : 0xC0U | letter >> 6U),
                           static_cast<char>(0x80U | (letter & 0x3FU))};
    return std::string_view(bytes.data(), letter < 0x80 ? 1 : 2);
}

} // namespace

void ButtonNames::learn(Key key, std::string_view typed) {
    const auto code = static_cast<std::uint8_t>(key);
    if (typed.empty() || !follows_layout(code)) return;
    const bool is_ascii = static_cast<unsigned char>(typed[0]) < 0x80;
    if (typed.size() != (is_ascii ? 1 : 2) || (!is_ascii && static_cast<unsigned char>(typed[0]) > 0xC3)) return;
    unsigned letter = static_cast<unsigned char>(typed[0]);
    if (!is_ascii) letter = (letter & 3U) << 6U | (static_cast<unsigned char>(typed[1]) & 0x3FU);
    if ((letter >= 'a' && letter <= 'z') || letter >= 0xE0) letter -= 0x20; // To the capital.
    if (letter > ' ' && has_glyph(static_cast<Glyph>(letter))) typed_[code] = static_cast<std::uint8_t>(letter);
}

ShortText ButtonNames::typed_by(Key key) const {
    const auto code = static_cast<std::uint8_t>(key);
    return follows_layout(code) ? of(Source::keys, code, Language::english) : ShortText();
}

ShortText ButtonNames::of(Source source, std::uint8_t code, Language language) const {
    constexpr int first_direction = static_cast<int>(PadButton::up);
    if (source == Source::pad)
        return code < first_direction ? label_at(pad_labels[static_cast<std::size_t>(pad_)], language, code - 1)
                                      : label_at(direction_labels, language, (code - first_direction) % 4);
    if (typed_[code] != 0) return from_latin_1(typed_[code]);
    if (code >= 4 && code < 30) return from_latin_1(static_cast<std::uint8_t>('A' + code - 4));
    if (code >= 30 && code < 40) return decimal((code - 29) % 10);
    if (code >= 89 && code < 99) return ShortText("Num ") << (code - 88) % 10;
    if (code >= 224) return label_at(labels_from_224, language, code - 224);
    if (code >= 99) return label_at(labels_from_99, language, code - 99);
    return code >= 73 ? label_at(labels_from_73, language, code - 73) : label_at(labels_from_40, language, code - 40);
}

} // namespace ledge
