#include "src/solver/bounds.hpp"

#include <ranges>

namespace ledge::solver {

bool Bounds::exist() const {
    const OwnRules* rules = context_.simulator.rules();
    const auto is_unknown = [](const Thing& thing) { return thing.kind->influence == Influence::anything; };
    return (rules == nullptr || rules->limits()) && std::ranges::none_of(context_.course.things(), is_unknown);
}

const Bound* Bounds::of_all_runs(Precision precision, std::uint64_t steps) {
    Made& made = of_all_runs_[static_cast<std::size_t>(precision)];
    steps = std::min({steps, fair_share(), thresholds.most_steps_for_a_bound});
    // One that has failed is begun again only with many more steps.
    if (made.bound || 3 * made.steps >= steps) return made.bound.get();
    if (precision == Precision::fine) {
        // Its rows are a quarter as high, and each flight crosses four times as many.
        constexpr std::uint64_t least_growth = 8;
        if (of_all_runs(Precision::coarse, steps) == nullptr || least_growth * steps_of(Precision::coarse) > steps)
            return nullptr;
    }
    const std::uint64_t spent = context_.budget.spent();
    made.bound = make(premise_of(context_.simulator.start()), {precision}, steps);
    made.steps = context_.budget.spent() - spent;
    return made.bound.get();
}

const Bound* Bounds::tightest() const {
    for (const Made& made : std::views::reverse(of_all_runs_))
        if (made.bound) return made.bound.get();
    return nullptr;
}

std::unique_ptr<Bound> Bounds::make(const Premise& premise, Bound::Settings settings, std::uint64_t steps) {
    if (!exist()) return nullptr;
    const Budget::Share share(context_.budget, steps);
    settings.rules = context_.simulator.rule_limits();
    settings.strength = strength_;
    auto bound = std::make_unique<Bound>(context_.course, premise, std::move(settings), context_.budget);
    return bound->is_finished() ? std::move(bound) : nullptr;
}

bool Bounds::rules_out(const Rect& box) {
    const auto misses = [&](const Bound* bound) { return bound != nullptr && !bound->may_take(box); };
    return misses(of_all_runs(Precision::flying)) || misses(of_all_runs(Precision::coarse)) || misses(tightest());
}

std::vector<std::size_t> Bounds::ruled_out_of(std::span<const Rect> boxes) {
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < boxes.size(); ++index)
        if (rules_out(boxes[index])) indices.push_back(index);
    return indices;
}

} // namespace ledge::solver
