// The sprint variant: a short row of rooms, each of which is built round a run that was played in it.
#pragma once

#include "game/generator/sprint/idea.hpp"

#include <ledge/level/replay.hpp>

namespace ledge {

/// What the way through one room asks for, without its side trips.
struct SprintRoom {
    std::vector<sprint::Move> moves{};
    std::vector<std::string_view> things{}; ///< The names of the kinds that it has, and "spring", in order.

    friend bool operator==(const SprintRoom&, const SprintRoom&) = default;
};

struct Sprint {
    Level level{};
    std::vector<SprintRoom> rooms{};
    Inputs run{}; ///< It takes every coin and gets to the goal, with no fall.
};

/// A tuning with which no room can be built gets the default tuning's sprint.
Sprint generate_sprint(Seed seed, const Tuning& tuning);

/// The moves beyond running and jumping that the way through a room of this sprint uses.
std::vector<GivenMove> moves_of_room(const Sprint& sprint, std::size_t room);

} // namespace ledge
