// What a replay's text and its hashes share.
#pragma once

#include <ledge/level/replay.hpp>

namespace ledge {

/// Left, right, up, down, jump, dash and action, from the lowest bit.
inline unsigned to_bits(Input in) {
    unsigned bits = 0;
    for (const bool held : {in.action, in.dash, in.jump, in.down, in.up, in.right, in.left})
        bits = bits * 2 + static_cast<unsigned>(held);
    return bits;
}

/// Every key of version 1, and those later ones that change something.
std::string tuning_lines(const Tuning& tuning);

} // namespace ledge
