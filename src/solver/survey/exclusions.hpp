// What the bounds can rule out for the survey. Each round of the survey has tighter bounds, and more steps for them.
#pragma once

#include "src/solver/bounds.hpp"
#include "src/solver/survey/case.hpp"

#include <map>

namespace ledge::solver {

class Exclusions {
public:
    Exclusions(Context& context, const Places& places, Bounds& bounds);

    /// Null if it is too dear for this round.
    const Bound* bound_of_all_runs(std::size_t round);
    /// Whether a hero within that bound may be at the place.
    bool holds(const Bound& bound, const Place& place) const;

    /// Of keys, moves and breakable blocks.
    const Marks& lasting_slots() const { return lasting_slots_; }
    /// Whether the place lies outside the bound of the runs that never mark this lasting slot.
    bool is_needed_for(std::uint32_t place, std::uint32_t slot, std::size_t round);
    /// Whether `is_needed_for` has been called. It then costs nothing for round 0.
    bool has_been_asked() const { return !shunnings_.empty(); }

    /// The bound of all the runs from this state, if it holds no way on. A fall counts as one, except from a spawn.
    std::shared_ptr<const Bound> find_dead_end(const State& from, const Place& place, std::size_t round);

private:
    /// What is known of the runs that never mark one slot.
    struct Shunning {
        std::vector<bool> is_in_reach{}; ///< For each place.
        std::size_t bounds_tried = 0;
    };

    Context& context_;
    const Places& places_;
    Bounds& bounds_;
    Marks lasting_slots_;
    std::map<std::uint32_t, Shunning> shunnings_; ///< By slot.
};

} // namespace ledge::solver
