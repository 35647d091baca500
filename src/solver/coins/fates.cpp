#include "src/solver/coins/fates.hpp"

namespace ledge::solver {
namespace {

/// Take one coin, and go on to the goal without a fall. The memory is 1 once it is taken.
class CoinThenGoal : public Objective {
public:
    CoinThenGoal(Context& context, std::uint32_t coin)
        : context_(context), coin_(coin), box_(context.course.coin_box(coin)),
          to_coin_(context.guide.map, std::span(&box_, 1)) {}

    Progress observe(const RunEvents& events, std::uint32_t& has_coin) override {
        if (std::ranges::count(context_.simulator.coins_touched(), coin_) > 0) has_coin = 1;
        was_taken_ = was_taken_ || has_coin == 1;
        if (events.fate == Fate::finished && has_coin == 1) return Progress::reached;
        return events.fate == Fate::alive ? Progress::going : Progress::lost;
    }
    // Whoever has the coin goes first. If that leads nowhere, the search still gives the others a turn now and then.
    double distance(std::uint32_t has_coin, double shift) override {
        if (has_coin == 1) return context_.guide.distance(context_.to_goal, shift) - rest_of_the_way();
        return context_.guide.distance(to_coin_, shift) + thresholds.grain;
    }

    bool was_taken() const { return was_taken_; }

private:
    double rest_of_the_way() {
        if (!rest_) rest_ = context_.guide.distance(context_.to_goal) + screen_size.x / 4;
        return *rest_;
    }

    Context& context_;
    std::uint32_t coin_;
    Rect box_;
    DistanceField to_coin_;
    std::optional<double> rest_;
    bool was_taken_ = false;
};

/// Notes every coin on a run to the goal that no fall comes after. Returns its inputs up to a foothold after `coin`.
Inputs note_coins(Simulator& simulator, Inputs inputs, std::uint32_t coin, std::vector<CoinFate>& fates) {
    std::vector<std::uint32_t> taken;
    std::size_t opening = 0;
    simulator.load(simulator.start());
    for (const Input input : inputs) {
        const RunEvents events = simulator.step(input);
        taken.insert(taken.end(), simulator.coins_touched().begin(), simulator.coins_touched().end());
        if (events.respawned()) taken.clear();
        if (opening == 0 && simulator.hero().grounded() && std::ranges::count(taken, coin) > 0)
            opening = simulator.hero().tick;
    }
    for (const std::uint32_t each : taken)
        if (!is_reached(fates[each])) fates[each] = CoinFate::reached;
    if (opening > 0) inputs.resize(opening);
    return inputs;
}

bool costs_a_fall(Context& context, Bounds& bounds, std::uint32_t coin, Precision precision, std::uint64_t steps) {
    const Premise premise{.touching = context.course.coin_box(coin), .ends_at_a_fall = true};
    const auto bound = bounds.make(premise, {.precision = precision, .stops_at_goal = true}, steps);
    return bound && !bound->holds_goal();
}

} // namespace

std::vector<Inputs> settle_coins(Context& context, Bounds& bounds, const Route& route, std::vector<CoinFate>& fates) {
    std::vector<Inputs> openings;
    for (std::size_t round = 0; round < precisions.size(); ++round) {
        const auto open_coins = [&] {
            return static_cast<std::uint64_t>(std::ranges::count(fates, CoinFate::not_found));
        };
        if (open_coins() == 0) break;
        const Bound* all =
            bounds.of_all_runs(precisions[round], round == 0 ? context.budget.left()
                                                             : thresholds.bound_steps_per_search_step *
                                                                   thresholds.steps_for_a_coin[round] * open_coins());
        for (std::uint32_t coin = 0; all != nullptr && coin < fates.size(); ++coin)
            if (fates[coin] == CoinFate::not_found && !all->may_take(context.course.coin_box(coin)))
                fates[coin] = CoinFate::out_of_reach;

        const std::uint64_t patience =
            std::min(thresholds.steps_for_a_coin[round], context.budget.left() / (2 * open_coins() + 1));
        for (std::uint32_t coin = 0; coin < fates.size() && !context.budget.is_used_up(); ++coin) {
            if (fates[coin] != CoinFate::not_found) continue;
            CoinThenGoal objective(context, coin);
            Search search(context, objective, static_cast<std::uint32_t>(round));
            route.offer_stops(search, [](const State&) { return true; }, [](const State&) { return 0U; });
            if (search.run_while_gaining(patience))
                openings.push_back(note_coins(context.simulator, search.way(), coin, fates));
            else if (objective.was_taken() &&
                     costs_a_fall(context, bounds, coin, std::max(precisions[round], Precision::coarse), 4 * patience))
                fates[coin] = CoinFate::costs_a_fall;
        }
    }
    return openings;
}

} // namespace ledge::solver
