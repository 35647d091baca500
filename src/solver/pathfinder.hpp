// What all the searches of one course share, and the search for its goal.
#pragma once

#include "src/solver/search.hpp"

#include <ledge/reach.hpp>

namespace ledge {

class Pathfinder {
public:
    static constexpr double usual_resolution = 16;

    explicit Pathfinder(const Course& course_to_solve)
        : course(course_to_solve), reach(course.tuning()), keys(course, usual_resolution), map(course),
          to_goal(map, course.level().goals), goal(to_goal) {}

    /// Searches with a budget, and counts what that took.
    std::optional<Inputs> find(Objective& objective, const SearchState& start, std::uint64_t budget) {
        Search search(course, keys, objective, start);
        const bool found = search.run(budget) == Search::Status::found;
        steps += search.steps();
        return found ? std::optional(search.route()) : std::nullopt;
    }

    const Course& course;
    const Reach reach;
    const StateKeys keys;
    CellMap map;
    DistanceField to_goal;
    GoalObjective goal;
    std::uint64_t steps = 0; ///< Of the simulation, so far.
};

} // namespace ledge
