#include "game/app/bindings.hpp"

namespace ledge {
namespace {

// Runs of USB usage IDs, with a space between names.
constexpr std::string_view keys_from_40 = "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight "
                                          "Backslash _ Semicolon Quote Backquote Comma Period Slash CapsLock";
constexpr std::string_view keys_from_73 =
    "Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp NumLock "
    "NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter";
constexpr std::string_view keys_from_99 = "NumpadDecimal IntlBackslash";
constexpr std::string_view keys_from_224 = "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight";
constexpr std::string_view pad_from_1 =
    "A B X Y LB RB LT RT Select Start LS RS Up Down Left Right StickUp StickDown StickLeft StickRight";

template <typename... Codes> constexpr Bindings::Codes any_of(Codes... codes) {
    return {static_cast<std::uint8_t>(codes)...};
}

} // namespace

Bindings Bindings::defaults(Source source) {
    using K = Key;
    using P = PadButton;
    constexpr Bindings keys{{any_of(K::left, K::a), any_of(K::right, K::d), any_of(K::up, K::w), any_of(K::down, K::s),
                             any_of(K::space), any_of(K::left_shift, K::x, K::right_shift), any_of(K::r), any_of(K::m),
                             any_of(K::escape)}};
    constexpr Bindings pad{{any_of(P::left), any_of(P::right), any_of(P::up), any_of(P::down), any_of(P::a, P::y),
                            any_of(P::x, P::b, P::rt), any_of(P::select), any_of(), any_of(P::start)}};
    return source == Source::keys ? keys : pad;
}

std::optional<Control> Bindings::control_of(std::uint8_t code) const {
    for (std::size_t control = 0; control < codes.size() && code != 0; ++control)
        if (std::ranges::find(codes[control], code) != codes[control].end()) return static_cast<Control>(control);
    return std::nullopt;
}

std::optional<Control> Bindings::bind(Control control, std::uint8_t code) {
    const auto loser = control_of(code);
    // A hand that is used to the old key must not restart the run with it.
    const bool is_needed = loser != Control::restart && loser != Control::mute;
    if (loser && is_needed && of(*loser)[1] == 0 && of(control)[0] == 0) return loser;
    const Codes old = std::exchange(codes[static_cast<std::size_t>(control)], Codes{code});
    if (!loser || *loser == control) return std::nullopt;
    Codes& left = codes[static_cast<std::size_t>(*loser)];
    std::ranges::fill(std::ranges::remove(left, code), 0);
    if (left[0] == 0 && is_needed) left[0] = old[0];
    return loser;
}

std::string_view word_at(std::string_view words, int index) {
    for (; index > 0 && !words.empty(); --index) words.remove_prefix(std::min(words.find(' '), words.size() - 1) + 1);
    const std::string_view word = words.substr(0, words.find(' '));
    return index < 0 || word == "_" ? "" : word;
}

ShortText code_name(Source source, std::uint8_t code) {
    if (source == Source::pad) return word_at(pad_from_1, code - 1);
    const char letter = static_cast<char>('A' + code - 4);
    if (code >= 4 && code < 30) return ShortText("Key") << std::string_view(&letter, 1);
    if (code >= 30 && code < 40) return ShortText("Digit") << (code - 29) % 10;
    if (code >= 89 && code < 99) return ShortText("Numpad") << (code - 88) % 10;
    if (code >= 224) return word_at(keys_from_224, code - 224);
    if (code >= 99) return word_at(keys_from_99, code - 99);
    return code >= 73 ? word_at(keys_from_73, code - 73) : word_at(keys_from_40, code - 40);
}

std::uint8_t code_named(Source source, std::string_view name) {
    for (std::uint8_t code = 1; code != 0 && !name.empty(); ++code)
        if (same_word(code_name(source, code), name)) return code;
    return 0;
}

} // namespace ledge
