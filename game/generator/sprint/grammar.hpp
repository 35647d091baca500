// Draws the way through a room, flight by flight, from the moves and the things that its idea allows.
#pragma once

#include "game/generator/sprint/idea.hpp"

namespace ledge::sprint {

/// Nothing if the flights that were drawn do not fit the room. The first room has no `entrance`.
std::optional<Phrase> draw_phrase(const Brief& brief, const Idea& idea, const std::optional<Passage>& entrance,
                                  Arcs& arcs, SeededRandom& random);

} // namespace ledge::sprint
