// Which seed a course is, if it is one: what a leaderboard needs to know of a replay.
#pragma once

#include <ledge/level/replay.hpp>

namespace ledge {

/// The level's seed, if the course is exactly what this version makes from it under the default tuning.
std::optional<Seed> standard_seed(const Level& level, const Tuning& tuning);
/// As members of a JSON object, which are null for no seed.
std::string seed_json(const std::optional<Seed>& seed);
std::string verification_json(const Verification& verification, const Level& level, const Tuning& tuning);
/// That JSON for the text of a replay, or else why the text is refused.
std::string verification_reply(std::string_view text);

/// As players share it, such as "4711-hard" or "4711-easy-adventure".
ShortText seed_text(Seed seed);

} // namespace ledge
