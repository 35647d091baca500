#include "src/solver/arguments.hpp"
#include "src/solver/search.hpp"

#include <ledge/solver/goal_search.hpp>

namespace ledge {

struct GoalSearch::Parts {
    explicit Parts(const Course& course) : resting(course.at_rest()), context(resting ? *resting : course) {}

    std::optional<Course> resting;
    solver::Context context;
    std::optional<solver::Search> search;
    bool found = false;
};

GoalSearch::GoalSearch(const Course& course)
    : parts_(solver::find_unsolvable(course) ? nullptr : std::make_unique<Parts>(course)) {}
GoalSearch::~GoalSearch() = default;

bool GoalSearch::work() {
    constexpr std::uint64_t most_steps = 6'000'000;
    if (!parts_) return false;
    auto& [resting, context, search, found] = *parts_;
    if (context.to_goal.grow(4000)) return true;
    if (!search) search.emplace(context, context.goal, context.simulator.start());
    found = search->run(4000) == solver::Search::Status::found;
    return search->run(0) == solver::Search::Status::searching && search->steps() < most_steps;
}

Inputs GoalSearch::route() const {
    if (!parts_) return {};
    const auto& search = parts_->search;
    return parts_->found && search ? search->route() : Inputs{};
}

} // namespace ledge
