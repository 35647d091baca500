// The level is solved once for each coin, with that coin as its goal. A run ends at its goal, so each of these solves
// covers exactly the runs that still lack that coin:
//
// - If one coin has no route, neither has the level.
// - A trap on the way to one coin is a trap of the level. If no coin has one, then every coin that is still missing
//   can always be had, and the level has no trap.
//
// `beatable` still needs one run that takes them all.
#include "src/solver/coins/all_coins.hpp"

#include "src/solver/coins/harvest.hpp"
#include "src/solver/course_like.hpp"
#include "src/solver/replay.hpp"

namespace ledge::solver {
namespace {

class AllCoinsSolver {
public:
    AllCoinsSolver(const Course& course, const SolveOptions& options, const SelfCheck& self_check)
        : course_(course), options_(options), self_check_(self_check),
          coins_(static_cast<std::uint32_t>(course.level().coins.size())), traps_of_coins_(coins_) {
        solution_.coins.assign(coins_, CoinFate::not_found);
        solution_.is_surveyed = options.finds_traps;
    }

    Solution solve() {
        // Step 1. Find where the hero may get to when no coin ends the run.
        map_reach();
        // Step 2. Solve for each coin, and stop at one that cannot be had.
        for (std::uint32_t coin = 0; coin < coins_ && solution_.verdict != Verdict::no_route; ++coin) solve_for(coin);
        // Step 3. Look for one run that takes them all.
        if (solution_.verdict != Verdict::no_route) find_one_run();

        if (is_cancelled_) return {.doubt = Doubt::cancelled, .coins = std::vector(coins_, CoinFate::not_found)};
        if (solution_.verdict == Verdict::beatable) return std::move(solution_);
        solution_.is_surveyed = false;
        solution_.windows.clear();
        solution_.traps.clear();
        solution_.doubtful_traps.clear();
        return std::move(solution_);
    }

private:
    std::uint64_t steps_left() const {
        return is_cancelled_ ? 0 : options_.budget - std::min(solution_.steps, options_.budget);
    }

    std::function<bool(std::uint64_t)> progress_from_here() {
        if (!options_.on_progress) return {};
        return [this](std::uint64_t steps) {
            is_cancelled_ = is_cancelled_ || !options_.on_progress(solution_.steps + steps);
            return !is_cancelled_;
        };
    }

    /// The course with no coins, and with these goals beside its own.
    Course course_with(std::initializer_list<Rect> goals) const {
        Level level = course_.level();
        level.is_won_by_coins = false;
        level.coins.clear();
        level.goals.insert(level.goals.begin(), goals);
        return course_like(course_, std::move(level), course_.base_tuning());
    }

    void map_reach() {
        const Course course = course_with({});
        Budget budget(steps_left() / 4, progress_from_here());
        Context context(course, options_.rules ? &*options_.rules : nullptr, budget);
        Bounds bounds(context, self_check_.strength);
        for (std::uint32_t coin = 0; coin < coins_; ++coin)
            if (bounds.rules_out(course_.coin_box(coin))) solution_.coins[coin] = CoinFate::out_of_reach;
        solution_.unreachable = bounds.ruled_out_of(options_.landmarks);
        const Bound* bound = bounds.tightest();
        solution_.reached =
            bound != nullptr ? bound->strips(thresholds.strip_height) : std::vector{course.level().bounds};
        solution_.steps += budget.spent();
    }

    void solve_for(std::uint32_t coin) {
        // A coin that is known to be out of reach decides the level, so the others need no solve.
        const bool is_ruled_out = solution_.coins[coin] == CoinFate::out_of_reach;
        if (!is_ruled_out && std::ranges::count(solution_.coins, CoinFate::out_of_reach) > 0) return;

        // A coin is taken by a mere touch, but a goal must be overlapped.
        constexpr double touch = 1e-3;
        constexpr std::uint64_t shares_for_the_run = 2;
        const Rect box = course_.coin_box(coin);
        SolveOptions options = options_;
        options.budget = std::min(steps_left() / 2, 4 * steps_left() / (coins_ - coin + shares_for_the_run));
        options.on_progress = progress_from_here();
        options.maps_reach = false;
        options.landmarks = is_beside_harm(box) ? std::vector{box} : std::vector<Rect>{};
        Solution one = solver::solve(course_with({box.grown(touch)}), options, self_check_);
        solution_.steps += one.steps;
        if (one.error) solution_.error = one.error;
        if (one.verdict == Verdict::beatable) take_findings(coin, std::move(one));
        else take_dead_end(coin, one, is_ruled_out || options.landmarks.size() == one.unreachable.size());
    }

    /// Whoever is hurt on the tick of touching a coin takes it, but would not have finished at a goal in its place.
    bool is_beside_harm(const Rect& coin) const {
        const Rect bodies = coin.grown(course_.tuning().width, course_.tuning().height);
        const auto hurts = [&](const Thing& thing) {
            return thing.kind->influence == Influence::hurts && thing.area().touches(bodies);
        };
        const auto crushes = [&](const Lift& lift) { return !lift.one_way && lift.path().touches(bodies); };
        return course_.world().overlaps(bodies, Surface::hazard) || std::ranges::any_of(course_.things(), hurts) ||
               std::ranges::any_of(course_.level().lifts, crushes);
    }

    void take_dead_end(std::uint32_t coin, const Solution& one, bool cannot_be_taken_in_a_fall) {
        const bool is_sure = one.verdict == Verdict::no_route && cannot_be_taken_in_a_fall;
        // From here on, this coin is known neither to be within reach nor to be free of traps.
        solution_.is_surveyed = false;
        solution_.doubt_of_survey = one.doubt == Doubt::none ? Doubt::too_close : one.doubt;
        if (solution_.dead_end && !is_sure) return;
        solution_.dead_end = one.dead_end;
        if (solution_.dead_end) solution_.dead_end->coin = coin;
        solution_.doubt = is_sure ? Doubt::none : solution_.doubt_of_survey;
        if (!is_sure) return;
        solution_.verdict = Verdict::no_route;
        solution_.resolution = one.resolution;
        solution_.coins[coin] = CoinFate::out_of_reach;
    }

    void take_findings(std::uint32_t coin, Solution one) {
        if (options_.finds_traps && !one.is_surveyed) {
            solution_.is_surveyed = false;
            solution_.doubt_of_survey = one.doubt_of_survey;
        }
        for (const JumpWindow& window : one.windows) add_window(window);
        const bool may_be_taken_in_a_fall = is_beside_harm(course_.coin_box(coin));
        for (auto* traps : {&one.traps, &one.doubtful_traps})
            for (Trap& trap : *traps) {
                traps_of_coins_[coin].insert(traps_of_coins_[coin].end(), trap.area.begin(), trap.area.end());
                if (may_be_taken_in_a_fall && trap.doubt == Doubt::none && has_harm_within_reach(trap, coin))
                    trap.doubt = Doubt::too_close;
                trap.coin = coin;
                add_trap(std::move(trap));
            }
    }

    /// Whether the hero might take the coin from inside the trap, at the cost of a fall.
    bool has_harm_within_reach(const Trap& trap, std::uint32_t coin) {
        if (trap.walk.inputs.empty()) return true;
        const Course course = course_with({});
        Budget budget(steps_left() / 8, progress_from_here());
        Context context(course, options_.rules ? &*options_.rules : nullptr, budget);
        context.simulator.load(context.simulator.start());
        for (const Input input : trap.walk.inputs) context.simulator.step(input);
        Bounds bounds(context, self_check_.strength);
        const auto bound = bounds.make(bounds.premise_of(context.simulator.save()), {}, budget.left());
        solution_.steps += budget.spent();
        return !bound || bound->may_take(course_.coin_box(coin));
    }

    /// The tightest comes first, and presses at the same place count once.
    void add_window(const JumpWindow& window) {
        auto& windows = solution_.windows;
        const auto is_the_same_press = [&](const JumpWindow& other) {
            return other.press == window.press && length(other.place - window.place) < course_.tuning().height;
        };
        const auto known = std::ranges::find_if(windows, is_the_same_press);
        if (known == windows.end()) windows.push_back(window);
        else if (window.ticks < known->ticks) *known = window;
        std::ranges::sort(windows, {}, [](const JumpWindow& one) {
            return std::tuple(one.ticks, one.place.x, one.place.y, one.press);
        });
        while (windows.size() > 1 && windows.back().ticks >= tight_window) windows.pop_back();
    }

    /// One pit is a trap on the way to many coins, and is reported once.
    void add_trap(Trap trap) {
        auto& traps = trap.doubt == Doubt::none ? solution_.traps : solution_.doubtful_traps;
        const auto covers_it = [&](const Trap& other) {
            return std::ranges::any_of(other.area, [&](const Rect& row) { return row.grown(1).contains(trap.place); });
        };
        if (std::ranges::any_of(traps, covers_it) || std::ranges::any_of(solution_.traps, covers_it)) return;
        if (!trap.walk.inputs.empty()) trap.walk = replay(course_, options_.rules, trap.walk.inputs);
        traps.push_back(std::move(trap));
    }

    void find_one_run() {
        Level level = course_.level();
        level.is_won_by_coins = false; // The simulator keeps no count of coins, so the harvest does.
        const Course course = course_like(course_, std::move(level), course_.base_tuning());
        Budget budget(steps_left(), progress_from_here());
        Context context(course, options_.rules ? &*options_.rules : nullptr, budget);
        Inputs inputs = harvest(context, traps_of_coins_).value_or(Inputs{});
        solution_.steps += budget.spent();

        // The run ends with the last coin, or on the tick after it if the hero was hurt just then.
        inputs.emplace_back();
        const auto count_ticks = [](const Run&, const RunEvents&) {};
        inputs.resize(replay(course_, options_.rules, inputs, count_ticks).claim.ticks);
        if (Recording route = replay(course_, options_.rules, inputs); route.claim.finished) {
            solution_.verdict = Verdict::beatable;
            solution_.doubt = Doubt::none;
            solution_.dead_end.reset();
            if (route.claim.coins == coins_) std::ranges::fill(solution_.coins, CoinFate::in_route);
            solution_.route = std::move(route);
        } else if (solution_.doubt == Doubt::none) {
            solution_.doubt = budget.is_used_up() ? Doubt::budget : Doubt::coin_order;
        }
    }

    const Course& course_;
    const SolveOptions& options_;
    const SelfCheck& self_check_;
    std::uint32_t coins_;
    std::vector<std::vector<Rect>> traps_of_coins_;
    Solution solution_;
    bool is_cancelled_ = false;
};

} // namespace

Solution solve_for_all_coins(const Course& course, const SolveOptions& options, const SelfCheck& self_check) {
    return AllCoinsSolver(course, options, self_check).solve();
}

} // namespace ledge::solver
