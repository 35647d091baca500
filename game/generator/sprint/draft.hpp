// A room's way through while it is drawn: the phrase so far, and where it is heading.
#pragma once

#include "game/generator/sprint/idea.hpp"

namespace ledge::sprint {

/// With less ahead than this, there is no room for a further flight.
inline constexpr double shortest_flight = 6 * tile;
/// With its foothold.
inline constexpr double usual_flight = 8 * tile;

struct Draft {
    const Brief& brief;
    Idea idea;
    Phrase phrase{};
    int direction = 1;
    bool has_turn = false;  ///< The way doubles back...
    bool must_turn = false; ///< ...at the side of the room that lies ahead.
    int main_uses = 0;      ///< How many flights have used each element of the idea.
    int second_uses = 0;

    /// The index of the foothold that the next flight leaves. It is also the number of flights so far.
    std::size_t here() const { return phrase.footholds.size() - 1; }
    const Foothold& foothold() const { return phrase.footholds.back(); }
    /// From the end of that foothold to the side wall.
    double room_ahead(int towards) const { return brief.room_from(edge_of(foothold().box, towards), towards); }
    int uses_of(Element element) const { return element == idea.main ? main_uses : second_uses; }
};

} // namespace ledge::sprint
