// A challenge as the text that one player sends to another. docs/replays.md describes the format.
#pragma once

#include "game/app/words.hpp"

#include <ledge/level/replay.hpp>

namespace ledge {

struct Challenge {
    std::optional<Seed> seed{}; ///< If the level is exactly what that seed gives.
    bool has_default_tuning = true;
    std::uint32_t course = 0; ///< The low half of the `course_id`.
    Recording recording{};    ///< It has no claim, since playing it gives one.
};

/// The code of a run of two hours is a quarter as long.
inline constexpr std::size_t most_challenge_bytes = 250'000;

std::string challenge_code(Challenge challenge);
/// Puts the mark, the version, the length and the check round a body, whatever that holds.
std::string framed_challenge(std::string_view body);
/// Whether a code begins anywhere in `text`. It may be damaged.
bool has_challenge_code(std::string_view text);
/// Finds the code among other text, and passes over the blanks and line breaks in it. An error is for the player.
Result<Challenge> parse_challenge_code(std::string_view text, Language language = Language::english);

} // namespace ledge
