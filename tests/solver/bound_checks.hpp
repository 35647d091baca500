// Holds played runs against the bounds that must contain them.
#pragma once

#include "src/solver/bound/bound.hpp"
#include "tests/solver/wander.hpp"

namespace ledge::test {

/// The bounds of all the runs from one state. One that takes too many steps is left out.
class Fences {
public:
    Fences(const Course& course, const Run& from, solver::Precision finest, double strength = 1) : course_(course) {
        for (const auto precision : {solver::Precision::flying, solver::Precision::coarse, solver::Precision::fine})
            if (precision <= finest)
                bounds_.push_back(std::make_unique<solver::Bound>(
                    course, solver::Premise{from.hero, from.changes, from.flag},
                    solver::Bound::Settings{.precision = precision, .strength = strength}, budget_));
    }

    bool hold(const Run& run, const RunEvents& events) const {
        return std::ranges::all_of(bounds_, [&](const auto& bound) {
            const auto may_take = [&](std::uint32_t coin) { return bound->may_take(course_.coin_box(coin)); };
            if (!std::ranges::all_of(events.first_coins, may_take) || (events.respawned() && !bound->may_fall()))
                return false;
            return run.finished ? bound->holds_goal() : bound->holds(Rect::around(run.hero.position, {}));
        });
    }
    bool hold_goal() const { return std::ranges::all_of(bounds_, &solver::Bound::holds_goal); }

    bool hold_random_play(const Run& from, SeededRandom& random, int steps) const {
        bool is_inside = true;
        wander(course_, from, random, steps,
               [&](const Run& run, const RunEvents& events) { return is_inside = hold(run, events); });
        return is_inside;
    }

private:
    const Course& course_;
    solver::Budget budget_{3'000'000};
    std::vector<std::unique_ptr<solver::Bound>> bounds_;
};

} // namespace ledge::test
