// Keeps of a solution only what holds whatever the guesses in its level really are.
#include "src/solver/arguments.hpp"
#include "src/solver/guesses/cases.hpp"
#include "src/solver/replay.hpp"

#include <ledge/solver.hpp>

#include <set>

namespace ledge::solver {
namespace {

using Stake = Assumption::Stake;

bool ends_alike(const Outcome& a, const Outcome& b) {
    return a.finished == b.finished && a.ticks == b.ticks && a.falls == b.falls;
}

class Judge {
public:
    Judge(const Course& course, const Guesswork& guesswork, const SolveOptions& options)
        : course_(course), guesswork_(guesswork), options_(options), solution_(solve_as_guessed()) {}

    Solution judge() {
        const Verdict guessed = solution_.verdict;
        if (guessed == Verdict::undecided) return std::move(solution_);
        for (std::size_t index = 0; index < guesswork_.assumptions.size(); ++index)
            if (guesswork_.assumptions[index].stake == Stake::whole_level) open_.insert(index);
        const bool is_founded = open_.empty();
        const bool has_others = open_.size() < guesswork_.assumptions.size();
        const bool holds = !has_others || (guessed == Verdict::beatable ? route_holds() : dead_end_holds());
        if (holds && is_founded) {
            confirm_traps();
        } else {
            solution_.would_be = std::exchange(solution_.verdict, Verdict::undecided);
            solution_.doubt = Doubt::unknowns;
            for (Trap& trap : std::exchange(solution_.traps, {})) doubt(std::move(trap));
        }
        if (is_cancelled_)
            return {.doubt = Doubt::cancelled, .coins = std::vector(solution_.coins.size(), CoinFate::not_found)};
        solution_.hangs_on.assign(open_.begin(), open_.end());
        return std::move(solution_);
    }

private:
    /// The other cases need a share of the budget too, and the questions go by where the hero may get to.
    Solution solve_as_guessed() const {
        SolveOptions options = options_;
        options.budget /= 2;
        options.maps_reach = true;
        return solve(course_, options);
    }

    Solution solve_too(const Course& course, bool finds_traps) {
        SolveOptions options = options_;
        options.finds_traps = finds_traps;
        options.maps_reach = false;
        options.budget = (options_.budget - std::min(solution_.steps, options_.budget)) / 2;
        if (options_.on_progress)
            options.on_progress = [&](std::uint64_t steps) {
                return !is_cancelled_ && options_.on_progress(solution_.steps + steps);
            };
        Solution solution = solve(course, options);
        solution_.steps += solution.steps;
        is_cancelled_ = is_cancelled_ || solution.doubt == Doubt::cancelled;
        return solution;
    }

    std::set<std::size_t> touching(std::span<const Rect> boxes, double margin) const {
        const Grid grid(std::vector(boxes.begin(), boxes.end()));
        std::set<std::size_t> found;
        for (std::size_t index = 0; index < guesswork_.assumptions.size(); ++index)
            for (const Collider& shape : guesswork_.assumptions[index].area)
                grid.visit(shape.box.grown(margin), [&](std::uint32_t) { found.insert(index); });
        return found;
    }

    std::set<std::size_t> touched_by(const Inputs& inputs, const Course& course) const {
        std::vector<Rect> bodies;
        replay(course, options_.rules, inputs, [&](const Run&, const RunEvents& events) {
            bodies.push_back(Rect::standing_on(events.place, {course.tuning().width, course.tuning().height}));
        });
        return touching(bodies, 2);
    }

    /// The reached area is coarse, and tells only what is worth asking.
    void ask_about_all_in_reach() {
        open_.merge(touching(solution_.reached, course_.tuning().height));
        ask_about_all_that_roams();
    }

    void ask_about_all_that_roams() {
        for (std::size_t index = 0; index < guesswork_.assumptions.size(); ++index)
            if (guesswork_.assumptions[index].may_go_anywhere) open_.insert(index);
    }

    bool route_holds() {
        const Solution worst = solve_too(worst_case(guesswork_, course_), false);
        // A fall that helps may be one onto something that does not hurt after all.
        Recording route = replay(course_, options_.rules, worst.route.inputs);
        if (worst.verdict != Verdict::beatable || !ends_alike(route.claim, worst.route.claim)) {
            std::set<std::size_t> touched = touched_by(solution_.route.inputs, course_);
            std::erase_if(touched,
                          [&](std::size_t index) { return guesswork_.assumptions[index].stake == Stake::help; });
            if (touched.empty()) ask_about_all_in_reach();
            open_.merge(touched);
            return false;
        }
        const bool is_near_a_guess = !touching(solution_.reached, course_.tuning().height).empty() ||
                                     std::ranges::any_of(guesswork_.assumptions, &Assumption::may_go_anywhere);
        for (std::size_t coin = 0; coin < worst.coins.size(); ++coin) {
            CoinFate& fate = solution_.coins[coin];
            fate = is_reached(worst.coins[coin])         ? worst.coins[coin]
                   : is_reached(fate) || is_near_a_guess ? CoinFate::not_found
                                                         : fate;
        }
        solution_.route = std::move(route);
        solution_.windows = worst.windows;
        return true;
    }

    bool dead_end_holds() {
        const Course course = best_case(guesswork_, course_);
        const Solution best = solve_too(course, false);
        if (best.verdict == Verdict::no_route) return true;
        ask_about_all_in_reach();
        open_.merge(touched_by(best.route.inputs, course));
        return false;
    }

    void doubt(Trap trap) {
        trap.doubt = Doubt::unknowns;
        solution_.doubtful_traps.push_back(std::move(trap));
    }

    // A trap holds if the best case has it too, and its walk gets there in the worst.
    void confirm_traps() {
        if (solution_.traps.empty()) return;
        const Solution best = solve_too(best_case(guesswork_, course_), true);
        const Course worst = worst_case(guesswork_, course_);
        const auto leads_there = [&](const Trap& trap, const Course& course) {
            Vec2 end = course.level().start;
            const auto on_step = [&](const Run& run, const RunEvents&) { end = run.hero.position; };
            return replay(course, options_.rules, trap.walk.inputs, on_step).claim.falls == trap.walk.claim.falls &&
                   end == trap.place;
        };
        for (Trap& trap : std::exchange(solution_.traps, {})) {
            const auto twin = std::ranges::find_if(best.traps, [&](const Trap& other) {
                return other.kind == trap.kind && leads_there(other, worst) && leads_there(other, course_) &&
                       std::ranges::any_of(trap.area,
                                           [&](const Rect& row) { return row.grown(32).contains(other.place); });
            });
            if (twin != best.traps.end()) {
                solution_.traps.emplace_back(*twin).walk = replay(course_, options_.rules, twin->walk.inputs);
                continue;
            }
            open_.merge(touching(trap.area, course_.tuning().jump_height));
            open_.merge(touched_by(trap.walk.inputs, course_));
            ask_about_all_that_roams();
            doubt(std::move(trap));
        }
    }

    const Course& course_;
    const Guesswork& guesswork_;
    const SolveOptions& options_;
    Solution solution_;
    std::set<std::size_t> open_;
    bool is_cancelled_ = false;
};

} // namespace
} // namespace ledge::solver

ledge::Solution ledge::solve_guessed(const Course& course, const Guesswork& guesswork, const SolveOptions& options) {
    if (guesswork.assumptions.empty() || solver::find_unsolvable(course)) return solve(course, options);
    if (auto error = find_unplayable(guesswork.known)) return solver::refusal(std::move(*error));
    for (const Assumption& assumption : guesswork.assumptions)
        if (auto error = find_unplayable(assumption.guess)) return solver::refusal(std::move(*error));
    const auto resting = course.at_rest();
    return solver::Judge(resting ? *resting : course, guesswork, options).judge();
}
