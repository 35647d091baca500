// What each room is about: two elements that it combines.
#pragma once

#include "game/generator/sprint/phrase.hpp"

namespace ledge::sprint {

struct Idea {
    Element main = Element::ground;
    Element second = Element::ground;

    bool has(Element element) const { return main == element || second == element; }
};

/// One that suits the room and the hero's moves. It avoids the elements of the rooms before, the last one's most.
Idea draw_idea(const Brief& brief, const Tuning& tuning, std::span<const Idea> earlier, SeededRandom& random);

} // namespace ledge::sprint
