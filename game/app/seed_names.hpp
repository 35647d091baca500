// A seed as the game shows it to a player, and reading one back from anything that the game shows or copies.
#pragma once

#include "game/app/words.hpp"

#include <ledge/level/data.hpp>

namespace ledge {

const Phrase& phrase_of(Difficulty difficulty);
const Phrase& phrase_of(Variant variant);

/// Such as "4711 · Hard · Adventure".
ShortText seed_label(Seed seed, Language language);

/// Reads "4711-hard-adventure", "815 hard" and "Seed 4711 · Schwer · Abenteuer", in any letter case. For a number
/// alone, the rest is taken from `usual`.
std::optional<Seed> parse_seed(std::string_view text, Seed usual = {});

} // namespace ledge
