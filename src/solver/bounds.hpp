// Makes the bounds of one solve, within its budget, and keeps those of the runs from the start.
#pragma once

#include "src/solver/bound/bound.hpp"
#include "src/solver/search/context.hpp"

namespace ledge::solver {

inline constexpr std::array precisions{Precision::flying, Precision::coarse, Precision::fine};

class Bounds {
public:
    Bounds(Context& context, double strength) : context_(context), strength_(strength) {}

    /// False if a game's own rule, or a kind of thing, might do anything.
    bool exist() const;

    /// Of every run. Null if it would take more than these steps, or too much of the budget.
    const Bound* of_all_runs(Precision precision, std::uint64_t steps = UINT64_MAX);
    std::uint64_t steps_of(Precision precision) const {
        return of_all_runs_[static_cast<std::size_t>(precision)].steps;
    }
    /// The tightest of those that has been made, or null.
    const Bound* tightest() const;

    /// Whether no run can touch this box. It makes the cheaper bounds of every run, if they are not made yet.
    bool rules_out(const Rect& box);
    /// The indices of those that are ruled out.
    std::vector<std::size_t> ruled_out_of(std::span<const Rect> boxes);

    /// Null unless it is finished within these steps.
    std::unique_ptr<Bound> make(const Premise& premise, Bound::Settings settings, std::uint64_t steps);
    Premise premise_of(const State& state) const {
        return {state.hero, context_.simulator.setting(state).changes, state.flag};
    }
    /// What one bound may take.
    std::uint64_t fair_share() const { return context_.budget.left() / 3; }

private:
    struct Made {
        std::uint64_t steps = 0;
        std::unique_ptr<Bound> bound{};
    };

    Context& context_;
    double strength_;
    std::array<Made, precisions.size()> of_all_runs_{};
};

} // namespace ledge::solver
