#include "src/solver/arguments.hpp"
#include "src/solver/search/search.hpp"

#include <ledge/solver/goal_search.hpp>

namespace ledge {

struct GoalSearch::Parts {
    static constexpr std::uint64_t most_steps = 6'000'000;

    explicit Parts(const Course& course)
        : resting(course.at_rest()), context(resting ? *resting : course, nullptr, budget) {}

    std::optional<Course> resting;
    solver::Budget budget{most_steps};
    solver::Context context;
    solver::GoalObjective goal{context, {&context.to_goal}, false};
    std::optional<solver::Search> search;
    bool is_found = false;
};

GoalSearch::GoalSearch(const Course& course)
    : parts_(solver::find_unsolvable(course) || course.level().goals.empty() ? nullptr
                                                                             : std::make_unique<Parts>(course)) {}
GoalSearch::~GoalSearch() = default;

bool GoalSearch::work() {
    constexpr std::uint64_t slice = 4000;
    if (!parts_) return false;
    auto& [resting, budget, context, goal, search, is_found] = *parts_;
    if (context.to_goal.grow(slice)) return true;
    if (!search) search.emplace(context, goal).begin_at(context.simulator.start());
    is_found = search->run(slice);
    return !search->is_over();
}

Inputs GoalSearch::route() const {
    if (!parts_) return {};
    const auto& search = parts_->search;
    return parts_->is_found && search ? search->way() : Inputs{};
}

} // namespace ledge
