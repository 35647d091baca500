// Chooses the next flight of a room: its move, what it lands on, and how high.
#pragma once

#include "game/generator/sprint/draft.hpp"
#include "game/generator/sprint/drafter.hpp"

namespace ledge::sprint {

/// It leans towards the draft's idea and towards the exit. It may still not fit the room.
Beat draw_beat(const Draft& draft, const Drafter& drafter, SeededRandom& random);

} // namespace ledge::sprint
