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

bool is_taken_for_something(const Assumption& assumption) {
    const Level& guess = assumption.guess;
    return !(guess.colliders.empty() && guess.lifts.empty() && guess.things.empty() && guess.flags.empty() &&
             guess.coins.empty());
}

void stop_ruling_out_places(Solution& solution) {
    solution.unreachable.clear();
    for (const CoinFate fate : {CoinFate::out_of_reach, CoinFate::costs_a_fall})
        std::ranges::replace(solution.coins, fate, CoinFate::not_found);
}

/// What was played still holds for a hero who can do more. Nothing that was ruled out does.
Solution with_other_moves(Solution solution) {
    stop_ruling_out_places(solution);
    if (solution.would_be == Verdict::no_route) solution.would_be.reset();
    if (solution.verdict == Verdict::no_route) {
        solution.verdict = Verdict::undecided;
        solution.doubt = Doubt::other_moves;
    }
    for (Trap& trap : std::exchange(solution.traps, {}))
        solution.doubtful_traps.emplace_back(std::move(trap)).doubt = Doubt::other_moves;
    if (std::exchange(solution.is_surveyed, false)) solution.doubt_of_survey = Doubt::other_moves;
    return solution;
}

class Judge {
public:
    Judge(const Course& course, const Guesswork& guesswork, const SolveOptions& options)
        : course_(course), guesswork_(guesswork), options_(options), solution_(solve_as_guessed()) {}

    Solution judge() {
        // Step 1. A question about the start, the goal or the hero is always open.
        for (std::size_t index = 0; index < guesswork_.assumptions.size(); ++index)
            if (stake_of(index) == Stake::whole_level) open_.insert(index);
        const bool is_founded = open_.empty();
        const bool has_others = open_.size() < guesswork_.assumptions.size();

        // Step 2. See whether the verdict holds whatever the other guesses are.
        const Verdict guessed = solution_.verdict;
        if (guessed == Verdict::undecided) {
            open_.merge(in_reach());
        } else if ((!has_others || (guessed == Verdict::beatable ? route_holds() : dead_end_holds())) && is_founded) {
            confirm_traps();
        } else {
            solution_.would_be = std::exchange(solution_.verdict, Verdict::undecided);
            solution_.doubt = Doubt::unknowns;
            for (Trap& trap : std::exchange(solution_.traps, {})) doubt(std::move(trap));
        }

        // Step 3. A guess within reach may lead anywhere, so nothing else can be ruled out.
        if (guessed == Verdict::beatable) ask_about_what_may_trap();
        if (!is_founded || may_be_helped()) stop_ruling_out_places(solution_);
        if (is_cancelled_)
            return {.doubt = Doubt::cancelled, .coins = std::vector(solution_.coins.size(), CoinFate::not_found)};
        solution_.hangs_on.assign(open_.begin(), open_.end());
        return std::move(solution_);
    }

private:
    Stake stake_of(std::size_t index) const { return guesswork_.assumptions[index].stake; }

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
        options.landmarks.clear();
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

    /// Those with a stake up to `least_grave`. The reached area is coarse, so some may be out of reach after all.
    std::set<std::size_t> in_reach(Stake least_grave = Stake::help) const {
        std::set<std::size_t> found = touching(solution_.reached, course_.tuning().height);
        found.merge(all_that_roams());
        std::erase_if(found, [&](std::size_t index) { return stake_of(index) > least_grave; });
        return found;
    }

    bool may_be_helped() const {
        const auto may_help = [&](std::size_t index) { return stake_of(index) != Stake::behaviour; };
        return std::ranges::any_of(in_reach(), may_help);
    }

    /// The route went round these, but a player need not, and what they would do to one is not known.
    void ask_about_what_may_trap() {
        std::set<std::size_t> near = in_reach(Stake::threat);
        if (near.empty()) return;
        open_.merge(near);
        if (std::exchange(solution_.is_surveyed, false)) solution_.doubt_of_survey = Doubt::unknowns;
    }

    std::set<std::size_t> all_that_roams() const {
        std::set<std::size_t> found;
        for (std::size_t index = 0; index < guesswork_.assumptions.size(); ++index)
            if (guesswork_.assumptions[index].may_go_anywhere) found.insert(index);
        return found;
    }

    bool route_holds() {
        // An enemy that may fly or shoot cannot be gone round, as it is not known where it strikes.
        std::set<std::size_t> obstacles = in_reach(Stake::threat);
        std::erase_if(obstacles, [&](std::size_t index) { return stake_of(index) != Stake::threat; });
        std::set<std::size_t> touched = touched_by(solution_.route.inputs, course_);
        std::erase_if(touched, [&](std::size_t index) { return stake_of(index) == Stake::help; });
        for (const std::size_t index : touched)
            if (stake_of(index) == Stake::anything && is_taken_for_something(guesswork_.assumptions[index]))
                obstacles.insert(index);
        if (obstacles.empty() && holds_in_the_worst_case()) return true;
        if (obstacles.empty() && touched.empty()) open_.merge(in_reach());
        open_.merge(obstacles);
        open_.merge(touched);
        return false;
    }

    bool holds_in_the_worst_case() {
        const Course course = worst_case(guesswork_, course_);
        const bool is_unharmed =
            ends_alike(replay(course, options_.rules, solution_.route.inputs).claim, solution_.route.claim);
        if (is_unharmed && in_reach(Stake::behaviour).empty()) return true;

        const Solution worst = solve_too(course, false);
        // A fall that helps may be one onto something that does not hurt after all.
        Recording route = replay(course_, options_.rules, worst.route.inputs);
        if (worst.verdict != Verdict::beatable || !ends_alike(route.claim, worst.route.claim)) {
            if (is_unharmed) std::ranges::replace(solution_.coins, CoinFate::reached, CoinFate::not_found);
            return is_unharmed;
        }
        for (std::size_t coin = 0; coin < worst.coins.size(); ++coin) {
            CoinFate& fate = solution_.coins[coin];
            if (is_reached(worst.coins[coin])) fate = worst.coins[coin];
            else if (is_reached(fate)) fate = CoinFate::not_found;
        }
        solution_.route = std::move(route);
        solution_.windows = worst.windows;
        return true;
    }

    bool dead_end_holds() {
        const Course course = best_case(guesswork_, course_);
        const Solution best = solve_too(course, false);
        if (best.verdict == Verdict::no_route) return true;
        open_.merge(in_reach());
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
        if (in_reach().empty()) return;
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
            open_.merge(all_that_roams());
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

Solution judge(const Course& course, const Guesswork& guesswork, const SolveOptions& options) {
    if (guesswork.assumptions.empty() || find_unsolvable(course)) return solve(course, options);
    if (auto error = find_unplayable(guesswork.known)) return refusal(std::move(*error));
    for (const Assumption& assumption : guesswork.assumptions)
        if (auto error = find_unplayable(assumption.guess)) return refusal(std::move(*error));
    const auto resting = course.at_rest();
    return Judge(resting ? *resting : course, guesswork, options).judge();
}

} // namespace
} // namespace ledge::solver

ledge::Solution ledge::solve_guessed(const Course& course, const Guesswork& guesswork, const SolveOptions& options) {
    Solution solution = solver::judge(course, guesswork, options);
    return guesswork.has_other_moves ? solver::with_other_moves(std::move(solution)) : solution;
}
