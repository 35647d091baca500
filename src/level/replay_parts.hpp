// What a replay's text and its hashes share.
#pragma once

#include <ledge/level/replay.hpp>

namespace ledge {

/// Every key of version 1, and those later ones that change something.
std::string tuning_lines(const Tuning& tuning);

} // namespace ledge
