// When a search takes two states for the same. This only saves work: no answer rests on it.
#pragma once

#include "src/solver/search/movers.hpp"
#include "src/solver/search/simulator.hpp"

namespace ledge::solver {

class Sameness {
public:
    Sameness(const Simulator& simulator, const Movers& movers);

    /// Of the simulator's run. It is equal for heroes within `grain` of each other who move alike, have the same moves
    /// left, and find the level and its nearby movers in the same state.
    std::uint64_t key(double grain) const;
    /// The part of that which lasts: keys, moves, and the state of a game's own rules.
    std::uint64_t key_of_progress() const;

private:
    std::uint64_t key_of_changes_within(double distance) const;

    const Simulator& simulator_;
    const Movers& movers_;
    std::uint32_t first_own_slot_;
    std::vector<const PlacedThing*> owners_; ///< Of each slot from there on.
};

} // namespace ledge::solver
