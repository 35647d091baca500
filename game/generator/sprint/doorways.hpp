// The first and the last foothold of a room, and the passages that join it to its neighbours.
#pragma once

#include "game/generator/sprint/draft.hpp"
#include "game/generator/sprint/drafter.hpp"

namespace ledge::sprint {

/// Adds the first foothold and the flight to it, and sets the direction. The first room has no `entrance`.
void enter(Draft& draft, const std::optional<Passage>& entrance, SeededRandom& random);

/// Makes `landing` the room's last foothold, if it is near enough to the way out.
std::optional<Passage> make_exit(const Brief& brief, Foothold& landing, int direction);

/// Ends the way at the draft's last foothold, and keeps the air of the exit free.
void leave(Draft& draft, Drafter& drafter, const Passage& exit);

/// Makes `landing` plain ground that goes on to `far_x`. Its near edge moves back if less than `least` is left between
/// it and the room's side.
void make_ledge(const Brief& brief, Foothold& landing, int direction, double least, double far_x);

} // namespace ledge::sprint
