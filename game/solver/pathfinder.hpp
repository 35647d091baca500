// What all the searches of one course share, and the search for its goal.
#pragma once

#include "game/solver/search.hpp"

#include <ledge/reach.hpp>

namespace ledge {

class Pathfinder {
public:
    static constexpr double usual_resolution = 16;

    explicit Pathfinder(const Course& course_to_solve)
        : course(course_to_solve), reach(course.tuning()), keys(course, usual_resolution), map(course),
          to_goal(map, course.level().goals), goal(to_goal) {}

    /// Searches with a budget, and counts what that took.
    std::optional<Inputs> find(Quest& quest, const Attempt& start, std::uint64_t budget) {
        Search search(course, keys, quest, start);
        const bool found = search.run(budget) == Search::Status::found;
        steps += search.steps();
        return found ? std::optional(search.route()) : std::nullopt;
    }

    const Course& course;
    const Reach reach;
    const StateKeys keys;
    CellMap map;
    DistanceField to_goal;
    GoalQuest goal;
    std::uint64_t steps = 0; ///< Of the simulation, so far.
};

/// The search for the goal in slices, for a caller that must keep drawing frames.
class GoalSearch {
public:
    explicit GoalSearch(const Course& course) : finder_(course) {}

    /// Does about a millisecond of work. Returns false when no more is to be done.
    bool work() {
        constexpr std::uint64_t most_steps = 6'000'000;
        if (finder_.to_goal.grow(4000)) return true;
        if (!search_)
            search_.emplace(finder_.course, finder_.keys, finder_.goal, Attempt{start_run(finder_.course).hero});
        found_ = search_->run(4000) == Search::Status::found;
        return search_->run(0) == Search::Status::searching && search_->steps() < most_steps;
    }

    /// Empty unless the goal was found.
    Inputs route() const { return found_ && search_ ? search_->route() : Inputs{}; }

private:
    Pathfinder finder_;
    std::optional<Search> search_;
    bool found_ = false;
};

} // namespace ledge
