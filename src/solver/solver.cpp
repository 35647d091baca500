#include "src/solver/arguments.hpp"
#include "src/solver/coin_tour.hpp"
#include "src/solver/dead_end.hpp"
#include "src/solver/search.hpp"
#include "src/solver/traps.hpp"
#include "src/solver/windows.hpp"

#include <ledge/solver.hpp>

namespace ledge::solver {
namespace {

class Solver {
public:
    Solver(const Course& course, const SolveOptions& options)
        : course_(course), options_(options), context_(course, options.rules ? &*options.rules : nullptr),
          survey_(context_), proof_(context_, survey_) {
        simulator_.report_to(options.on_progress);
        solution_.coins.assign(course.level().coins.size(), CoinFate::not_found);
    }

    Solution solve() {
        if (const auto route = find_goal()) describe(*route);
        else refute();
        if (simulator_.is_cancelled()) {
            Solution nothing;
            nothing.doubt = Doubt::cancelled;
            nothing.coins.assign(solution_.coins.size(), CoinFate::not_found);
            return nothing;
        }
        solution_.resolution = proof_.resolution();
        solution_.steps = simulator_.steps();
        return std::move(solution_);
    }

private:
    std::uint64_t after_a_quarter() const { return simulator_.steps() + options_.budget / 4; }

    std::uint64_t short_tour() const { return options_.budget / 32; }

    /// A search goes straight for it. Only if that takes long is everything surveyed.
    std::optional<Inputs> find_goal() {
        if (auto route = find_route(context_, context_.goal, simulator_.start(),
                                    std::min(context_.patience(), options_.budget / 8)))
            return route;
        solution_.doubt = proof_.find_goal(options_.budget);
        is_explored_ = true;
        if (survey_.goal_edge() == Graph::none) return std::nullopt;
        Inputs route = survey_.graph().inputs_to(survey_.goal_edge());
        if (replay(route).claim.finished) return route;
        solution_.doubt = Doubt::rhythms;
        return std::nullopt;
    }

    void refute() {
        if (solution_.doubt == Doubt::none) solution_.verdict = Verdict::no_route;
        solution_.reached = survey_.reached_area();
        solution_.dead_end = find_dead_end(context_, survey_);
    }

    void describe(const Inputs& goal_route) {
        solution_.verdict = Verdict::beatable;
        solution_.doubt = Doubt::none;
        keep_if_richer(goal_route, {}, short_tour());
        if (solution_.route.inputs.empty()) keep(replay(goal_route));
        const bool has_all_coins = solution_.route.claim.coins == solution_.coins.size();
        if (options_.finds_traps || !has_all_coins || is_explored_) {
            // The survey's own holds go in first, as the hero can wait at those.
            const std::uint64_t last_step = after_a_quarter();
            survey_.graph().explore(Graph::Pass::first, last_step);
            survey_.add_run(0, {0, goal_route});
            solution_.is_surveyed = survey_.complete(last_step);
            if (solution_.is_surveyed && !has_all_coins) settle_coins(goal_route);
            if (options_.finds_traps) find_traps();
            solution_.is_surveyed = solution_.is_surveyed && options_.finds_traps;
            solution_.reached = survey_.reached_area();
        }
        Graph& graph = survey_.graph();
        graph.add_run(0, {0, goal_route});
        solution_.windows = find_windows(context_, graph, static_cast<std::uint32_t>(graph.edges().size() - 1));
    }

    /// With a game's own rules there is no hash, as `verify` could not play them.
    Recording replay(const Inputs& inputs) {
        if (!options_.rules) return record(course_, inputs);
        Recording recording{course_.assists(), {}, inputs};
        Run run = start_run(course_);
        std::string state = options_.rules->start();
        for (const Input input : inputs) options_.rules->apply(state, run, input, step(run, input, course_));
        recording.claim = {run.finished, run.ticks(), run.coins, run.falls};
        return recording;
    }

    void keep_if_richer(const Inputs& goal_route, const Inputs& opening, std::uint64_t budget) {
        const auto tour = solution_.coins.empty() ? std::nullopt : tour_coins(context_, goal_route, opening, budget);
        if (!tour) return;
        Recording route = replay(*tour);
        const Outcome& best = solution_.route.claim;
        if (route.claim.finished &&
            (!best.finished || (route.claim.coins > best.coins && route.claim.falls <= best.falls)))
            keep(std::move(route));
    }

    void keep(Recording route) {
        solution_.route = std::move(route);
        std::ranges::replace(solution_.coins, CoinFate::in_route, CoinFate::reached);
        if (solution_.route.claim.coins == solution_.coins.size()) {
            std::ranges::fill(solution_.coins, CoinFate::in_route);
            return;
        }
        State state = simulator_.start();
        for (const Input input : solution_.route.inputs) {
            simulator_.step(state, input);
            for (const std::uint32_t coin : simulator_.coins_touched()) solution_.coins[coin] = CoinFate::in_route;
        }
    }

    /// An edge that takes the coin and leaves a way on to the goal.
    std::uint32_t edge_taking(std::uint32_t coin) const {
        for (const auto& [touched, index] : survey_.graph().coin_edges()) {
            if (touched != coin) continue;
            const Graph::Edge& edge = survey_.graph().edges()[index];
            if (edge.end == Graph::Edge::End::goal ||
                (edge.end == Graph::Edge::End::hold && survey_.outlook(edge.to) == Survey::Outlook::can_finish))
                return index;
        }
        return Graph::none;
    }

    // A tour that begins with a coin that the first one missed may get them all.
    void settle_coins(const Inputs& goal_route) {
        const std::uint64_t last_step = after_a_quarter();
        int tours_left = 2;
        for (std::uint32_t coin = 0; coin < solution_.coins.size(); ++coin) {
            CoinFate& fate = solution_.coins[coin];
            if (is_reached(fate)) continue;
            fate = edge_taking(coin) != Graph::none   ? CoinFate::reached
                   : simulator_.has_passed(last_step) ? CoinFate::not_found
                                                      : proof_.settle_coin(coin, last_step);
            if (const std::uint32_t edge = edge_taking(coin); edge != Graph::none && tours_left-- > 0)
                keep_if_richer(goal_route, survey_.graph().inputs_to(edge), short_tour());
        }
        // With no coin out of reach to waste them on, a tour may have more steps.
        if (solution_.route.claim.coins < solution_.coins.size() && std::ranges::all_of(solution_.coins, is_reached))
            keep_if_richer(goal_route, {}, 4 * short_tour());
    }

    void find_traps() {
        const auto pockets =
            solution_.is_surveyed ? proof_.find_pockets(after_a_quarter()) : std::vector<Proof::Pocket>{};
        for (Trap& trap : describe_traps(context_, survey_, pockets)) {
            trap.walk = replay(trap.walk.inputs);
            (trap.doubt == Doubt::none ? solution_.traps : solution_.doubtful_traps).push_back(std::move(trap));
        }
    }

    const Course& course_;
    const SolveOptions& options_;
    Context context_;
    Simulator& simulator_ = context_.simulator;
    Survey survey_;
    Proof proof_;
    bool is_explored_ = false;
    Solution solution_;
};

} // namespace
} // namespace ledge::solver

ledge::Solution ledge::solve(const Course& course, const SolveOptions& options) {
    if (auto error = solver::find_unsolvable(course)) return solver::refusal(std::move(*error));
    const auto resting = course.at_rest();
    return solver::Solver(resting ? *resting : course, options).solve();
}
