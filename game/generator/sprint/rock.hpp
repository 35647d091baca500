// The rock of a room: what holds its footholds up, its pits, its walls and its roof. It goes where no flight does.
#pragma once

#include "game/generator/sprint/phrase.hpp"

namespace ledge::sprint {

struct Rock {
    std::vector<Collider> colliders{}; ///< Solids and spikes.
    std::vector<bool> holds{};         ///< For each foothold, whether there is rock under it.
};

Rock build_rock(const Phrase& phrase, const Brief& brief, SeededRandom& random);

/// Of ice and of a belt, which lie in the top of their rock.
inline constexpr double surface_thickness = 24;

} // namespace ledge::sprint
