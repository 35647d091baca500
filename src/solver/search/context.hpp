// What all the searches of one course share.
#pragma once

#include "src/solver/search/guide.hpp"
#include "src/solver/search/moves.hpp"
#include "src/solver/search/sameness.hpp"

namespace ledge::solver {

struct Context {
    Context(const Course& its_course, const OwnRules* rules, Budget& its_budget)
        : course(its_course), budget(its_budget), simulator(course, rules, budget), movers(course), moves(simulator),
          sameness(simulator, movers), guide(simulator), to_goal(guide.map, course.level().goals),
          to_goal_by_doors(guide.map, course.level().goals,
                           {.shuns_the_air = true, .shuns_doors = false, .shuns_walls = false}) {}

    /// The straight way to the goal comes first. What looks like a way round a door may be none, and a move that lies
    /// aside may be needed.
    std::vector<Plan> plans_for_the_goal() {
        std::vector<Plan> plans{{&to_goal}};
        const auto is_an_opener = [](const Thing& thing) { return thing.kind->influence == Influence::opens; };
        if (std::ranges::any_of(course.things(), is_an_opener)) plans.push_back({&to_goal_by_doors});
        for (std::uint32_t slot = 0; slot < Course::first_lock_slot; ++slot)
            if (guide.field_to_pickups(slot) != nullptr) plans.push_back({&to_goal, slot});
        return plans;
    }

    const Course& course;
    Budget& budget;
    Simulator simulator;
    const Movers movers;
    const Moves moves;
    const Sameness sameness;
    Guide guide;
    DistanceField to_goal;
    DistanceField to_goal_by_doors;
};

} // namespace ledge::solver
