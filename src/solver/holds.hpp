// The places at which the survey stops a manoeuvre, and those that it tries from each.
#pragma once

#include "src/solver/context.hpp"

namespace ledge::solver {

enum class Hold : std::uint8_t {
    none,
    ground,
    ledge, ///< The last moment at which a jump off an edge works.
    ladder,
    water,
    wall,
    sent,   ///< By a spring, an enemy or a teleport.
    placed, ///< At the start, or at a flag after a fall.
};

/// All but `ledge` and `placed`, which go by what came before.
inline Hold hold_of(const Character& hero, const RunEvents& events, const Tuning& tuning) {
    if (is_sent(events)) return Hold::sent;
    if (hero.grounded()) return Hold::ground;
    if (hero.mode == Mode::ladder) return Hold::ladder;
    if (hero.mode == Mode::swim) return Hold::water;
    return events.hero.wall != 0 && hero.velocity.y >= 0 && tuning.wall_jump && hero.mode != Mode::dash ? Hold::wall
                                                                                                        : Hold::none;
}

/// The side of the cells that holds of this kind are merged in.
constexpr double cell_size_of(Hold hold) {
    return hold == Hold::wall ? 48 : hold == Hold::ground || hold == Hold::ledge ? 16 : 24;
}

struct Manoeuvre {
    Action action;
    std::int8_t way; ///< 1 as the hero is heading, or into the wall; -1 the other way; 0 neither.
    std::uint8_t
        every; ///< In the first pass it is tried from every so many cells of ground; 0: in the second pass only.
};

std::span<const Manoeuvre> manoeuvres_from(Hold hold);

} // namespace ledge::solver
