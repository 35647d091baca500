// cross_check KIND FIRST LAST: checks the solver on the levels of these seeds, and counts what it finds. Status 1 if
// any answer was wrong. With a FOLDER after those, the levels with wrong answers or none are saved there.
#include "src/solver/solver.hpp"
#include "tests/solver/bound_checks.hpp"
#include "tests/solver/brute_force.hpp"
#include "tests/solver/carved_levels.hpp"
#include "tests/solver/planted_levels.hpp"

#include <fstream>
#include <iostream>
#include <map>

namespace ledge::test {
namespace {

using solver::Precision;

constexpr std::uint64_t brute_steps = 1'000'000;
constexpr int wandering_steps = 40'000;
/// Of the carved levels, one in so many is solved with the default budget. The others only have to get no wrong answer.
constexpr std::uint32_t carved_per_full_solve = 20;
constexpr std::uint32_t jumbled_per_full_solve = 31;
constexpr std::uint64_t brief_budget = 300'000;

class CrossCheck {
public:
    explicit CrossCheck(std::string folder) : folder_(std::move(folder)) {}

    void check(std::string_view kind, std::uint32_t seed) {
        name_ = join({kind, "-", std::to_string(seed)});
        SeededRandom random(seed);
        if (kind == "random") check_random(random);
        else if (kind == "caves") check_cave(random);
        else if (kind == "bound") check_bound(random, seed);
        else if (kind == "jumbled") check_jumbled(random, seed);
        else if (kind == "carved") check_carved(random, seed);
        else if (kind == "planted") check_planted(random, seed);
        else if (kind == "windows") check_window(random);
        else if (kind == "guessed") check_guessed(random);
        else throw std::invalid_argument("KIND is random, caves, bound, jumbled, carved, planted, windows or guessed");
    }

    /// A solver that decides too little is never wrong, and fails too.
    int finish(std::string_view kind) const {
        for (const auto& [what, times] : counts_) std::cout << times << '\t' << what << '\n';
        for (const auto& [name, steps] : steps_)
            std::cout << steps / solves_ << "\tsteps a level for: " << name << '\n';
        std::cout << wrong_ << "\twrong\n";
        const bool decides_enough = undecided_ <= (kind == "guessed"   ? 0.75
                                                   : kind == "jumbled" ? 0.4
                                                                       : 0.15) *
                                                          levels_ +
                                                      1;
        if (!decides_enough) std::cout << "too few levels were decided\n";
        return wrong_ > 0 || !decides_enough ? 1 : 0;
    }

private:
    void count(std::initializer_list<std::string_view> what) { ++counts_[join(what)]; }

    void count_verdict(std::string_view what, const Solution& solution) {
        const bool has_doubt = !solution.doubtful_traps.empty() || solution.doubt_of_survey != Doubt::none;
        count({what, " ", verdict_names[static_cast<std::size_t>(solution.verdict)],
               has_doubt ? ", with a doubt about traps" : ""});
        ++levels_;
        undecided_ += solution.verdict == Verdict::undecided || has_doubt ? 1 : 0;
    }

    /// Every step that the solver plays from the start is held against the bound.
    Solution solve_watched(const Course& course, const SolveOptions& options = {}) {
        Solution solution = solver::solve(course, options, {.watches_steps = true});
        expect(!solution.error, solution.error.value_or(Error{}).message, course);
        for (const auto& [name, steps] : solution.steps_by_pass) steps_[name] += steps;
        ++solves_;
        return solution;
    }

    void expect(bool is_right, std::string_view fault, const Course& course) {
        if (is_right) return;
        ++wrong_;
        std::cout << name_ << ": " << fault << '\n' << std::flush;
        save(course);
    }

    void save(const Course& course) const {
        if (folder_.empty()) return;
        std::ofstream(folder_ + "/" + name_ + ".ledge") << level_text(course.level());
        std::ofstream(folder_ + "/" + name_ + ".toml") << tuning_toml({course.tuning()});
    }

    void expect_none(std::string_view claim, const Course& course, const Run& from, BruteForce::Wish wish = {}) {
        const auto answer = BruteForce(course, wish).search(from, brute_steps);
        count({claim, answer == BruteForce::Answer::exhausted ? ", and the brute force ran out of states"
                                                              : ", and the brute force ran out of steps"});
        expect(answer != BruteForce::Answer::found, join({"false ", claim}), course);
    }

    /// Random play must not get anywhere from which the bound holds no goal.
    void expect_no_trap(const Course& course, SeededRandom& random) {
        constexpr int steps_between_looks = 4000;
        int steps = 0;
        bool is_free = true;
        wander(course, start_run(course), random, wandering_steps, [&](const Run& run, const RunEvents&) {
            if (++steps < steps_between_looks || !run.hero.grounded() || run.finished) return true;
            steps = 0;
            return is_free = Fences(course, run, Precision::coarse).hold_goal();
        });
        expect(is_free, "a trap that random play found was missed", course);
    }

    void check_claims(const Course& course, SeededRandom& random, const SolveOptions& options = {}) {
        const Solution solution = solve_watched(course, options);
        count_verdict("levels", solution);
        if (solution.verdict == Verdict::undecided) save(course);
        if (solution.verdict == Verdict::no_route) expect_none("no_route", course, start_run(course));
        if (solution.verdict != Verdict::beatable) return;
        expect(play_through(course, solution.route.inputs).finished, "a route that does not finish", course);
        if (!find_shortfalls(solution).any()) expect_no_trap(course, random);
        for (const Trap& trap : solution.traps)
            expect_none(trap_names[static_cast<std::size_t>(trap.kind)], course, walk_into(trap, course));
        for (std::size_t coin = 0; coin < solution.coins.size(); ++coin) {
            const CoinFate fate = solution.coins[coin];
            if (fate == CoinFate::out_of_reach)
                expect_none("coin out of reach", course, start_run(course), {coin, false});
            else if (fate == CoinFate::costs_a_fall)
                expect_none("coin that costs a fall", course, start_run(course), {coin, true, false});
            else count({fate == CoinFate::not_found ? "coins left open" : "coins reached"});
        }
    }

    Run walk_into(const Trap& trap, const Course& course) {
        Run run = start_run(course);
        for (const Input input : trap.walk.inputs) step(run, input, course);
        expect(run.hero.position == trap.place, "a walk that misses its trap", course);
        return run;
    }

    void check_random(SeededRandom& random) {
        const Tuning tuning = random_tuning(random);
        check_claims(Course(random_level(random, random.integer(0, 4)), tuning), random);
    }

    void check_cave(SeededRandom& random) {
        const Level cave = cave_level(random);
        check_claims(Course(cave, random_tuning(random)), random);
    }

    // Any legal tuning, and a bound from the middle of a run as well as from its start.
    void check_bound(SeededRandom& random, std::uint32_t seed) {
        const Tuning tuning = seed % 3 == 0 ? any_tuning(random, 0.25) : varied_tuning(random);
        Level level = seed % 4 == 0 ? cave_level(random) : random_level(random, random.integer(0, 6));
        // A map's shapes may reach past its side, or lie beyond it.
        if (seed % 7 < 2) {
            level.bounds.width = 16.0 * random.integer(10, static_cast<int>(level.bounds.width / 16));
            level.goals.front().left = level.bounds.width - level.goals.front().width;
        }
        expect_inside(Course(level, tuning), random, seed);
    }

    void check_jumbled(SeededRandom& random, std::uint32_t seed) {
        Tuning tuning = seed % 7 == 0   ? any_tuning(random, 0.15)
                        : seed % 3 == 0 ? varied_tuning(random)
                                        : random_tuning(random);
        if (random.chance(0.25)) tuning.width = tile;
        const Course course(jumbled_level(random), tuning);
        expect_inside(course, random, seed);
        if (seed % jumbled_per_full_solve == 0) check_claims(course, random, {.budget = default_budget / 30});
    }

    void expect_inside(const Course& course, SeededRandom& random, std::uint32_t seed) {
        Run from = start_run(course);
        if (seed % 2 == 1)
            wander(course, from, random, 2000, [&](const Run& run, const RunEvents&) {
                if (run.hero.grounded() && run.hero.velocity == Vec2{} && !run.finished) from = run;
                return true;
            });
        const Fences fences(course, from, seed % 5 == 0 ? Precision::fine : Precision::coarse);
        expect(fences.hold_random_play(from, random, wandering_steps), "random play left the bound", course);
        count({"levels played at random"});
    }

    void check_carved(SeededRandom& random, std::uint32_t seed) {
        const int screens = random.chance(0.75)   ? 1
                            : random.chance(0.85) ? random.integer(2, 4)
                                                  : random.integer(5, 20);
        std::optional<Carved> carved;
        while (!carved) carved = carved_level(random, screens);
        const Course course(carved->level, carved->tuning);
        Run run = start_run(course);
        const Fences fences(course, run, screens == 1 && seed % 4 == 0 ? Precision::fine : Precision::coarse);
        const auto stays_inside = [&](Input input) {
            const RunEvents events = step(run, input, course);
            return fences.hold(run, events);
        };
        expect(std::ranges::all_of(carved->run, stays_inside), "the run that a level was carved round left the bound",
               course);

        const bool is_full = seed % carved_per_full_solve == 0;
        const Solution solution =
            is_full ? solve_watched(course, {.finds_traps = false}) : solve(course, {.budget = brief_budget});
        if (is_full)
            count_verdict(screens == 1  ? "levels of one screen"
                          : screens < 5 ? "levels of 2 to 4 screens"
                                        : "levels of 5 to 20 screens",
                          solution);
        else count({"levels solved briefly"});
        expect(solution.verdict != Verdict::no_route, "no_route for a level that was played to its goal", course);
        const auto is_ruled_out = [](CoinFate fate) {
            return fate == CoinFate::out_of_reach || fate == CoinFate::costs_a_fall;
        };
        expect(std::ranges::none_of(solution.coins, is_ruled_out),
               "a coin that was taken on the way to the goal is ruled out", course);
    }

    void check_planted(SeededRandom& random, std::uint32_t seed) {
        const std::size_t kind = seed % planted_kinds.size();
        const auto [level, tuning, where] = planted_level(random, kind);
        const Course course(level, tuning);
        const Solution solution = solve(course, {.budget = default_budget / 10});
        const auto is_planted = [&area = where](const Trap& trap) { return area.contains(trap.place); };
        const bool is_found = std::ranges::any_of(solution.traps, is_planted);
        count({planted_kinds[kind], is_found                                ? " found"
                                    : solution.verdict == Verdict::beatable ? " in doubt"
                                                                            : " in a level with no known route"});
        ++levels_;
        undecided_ += is_found || solution.verdict == Verdict::no_route ? 0 : 1;
        expect(find_shortfalls(solution).any(), "a level with a planted trap passes", course);
        for (const Trap& trap : solution.traps) {
            bool is_stuck = true;
            wander(course, walk_into(trap, course), random, wandering_steps / 4,
                   [&](const Run& run, const RunEvents&) { return is_stuck = !run.finished; });
            expect(is_stuck, "random play got out of a trap", course);
        }
    }

    // Some of a level is hidden behind labels that say nothing. A verdict that is given all the same must be the true
    // one.
    void check_guessed(SeededRandom& random) {
        const Tuning tuning = random_tuning(random);
        const Course truth(random_level(random, random.integer(0, 3)), tuning);
        Guesswork guesswork{truth.level()};
        const auto hide = [&](const Rect& box) {
            const bool is_hidden = random.chance(0.15);
            if (is_hidden) guesswork.assumptions.push_back({.area = {{box}}});
            return is_hidden;
        };
        std::erase_if(guesswork.known.colliders, [&](const Collider& collider) { return hide(collider.box); });
        std::erase_if(guesswork.known.lifts, [&](const Lift& lift) { return hide(lift.path()); });
        std::erase_if(guesswork.known.things, [&](const Thing& thing) {
            return thing.kind->influence != Influence::hurts && hide(thing.area());
        });
        const SolveOptions quick{.budget = default_budget / 25, .finds_traps = false};
        const Solution solution = solve_guessed(Course(guesswork.known, tuning), guesswork, quick);
        const Verdict said = solution.verdict;
        count_verdict("levels with hidden parts", solution);
        const Verdict real = said == Verdict::undecided ? said : solve(truth, quick).verdict;
        expect(real == said || real == Verdict::undecided, "a verdict that hangs on what was hidden", truth);
    }

    void check_window(SeededRandom& random) {
        Tuning tuning = plain;
        const int aid = random.integer(0, 3);
        tuning.dash = aid == 1;
        tuning.air_jumps = aid == 2 ? 1 : 0;
        const bool is_aided = aid == 1 || aid == 2;
        const double far = 400 + std::floor(is_aided ? random.range(280, 440) : random.range(100, 280));
        const bool is_spiked = !is_aided && random.chance(0.3);
        const double top = is_spiked ? ground : ground + 8 * random.integer(-10, 12);
        const double end = !is_aided && !is_spiked && random.chance(0.3) ? far + 16 * random.integer(2, 6) : 1200;
        Level level = small_level({floor_between(0, is_spiked ? far : 400), floor_between(far, end, top)}, top);
        level.goals = {{end - 2, top - 1, 1, 1}};
        if (is_spiked) level.colliders.push_back({{400, ground - 12, far - 400, 12}, Surface::hazard});
        if (!is_aided && random.chance(0.3))
            level.colliders.push_back({{0, 0, 1200, std::min(ground, top) - 8 * random.integer(9, 16)}});

        const Course course(level, tuning);
        const int truth = std::min(brute_force_window(course, level.colliders[1].box), widest_window);
        if (truth == 0) return;
        const Solution solution = solve(course, {.finds_traps = false});
        if (solution.doubt == Doubt::too_close && truth <= 2) {
            count({"jumps too close to call"});
            return;
        }
        const int found = solution.windows.empty() ? widest_window : solution.windows.front().ticks;
        count({"windows off by ", std::to_string(std::abs(found - truth)), " ticks"});
        expect(solution.verdict == Verdict::beatable && std::abs(found - truth) <= 2,
               join({"a window of ", std::to_string(found), " ticks for one of ", std::to_string(truth)}), course);
    }

    std::string folder_;
    std::string name_;
    std::map<std::string, int> counts_;
    std::map<std::string_view, std::uint64_t> steps_;
    std::uint64_t solves_ = 0;
    int levels_ = 0;
    int undecided_ = 0;
    int wrong_ = 0;
};

} // namespace
} // namespace ledge::test

int main(int count, char** arguments) try {
    const std::vector<std::string> words(arguments + 1, arguments + count);
    if (words.size() < 3) throw std::invalid_argument("usage: cross_check KIND FIRST LAST [FOLDER]");
    ledge::test::CrossCheck cross_check(words.size() > 3 ? words[3] : "");
    for (auto seed = std::stoul(words[1]); seed <= std::stoul(words[2]); ++seed)
        cross_check.check(words[0], static_cast<std::uint32_t>(seed));
    return cross_check.finish(words[0]);
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
