// Turns a finished run into a challenge, and a challenge into a ghost to race.
#pragma once

#include "game/app/challenge/code.hpp"

namespace ledge {

/// The longest message that common chat programs take.
inline constexpr std::size_t chat_message_length = 2000;

/// `link`, and then the code. `seed` is the level's, if it is exactly what that seed gives. Failed attempts are left
/// out if the text would not fit a chat message with them.
std::string challenge_text(std::string_view link, const Course& course, std::optional<Seed> seed, const Inputs& inputs);

/// The level and the run of the challenge in `text`, or why it cannot be raced. A code holds a seed, but no level from
/// a file and no tuning, so those must be the ones that are given here.
Result<Replay> open_challenge(std::string_view text, const Level& level, const Tuning& tuning, Language language);

} // namespace ledge
