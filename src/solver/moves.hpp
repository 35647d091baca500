// The manoeuvres that a search for a route tries from a state, plainest first. A manoeuvre is held until the hero has a
// foothold again. Its cost is in units of distance: the search would sooner go back that far than use it.
#pragma once

#include "src/solver/gestures.hpp"
#include "src/solver/simulator.hpp"

namespace ledge::solver {

struct Move {
    Action action;
    std::int8_t way; ///< 1 towards the target, -1 away from it, 0 neither.
    std::int16_t cost;
    bool branches; ///< Leaves states in mid-air to go on from. Without this, only the landing counts.
};

enum class Stance : std::uint8_t { ground, ladder, sprung, coyote, wall, air, water };

/// Those that mean something on one course.
class Moves {
public:
    explicit Moves(const Simulator& simulator);

    std::span<const Move> from(Stance stance) const { return by_stance_[static_cast<std::size_t>(stance)]; }

private:
    std::array<std::vector<Move>, 7> by_stance_;
};

} // namespace ledge::solver
