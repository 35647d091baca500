// What all the searches of one course share.
#pragma once

#include "src/solver/moves.hpp"
#include "src/solver/objective.hpp"
#include "src/solver/state_keys.hpp"

#include <ledge/reach.hpp>

namespace ledge::solver {

struct Context {
    static constexpr double usual_resolution = 16;

    explicit Context(const Course& its_course, const OwnRules* rules = nullptr)
        : course(its_course), simulator(course, rules), reach(course.tuning()), movers(course), moves(simulator),
          keys(simulator, movers, usual_resolution), guide(simulator), to_goal(guide.map, course.level().goals),
          goal(guide, to_goal), apex_tick(std::max(static_cast<int>(to_ticks(course.tuning().time_to_apex)), 2)) {}

    /// The steps after which a search for the goal is likelier lost than slow.
    std::uint64_t patience() const {
        return static_cast<std::uint64_t>(100'000 + 20 * (course.level().bounds.width + course.level().bounds.height));
    }

    const Course& course;
    Simulator simulator;
    const Reach reach;
    const Movers movers;
    const Moves moves;
    const StateKeys keys;
    Guide guide;
    DistanceField to_goal;
    GoalObjective goal;
    const int apex_tick;
};

} // namespace ledge::solver
