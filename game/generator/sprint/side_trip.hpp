// A trip off the way through a room and back to it, for a coin or a key.
#pragma once

#include "game/generator/sprint/phrase.hpp"

namespace ledge::sprint {

enum class Prize : std::uint8_t { coin, key };

/// Adds its perches and its flights to the phrase, and returns the place of its prize. Nothing if none was found that
/// fits.
std::optional<Vec2> add_side_trip(Phrase& phrase, const Brief& brief, Prize prize, Arcs& arcs, SeededRandom& random);

} // namespace ledge::sprint
