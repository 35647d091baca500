// What a generated level promises, and for which tunings.
#pragma once

#include <ledge/feel.hpp>
#include <ledge/level/data.hpp>

namespace ledge {

/// No press on the easiest way through has a shorter window.
constexpr int promised_window_ms(Difficulty difficulty) {
    return difficulty == Difficulty::easy ? 200 : difficulty == Difficulty::normal ? 120 : 60;
}

/// A sprint is as hard as it says: its easiest way also has a press whose window is no longer than this.
constexpr int widest_sprint_window_ms(Difficulty difficulty) {
    return difficulty == Difficulty::easy ? 400 : difficulty == Difficulty::normal ? 250 : 130;
}
/// Of the solver's run with every coin.
inline constexpr double shortest_sprint_seconds = 45;
inline constexpr double longest_sprint_seconds = 90;

/// The values that may differ from their defaults in a classic level or an adventure, and how far. A switch's range is
/// 0 to 1.
std::span<const TuningFault> promised_ranges();
/// The first value that this variant cannot promise for, with the range that it can.
std::optional<TuningFault> find_unpromised(Variant variant, const Tuning& tuning);

} // namespace ledge
