// Where a sprint's rooms lie, and what each is asked to be.
#pragma once

#include "game/generator/sprint/grid.hpp"

#include <ledge/level/data.hpp>
#include <ledge/random.hpp>

namespace ledge::sprint {

enum class Heading : std::uint8_t { right, left, up, down };

/// 1 for right, -1 for left, and otherwise 0.
constexpr int direction_of(Heading heading) {
    return static_cast<int>(heading == Heading::right) - static_cast<int>(heading == Heading::left);
}

/// What one room is asked to be.
struct Brief {
    Rect box{};
    Heading way_in = Heading::right;  ///< The way that the hero is going when they come in...
    Heading way_out = Heading::right; ///< ...and when they leave.
    double highest_exit = 0;          ///< The last foothold lies between these two heights.
    double lowest_exit = 0;
    Difficulty difficulty = Difficulty::normal;
    double challenge = 0;   ///< From 0 in the first room of an easy sprint to 1 in the last of a hard one.
    double window = 0;      ///< Seconds in which each take-off must work.
    double trip_window = 0; ///< The same on a side trip.
    bool is_first = false;
    bool is_last = false;
    bool has_cellar = false;
    bool has_roof = false;
    bool is_open_behind = false; ///< No wall parts it from the room before...
    bool is_open_ahead = false;  ///< ...or from the next one.
    /// It is built of smooth stone, which gives no wall jump. A jump that falls short there cannot be saved.
    bool is_fortress = false;
    /// It has a take-off that no move makes easier, and so holds the level's tightest window down.
    bool has_crux = false;
    bool gives_air_jump = false;
    bool has_air_jump = false;

    bool is_crossing() const { return way_in == way_out && direction_of(way_in) != 0; }
    bool climbs() const { return way_in == Heading::up || way_out == Heading::up; }
    /// What lies between the side walls.
    Rect inside() const { return box.grown(-tile, 0); }
    /// From `x` to the side wall that lies in this direction.
    double room_from(double x, int direction) const { return direction * (edge_of(inside(), direction) - x); }
    /// Where its side walls begin.
    double summit() const { return box.top - (has_roof || box.top == 0 ? 0 : attic_height); }
    /// Where its rock ends.
    double base() const { return box.bottom() + (has_cellar ? cellar_depth : 0); }
    /// The floor of its deepest pits.
    double bed() const { return base() - tile; }
};

enum class Plan : std::uint8_t {
    winding,  ///< It leads up, down and left as well as right.
    straight, ///< For a hero whose jump is too low or too high for the rooms that turn.
};

/// In the order of play. The top left corner of the box round them all is the origin.
std::vector<Brief> lay_out_rooms(Difficulty difficulty, Plan plan, SeededRandom& random);

} // namespace ledge::sprint
