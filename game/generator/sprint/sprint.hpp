// The sprint variant: a short row of rooms.
#pragma once

#include <ledge/level/replay.hpp>

namespace ledge {

struct Sprint {
    Level level;
};

Sprint generate_sprint(Seed seed, const Tuning& tuning);

} // namespace ledge
