// A room's run before any rock is put round it: footholds, the flights between them, and the air that those need.
#pragma once

#include "game/generator/sprint/arcs.hpp"
#include "game/generator/sprint/layout.hpp"

namespace ledge::sprint {

/// What a room can be about. The first eight are things to land on, and the others change a flight.
enum class Element : std::uint8_t {
    ground,
    pillar,
    plank,
    crumbling,
    ice,
    belt,
    spring,
    flier,
    hop,
    saw,
    walker,
    dash,
    wall_jump,
    air_jump,
    key
};
constexpr bool is_footing(Element element) { return element <= Element::flier; }

struct Foothold {
    Element footing = Element::ground;
    Rect box{};      ///< As deep as it must at least be.
    double belt = 0; ///< To the right.
    bool is_climbed = false;

    /// Whether the hero can stop and turn round on it.
    bool is_firm() const { return footing <= Element::plank; }
    bool has_surface() const { return footing == Element::ice || footing == Element::belt; }
    /// Whether it stands on rock.
    bool has_rock() const {
        return footing != Element::plank && footing != Element::crumbling && footing != Element::flier;
    }
};

struct Flight {
    Style style{};
    Presses presses{};
    std::size_t from = 0, to = 0; ///< Footholds. The flight into the room has 0 for both.
    int direction = 1;            ///< At the launch.
    double first_x = 0;           ///< The take-off must work from here...
    double last_x = 0;            ///< ...to here.
    double aim_x = 0;             ///< Where the hero steers to.
    int wall_jumps = 0;

    int last_direction() const { return wall_jumps % 2 == 0 ? direction : -direction; }
};

/// Air that the hero passes through, between two footholds or over one.
struct Lane {
    Rect box;
    std::size_t from, to;

    bool serves(std::size_t foothold) const { return from == foothold || to == foothold; }
};

/// What stands beside one flight: the roof of a hop, a saw's track, a walker's floor, or a wall to jump from.
struct Fixture {
    Element element;
    Rect box;
    std::size_t to; ///< Where that flight ends.
};

/// The way from one room into the next.
struct Passage {
    Heading heading = Heading::right;
    Rect box{};
};

struct Phrase {
    std::vector<Foothold> footholds{}; ///< Those of the way through, in order, and then those of the side trips.
    std::size_t last_foothold = 0;     ///< Of the way through.
    std::vector<Flight> flights{};     ///< In the order of play, with the side trips.
    std::vector<Lane> lanes{};
    std::vector<Fixture> fixtures{};
    Passage entrance{};
    Passage exit{};
    Vec2 coin{};
    std::optional<Vec2> key{};
    std::optional<Rect> crux{}; ///< Where a further foothold would make the crux easier.

    /// Whether `box` is out of the way of every flight.
    bool is_free(const Rect& box) const;
    /// Whether the hero could fly through `lane` without meeting any foothold but its own two.
    bool is_open(const Lane& lane) const;
};

/// The part of a foothold that no other flight may touch.
Rect obstacle_of(const Foothold& foothold);

} // namespace ledge::sprint
