// Guesses how far a state is from a target: by way of the key or switch, while a door on the way is closed.
#pragma once

#include "src/solver/distance_field.hpp"
#include "src/solver/simulator.hpp"

namespace ledge::solver {

class Guide {
public:
    explicit Guide(const Simulator& simulator) : map(simulator.course), simulator_(simulator) {}

    /// In world units, with the hero moved sideways by `shift`.
    double distance(DistanceField& to_target, const State& state, double shift = 0) {
        return distance(to_target, state, shift, 3e5);
    }
    /// After `to_target.distance`: the first closed door on the way, and how many there are.
    std::pair<std::uint32_t, int> closed_doors(const DistanceField& to_target, const State& state) const;

    CellMap map;

private:
    double distance(DistanceField& to_target, const State& state, double shift, double door_cost);
    /// Null if nothing opens that lock.
    DistanceField* field_to_openers(std::uint32_t slot);

    const Simulator& simulator_;
    std::vector<std::unique_ptr<DistanceField>> to_openers_; ///< By slot.
};

} // namespace ledge::solver
