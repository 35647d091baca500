// Turns a phrase into a room: its rock, and the planks, things and flags on that.
#pragma once

#include "game/generator/sprint/phrase.hpp"

namespace ledge::sprint {

/// A level that holds this room alone. Its saws wait at the bottom of their tracks on tick 0. Nothing if the
/// room would look flimsy, since too few of its footholds can be put on rock.
std::optional<Level> furnish(const Phrase& phrase, const Brief& brief, SeededRandom& random);

} // namespace ledge::sprint
