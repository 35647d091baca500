// The solver's method, from top to bottom. It keeps two kinds of evidence apart:
//
// - What was played shows that something is possible. `Search` may find it by any means, as it is replayed.
// - A `Bound` shows that something is impossible. It holds every place that the hero can get to, and more.
//
// What lies inside the bound and was not played is in doubt. Both sides then get more effort in turns, and what is left
// is reported as a doubt.
#include "src/solver/solver.hpp"

#include "src/solver/arguments.hpp"
#include "src/solver/coins/all_coins.hpp"
#include "src/solver/coins/fates.hpp"
#include "src/solver/coins/tour.hpp"
#include "src/solver/findings/dead_end.hpp"
#include "src/solver/findings/traps.hpp"
#include "src/solver/replay.hpp"
#include "src/solver/windows/windows.hpp"

#include <new>

namespace ledge::solver {
namespace {

class Solver {
public:
    Solver(const Course& course, const SolveOptions& options, const SelfCheck& self_check)
        : course_(course), options_(options), budget_(options.budget, options.on_progress),
          context_(course, options.rules ? &*options.rules : nullptr, budget_), places_(course),
          bounds_(context_, self_check.strength) {
        solution_.coins.assign(course.level().coins.size(), CoinFate::not_found);
        if (self_check.watches_steps) watch_steps(self_check.strength);
    }

    Solution solve() {
        // Step 1. Look for the goal, or rule it out. Without a route, say what stops the hero.
        if (const std::optional<Route> route = find_route()) {
            // Step 2. Look for a route with every coin, and settle each coin that it misses.
            pass("coins", thresholds.share_for_coins, [&] { find_coins(*route); });
            // Step 3. Measure the presses of the route, and look for a way round the tight ones.
            pass("windows", thresholds.share_for_windows,
                 [&] { solution_.windows = find_windows(context_, places_, *route, options_.least_window_ms); });
            // Step 4. Play a way on from every place where the hero can stay. One that has none may be a trap.
            if (options_.finds_traps) pass("survey", thresholds.share_for_the_survey, [&] { find_traps(*route); });
        }
        // Step 5. Hand over what the bound says of where the hero may get to.
        pass("reach", 1, [&] {
            solution_.unreachable = bounds_.ruled_out_of(options_.landmarks);
            map_reach();
        });

        if (budget_.is_cancelled())
            return {.doubt = Doubt::cancelled, .coins = std::vector(solution_.coins.size(), CoinFate::not_found)};
        solution_.steps = budget_.spent();
        return std::move(solution_);
    }

private:
    template <typename Work> void pass(std::string_view name, double share, Work work) {
        const std::uint64_t spent = budget_.spent();
        const Budget::Share limit(budget_, static_cast<std::uint64_t>(share * static_cast<double>(budget_.left())));
        work();
        solution_.steps_by_pass.push_back({name, budget_.spent() - spent});
    }

    // Step 1

    std::optional<Route> find_route() {
        std::deque<GoalObjective> objectives;
        std::deque<Search> searches;
        for (const Plan& plan : context_.plans_for_the_goal())
            searches.emplace_back(context_, objectives.emplace_back(context_, plan, true));
        pass("route", thresholds.share_for_the_route, [&] { solution_.verdict = decide(searches); });
        if (const auto found = std::ranges::find_if(searches, &Search::is_found); found != searches.end())
            return Route(context_, places_, found->way());
        pass("dead end", 1, [&] { solution_.dead_end = find_dead_end(context_, places_, bounds_, searches.front()); });
        if (solution_.doubt == Doubt::too_close && has_timing(course_, solution_.dead_end.value_or(DeadEnd{}).place))
            solution_.doubt = Doubt::rhythms;
        return std::nullopt;
    }

    /// The searches and the bound take turns, each with more effort than before.
    Verdict decide(std::deque<Search>& searches) {
        const auto finds_goal = [&](std::uint64_t patience) {
            return std::ranges::any_of(searches, [&](Search& search) {
                search.begin_at(context_.simulator.start());
                return search.run_while_gaining(patience);
            });
        };
        for (const std::uint64_t patience : thresholds.patience_for_the_goal) {
            if (finds_goal(patience)) return Verdict::beatable;
            for (const Precision precision : precisions) {
                const bool is_cheap = precision == Precision::flying;
                const Bound* bound = bounds_.of_all_runs(
                    precision, is_cheap ? budget_.left() : thresholds.bound_steps_per_search_step * patience);
                if (bound == nullptr || bound->holds_goal()) continue;
                solution_.resolution = is_cheap ? 0 : bound->row_height();
                return Verdict::no_route;
            }
        }
        if (finds_goal(options_.budget / thresholds.last_patience_share / searches.size())) return Verdict::beatable;
        solution_.doubt = context_.simulator.is_out_of_memory() ? Doubt::memory
                          : !bounds_.exist()                    ? Doubt::own_rules
                          : budget_.is_used_up()                ? Doubt::budget
                                                                : Doubt::too_close;
        return Verdict::undecided;
    }

    // Step 2

    void find_coins(const Route& route) {
        auto& fates = solution_.coins;
        const auto lacks_coins = [&] {
            return solution_.route.claim.coins < static_cast<std::size_t>(std::ranges::count_if(fates, is_reached));
        };
        const auto tour = [&](const TourWish& wish) {
            const Budget::Share limit(budget_, budget_.left() / 3);
            if (const auto inputs = tour_coins(context_, places_, bounds_, route, wish)) keep_if_better(*inputs);
        };
        if (!fates.empty()) tour({std::vector(fates.size(), true)});
        if (solution_.route.claim.coins < fates.size() || !solution_.route.claim.finished) keep_if_better(route.inputs);

        // A tour that begins with a coin that the first one missed may get them all.
        std::vector<Inputs> openings = settle_coins(context_, bounds_, route, fates);
        openings.resize(std::min(openings.size(), thresholds.most_openings));
        std::vector<bool> wanted(fates.size());
        for (std::size_t coin = 0; coin < fates.size(); ++coin) wanted[coin] = is_reached(fates[coin]);
        for (const Inputs& opening : openings)
            if (lacks_coins()) tour({wanted, opening});
    }

    /// The route that is reported is played once more, on a run of its own.
    void keep_if_better(const Inputs& inputs) {
        Recording route = replay(course_, options_.rules, inputs);
        budget_.spend(inputs.size());
        const Outcome& best = solution_.route.claim;
        if (!route.claim.finished) return;
        const bool is_better = !best.finished || (route.claim.coins > best.coins && route.claim.falls <= best.falls);
        auto& fates = solution_.coins;
        if (is_better) std::ranges::replace(fates, CoinFate::in_route, CoinFate::reached);
        if (is_better && route.claim.coins == fates.size()) {
            std::ranges::fill(fates, CoinFate::in_route);
        } else if (is_better) {
            Simulator& simulator = context_.simulator;
            simulator.load(simulator.start());
            for (const Input input : inputs) {
                simulator.step(input);
                for (const std::uint32_t coin : simulator.coins_touched()) fates[coin] = CoinFate::in_route;
            }
        }
        if (is_better) solution_.route = std::move(route);
    }

    // Step 4

    void find_traps(const Route& route) {
        const Survey found = survey(context_, places_, bounds_, route);
        solution_.is_surveyed = found.is_complete;
        if (!found.is_complete)
            solution_.doubt_of_survey = context_.simulator.is_out_of_memory() ? Doubt::memory
                                        : bounds_.exist()                     ? Doubt::budget
                                                                              : Doubt::own_rules;
        for (Trap& trap : describe_traps(context_, places_, bounds_, found)) {
            if (!trap.walk.inputs.empty()) trap.walk = replay(course_, options_.rules, trap.walk.inputs);
            (trap.doubt == Doubt::none ? solution_.traps : solution_.doubtful_traps).push_back(std::move(trap));
        }
    }

    // Step 5

    void map_reach() {
        if (options_.maps_reach) bounds_.of_all_runs(Precision::coarse);
        const Bound* bound = bounds_.tightest();
        if (bound == nullptr && options_.maps_reach) bound = bounds_.of_all_runs(Precision::flying);
        if (bound != nullptr) solution_.reached = bound->strips(thresholds.strip_height);
        else if (options_.maps_reach) solution_.reached = {course_.level().bounds};
    }

    /// Its bounds have a budget of their own, so that the solution is the same with and without them.
    void watch_steps(double strength) {
        const auto make_watched = [&](Precision precision) {
            Budget own(thresholds.most_steps_for_a_bound / 8);
            if (!bounds_.exist()) return;
            watched_.push_back(std::make_unique<Bound>(course_, bounds_.premise_of(context_.simulator.start()),
                                                       Bound::Settings{.precision = precision,
                                                                       .rules = context_.simulator.rule_limits(),
                                                                       .strength = strength},
                                                       own));
        };
        for (const Precision precision : precisions) make_watched(precision);
        context_.simulator.watch([this](const Run& run, const RunEvents& events) {
            for (const auto& bound : watched_) {
                const bool is_inside = events.fate == Fate::finished ? bound->holds_goal()
                                       : events.respawned()          ? bound->may_fall()
                                                            : bound->holds(Rect::around(run.hero.position, {}));
                if (is_inside || solution_.error) continue;
                solution_.error = Error{join(
                    {"a played step left the bound, at ", decimal(events.place.x), ", ", decimal(events.place.y)})};
            }
        });
    }

    const Course& course_;
    const SolveOptions& options_;
    Budget budget_;
    Context context_;
    const Places places_;
    Bounds bounds_;
    std::vector<std::unique_ptr<Bound>> watched_;
    Solution solution_;
};

} // namespace

Solution solve(const Course& course, const SolveOptions& options, const SelfCheck& self_check) {
    if (auto error = find_unsolvable(course)) return refusal(std::move(*error));
#ifdef __cpp_exceptions
    try {
#endif
        const auto resting = course.at_rest();
        if (course.level().is_won_by_coins)
            return solve_for_all_coins(resting ? *resting : course, options, self_check);
        return Solver(resting ? *resting : course, options, self_check).solve();
#ifdef __cpp_exceptions
    } catch (const std::bad_alloc&) {
        return {.doubt = Doubt::memory, .coins = std::vector(course.level().coins.size(), CoinFate::not_found)};
    }
#endif
}

} // namespace ledge::solver

ledge::Solution ledge::solve(const Course& course, const SolveOptions& options) {
    return solver::solve(course, options, {});
}
