// Adds flights to a phrase: it follows the arc of a move, and puts the next foothold where the hero comes down.
#pragma once

#include "game/generator/sprint/phrase.hpp"

namespace ledge::sprint {

/// One flight, as the grammar asks for it.
struct Beat {
    std::size_t from = 0;
    int direction = 1;
    Style style{};
    int wall_jumps = 0;
    double rise = 0;
    double window = 0; ///< Seconds in which the take-off must work.
    Element footing = Element::ground;
    double width = 0;
    double belt = 0;
    std::optional<Element> fixture{};
};

class Drafter {
public:
    Drafter(Arcs& arcs, const Brief& brief, Phrase& phrase) : arcs_(arcs), brief_(brief), phrase_(phrase) {}

    /// As far away as the beat's window allows. Nothing if the move cannot get to that height.
    std::optional<Foothold> landing_of(const Beat& beat) const;
    /// The seconds in which a take-off for `landing` works.
    double window_of(const Beat& beat, const Foothold& landing) const;
    /// How much nearer `landing` would have to be for the beat's window.
    double distance_lacking(const Beat& beat, const Foothold& landing) const;
    /// Adds the foothold and the flight to it. Returns false, and changes nothing, if something is in the way.
    bool add(const Beat& beat, const Foothold& landing);
    /// The same for a flight to a foothold that is there already. It must be within the beat's reach.
    bool add_return(const Beat& beat, std::size_t to);
    /// The same for a plank that a standing jump from `from` gets to.
    bool add_overhead(std::size_t from, const Foothold& plank);
    /// Lets a foothold go on to `x`, if that air is free.
    bool lengthen(std::size_t foothold, double x);

    /// The rise of a climb with so many wall jumps.
    double height_of_climb(int wall_jumps) const;
    /// The place of something that a straight flight from this foothold takes at its top.
    Vec2 top_of_flight(std::size_t foothold) const;
    /// The launch of a plain flight from this foothold.
    Move launch_from(std::size_t foothold) const;

private:
    const Foothold& origin(const Beat& beat) const { return phrase_.footholds[beat.from]; }
    double take_off_speed(const Beat& beat) const;
    bool is_too_high_for_a_late_jump(const Beat& beat) const;
    double last_take_off(const Beat& beat) const;
    double furthest_edge(const Beat& beat) const;
    Flight flight_of(const Beat& beat, const Foothold& landing, std::size_t to) const;
    void add_lanes_along(const Arc& arc, const Flight& flight, double landing_y, std::vector<Lane>& lanes) const;
    std::vector<Lane> lanes_of(const Beat& beat, const Flight& flight, const Foothold& landing) const;
    std::optional<Fixture> fixture_of(const Beat& beat, const Foothold& landing) const;
    /// Whether another flight passes through the foothold that has, or will have, this index.
    bool is_crossed(const Foothold& foothold, std::size_t index) const;
    bool are_open(const std::vector<Lane>& lanes) const;

    Arcs& arcs_;
    const Brief& brief_;
    Phrase& phrase_;
};

/// The gap between the two walls of a climb.
inline constexpr double shaft_width = 3.5 * tile;
/// The air in which the hero stands on a foothold.
Lane lane_over(const Foothold& foothold, std::size_t index);

} // namespace ledge::sprint
