// cross_check KIND FIRST LAST: checks the solver on the levels of these seeds, and counts what it finds. Status 1 if
// any answer was wrong. With a FOLDER after those, the levels with wrong answers or none are saved there.
#include "game/generator/generator.hpp"
#include "tests/solver/brute_force.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/random_levels.hpp"

#include <ledge/solver.hpp>

#include <fstream>
#include <iostream>
#include <map>

namespace ledge::test {
namespace {

constexpr std::uint64_t brute_steps = 2'500'000;
const SolveOptions solve_options{.budget = 24'000'000};

class CrossCheck {
public:
    explicit CrossCheck(std::string folder) : folder_(std::move(folder)) {}

    void check(std::string_view kind, std::uint32_t seed) {
        name_ = join({kind, "-", std::to_string(seed)});
        SeededRandom random(seed);
        if (kind == "random") check_random(random);
        else if (kind == "played") check_played(random);
        else if (kind == "windows") check_window(random);
        else if (kind == "planted") check_planted(seed);
        else if (kind == "guessed") check_guessed(random);
        else throw std::invalid_argument("KIND is random, played, windows, planted or guessed");
    }

    /// A solver that decides too little is never wrong, and fails too.
    int finish(std::string_view kind) const {
        for (const auto& [what, times] : counts_) std::cout << times << '\t' << what << '\n';
        std::cout << wrong_ << "\twrong\n";
        const bool decides_enough = undecided_ <= (kind == "guessed" ? 0.75 : 0.1) * levels_;
        if (!decides_enough) std::cout << "too few levels were decided\n";
        return wrong_ > 0 || !decides_enough ? 1 : 0;
    }

private:
    void count(std::initializer_list<std::string_view> what) { ++counts_[join(what)]; }

    void count_verdict(std::string_view what, Verdict verdict) {
        count({what, " ", verdict_names[static_cast<std::size_t>(verdict)]});
        ++levels_;
        undecided_ += verdict == Verdict::undecided ? 1 : 0;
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

    Solution check_claims(const Course& course) {
        Solution solution = solve(course, solve_options);
        count_verdict("levels", solution.verdict);
        if (solution.verdict == Verdict::undecided) save(course);
        if (solution.verdict == Verdict::no_route) expect_none("no_route", course, start_run(course));
        if (solution.verdict != Verdict::beatable) return solution;
        expect(play_through(course, solution.route.inputs).finished, "a route that does not finish", course);
        if (!solution.doubtful_traps.empty() || !solution.is_surveyed) count({"levels with doubts about traps"});
        for (const Trap& trap : solution.traps) {
            Run run = start_run(course);
            for (const Input input : trap.walk.inputs) step(run, input, course);
            expect(run.hero.position == trap.place, "a walk that misses its trap", course);
            expect_none(trap_names[static_cast<std::size_t>(trap.kind)], course, run);
        }
        for (std::size_t coin = 0; coin < solution.coins.size(); ++coin) {
            const CoinFate fate = solution.coins[coin];
            if (fate == CoinFate::out_of_reach)
                expect_none("coin out of reach", course, start_run(course), {coin, false});
            else if (fate == CoinFate::costs_a_fall)
                expect_none("coin that costs a fall", course, start_run(course), {coin, true, false});
            else count({fate == CoinFate::not_found ? "coins left open" : "coins reached"});
        }
        return solution;
    }

    void check_random(SeededRandom& random) {
        const Tuning tuning = random_tuning(random);
        check_claims(Course(random_level(random, random.integer(0, 4)), tuning));
    }

    // Of many random runs, the one that ends furthest from the start gets the goal and the coins.
    void check_played(SeededRandom& random) {
        const Tuning tuning = random_tuning(random);
        Level level = random_level(random, random.integer(0, 4));
        level.goals.clear();
        const Course open(level, tuning);
        std::vector<Vec2> best;
        Inputs best_inputs;
        const auto worth = [&](Vec2 place) { return place.x - 2 * place.y; };
        for (int tries = 0; tries < 200; ++tries) {
            Run run = start_run(open);
            std::vector<Vec2> places;
            const Inputs inputs = random_inputs(random, 1200);
            for (const Input input : inputs) {
                if (step(run, input, open).respawned()) break;
                places.push_back(run.hero.position);
            }
            const auto end = std::ranges::max_element(places, {}, worth);
            if (end != places.end() && (best.empty() || worth(*end) > worth(best.back()))) {
                best = {places.begin(), end + 1};
                best_inputs = inputs;
            }
        }
        if (best.empty()) return; // The hero is hurt at once.
        const Vec2 to_middle{0, -tuning.height / 4};
        level.goals = {Rect::around(best.back() + to_middle, {8, 8})};
        best.erase(std::ranges::find_if(
                       best,
                       [&](Vec2 feet) {
                           return Rect::standing_on(feet, {tuning.width, tuning.height}).touches(level.goals[0]);
                       }) +
                       1,
                   best.end());
        for (Vec2& coin : level.coins) coin = best[random.next_u32() % best.size()] + to_middle;
        round_as_stored(level);

        const Course course(level, tuning);
        // The goal may have come to lie where a teleport ends in spikes.
        if (!play_through(course, best_inputs).finished) return;
        const Solution solution = solve(course, {.budget = solve_options.budget, .finds_traps = false});
        count_verdict("winnable levels", solution.verdict);
        expect(solution.verdict != Verdict::no_route, "no_route for a level that was played to its goal", course);
        for (std::size_t coin = 0; coin < solution.coins.size() && solution.verdict == Verdict::beatable; ++coin) {
            const CoinFate fate = solution.coins[coin];
            count({is_reached(fate) ? "coins reached" : "coins not reached"});
            expect(is_reached(fate) || fate == CoinFate::not_found,
                   "a coin that was taken on the way to the goal is ruled out", course);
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
        const SolveOptions quick{.budget = solve_options.budget / 4, .finds_traps = false};
        const Verdict said = solve_guessed(Course(guesswork.known, tuning), guesswork, quick).verdict;
        count_verdict("levels with hidden parts", said);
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

    // The ground is safe and level for 200 units round a flag.
    void check_planted(std::uint32_t seed) {
        Level level = generate_level({seed, static_cast<Difficulty>(seed / 3 % 3)}, {}, 2);
        const Vec2 flag = level.flags.front().foot();
        const Rect bounds = level.bounds;
        Rect where = Rect::around(flag, {260, 2 * bounds.height});
        if (seed % 3 == 0) {
            level.colliders.push_back({Rect::standing_on(flag, {32, 12}), Surface::hazard});
        } else if (seed % 3 == 1) {
            level.things = {make_thing("key", Rect::standing_on(level.start - Vec2{100, 0}, {24, 24}), "red"),
                            make_thing("door", {flag.x + 100, bounds.top, 32, bounds.height}, "red"),
                            make_thing("teleport", Rect::standing_on(flag - Vec2{140, 0}, {32, 56}))};
            level.things.back().target = flag - Vec2{40, 0};
            level.colliders.push_back({{flag.x - 110, bounds.top, 32, bounds.height}});
        } else {
            // A cellar under every pit.
            where = {bounds.left, bounds.bottom(), bounds.width, 600};
            level.bounds = bounds.united(where);
            level.colliders.push_back({{where.left, where.bottom() - 32, where.width, 32}});
        }
        const Course course(level, {});
        const Solution solution = solve(course);
        const auto is_planted = [&](const Trap& trap) { return where.contains(trap.place); };
        const std::string_view kind = std::array{"flags in spikes", "keys left behind", "cellars"}[seed % 3];
        count({kind, std::ranges::any_of(solution.traps, is_planted)            ? " found"
                     : std::ranges::any_of(solution.doubtful_traps, is_planted) ? " doubtful"
                                                                                : " missed"});
        expect(std::ranges::all_of(solution.traps, is_planted), "a trap that was not planted", course);
        expect(!solution.traps.empty(), "a planted trap was missed", course);
    }

    std::string folder_;
    std::string name_;
    std::map<std::string, int> counts_;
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
