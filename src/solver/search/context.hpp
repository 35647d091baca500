// What all the searches of one course share.
#pragma once

#include "src/solver/search/guide.hpp"
#include "src/solver/search/moves.hpp"
#include "src/solver/search/sameness.hpp"

namespace ledge::solver {

struct Context {
    Context(const Course& its_course, const OwnRules* rules, Budget& its_budget)
        : course(its_course), budget(its_budget), simulator(course, rules, budget), movers(course), moves(simulator),
          sameness(simulator, movers), guide(simulator), to_goal(guide.map, course.level().goals) {}

    const Course& course;
    Budget& budget;
    Simulator simulator;
    const Movers movers;
    const Moves moves;
    const Sameness sameness;
    Guide guide;
    DistanceField to_goal;
};

} // namespace ledge::solver
