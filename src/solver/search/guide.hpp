// Guesses how far a state is from a target: by way of the key or switch, while a door on the way is closed.
#pragma once

#include "src/solver/search/distance_field.hpp"
#include "src/solver/search/simulator.hpp"
#include "src/solver/thresholds.hpp"

namespace ledge::solver {

/// A guess at where the way leads.
struct Plan {
    DistanceField* to_target;
    std::optional<std::uint32_t> move{}; ///< The slot of one to fetch first.
};

class Guide {
public:
    explicit Guide(const Simulator& simulator) : map(simulator.course, simulator.budget), simulator_(simulator) {}

    /// In world units, for the simulator's run with the hero moved sideways by `shift`.
    double distance(DistanceField& to_target, double shift = 0) {
        return distance(to_target, shift, thresholds.door_cost);
    }
    double distance(const Plan& plan, double shift);
    /// After `to_target.distance`: the first door on the way that is closed in the simulator's run, and how many are.
    std::pair<std::uint32_t, int> closed_doors(const DistanceField& to_target) const;

    /// To the keys and switches of a lock, or to what gives a move. Null if there are none.
    DistanceField* field_to_pickups(std::uint32_t slot);

    CellMap map;

private:
    double distance(DistanceField& to_target, double shift, double door_cost);

    const Simulator& simulator_;
    std::vector<std::unique_ptr<DistanceField>> to_pickups_; ///< By slot.
};

} // namespace ledge::solver
