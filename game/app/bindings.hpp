// Which keys and pad buttons do what.
#pragma once

#include <ledge/input.hpp>
#include <ledge/level/text.hpp>

namespace ledge {

enum class Control : std::uint8_t { left, right, up, down, jump, dash, restart, mute, pause };
inline constexpr std::array<std::string_view, 9> control_names{"left", "right",   "up",   "down", "jump",
                                                               "dash", "restart", "mute", "pause"};

constexpr bool is_direction(Control control) {
    return control == Control::left || control == Control::right || control == Control::up || control == Control::down;
}

/// In the order of the standard gamepad layout, from 1. The stick's four directions count as buttons.
enum class PadButton : std::uint8_t {
    none,
    a,
    b,
    x,
    y,
    lb,
    rb,
    lt,
    rt,
    select,
    start,
    left_stick,
    right_stick,
    up,
    down,
    left,
    right,
    stick_up,
    stick_down,
    stick_left,
    stick_right,
};
constexpr std::uint32_t bit_of(PadButton button) { return 1U << static_cast<unsigned>(button) >> 1U; }

/// Whose names a pad's buttons bear.
enum class PadMake : std::uint8_t { xbox, nintendo, playstation };

enum class Source : std::uint8_t { keys, pad };

/// For one source: up to three `Key`s or `PadButton`s per control. 0 is an empty place.
struct Bindings {
    using Codes = std::array<std::uint8_t, 3>;

    std::array<Codes, control_names.size()> codes{};

    friend bool operator==(const Bindings&, const Bindings&) = default;

    static Bindings defaults(Source source);
    const Codes& of(Control control) const { return codes[static_cast<std::size_t>(control)]; }
    std::optional<Control> control_of(std::uint8_t code) const;
    /// Makes `code` the only one for `control`, and returns the control that had it. One that play needs, and that
    /// would be left with none, gets the old one; if there is no old one, nothing changes.
    std::optional<Control> bind(Control control, std::uint8_t code);
};

/// Keys go by the names of the web's `KeyboardEvent.code`, such as "KeyA". Empty for a code with no name.
ShortText code_name(Source source, std::uint8_t code);
/// 0 for an unknown name.
std::uint8_t code_named(Source source, std::string_view name);
/// The word at `index` among words with spaces between them. Empty past the end.
std::string_view word_at(std::string_view words, int index);

} // namespace ledge
