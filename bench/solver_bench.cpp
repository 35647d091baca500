// The solver on generated levels, as multiples of the time that the bare steps of each level's route take.
#include "game/generator/generator.hpp"
#include "tests/support/tiled_levels.hpp"

#include <ledge/solver.hpp>

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <ctime>
#include <numeric>

namespace ledge::bench {
namespace {

template <typename Work> double seconds_of(Work work) {
    const std::clock_t began = std::clock();
    work();
    return static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

double peak_mb() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1000;
}

double replay_seconds(const Course& course, const Inputs& route) {
    std::vector<double> times(5);
    for (double& time : times)
        time = seconds_of([&] {
            Run run = start_run(course);
            for (const Input input : route) step(run, input, course);
            benchmark::DoNotOptimize(run.hero);
        });
    return median(times);
}

Level walled_off(Level level) {
    level.colliders.push_back({{level.goals.front().left - 100, level.bounds.top, 32, level.bounds.height}});
    return level;
}

enum class Work : std::uint8_t { route, survey, refute };

/// The argument is the number of screens. Each iteration is the next seed.
void solve_levels(benchmark::State& state, Work work) {
    std::vector<double> seconds;
    std::vector<double> multiples;
    std::vector<double> steps;
    for ([[maybe_unused]] const auto iteration : state) {
        const Level level =
            generate_level({static_cast<std::uint32_t>(seconds.size() + 1)}, {}, static_cast<int>(state.range() / 10));
        const Course course(level, {});
        const Course task(work == Work::refute ? walled_off(level) : level, {});
        Solution solution;
        seconds.push_back(seconds_of([&] { solution = solve(task, {.finds_traps = work != Work::route}); }));
        steps.push_back(static_cast<double>(solution.steps));
        const bool is_right = work == Work::refute ? solution.verdict == Verdict::no_route
                                                   : !find_shortfalls(solution, {.coins = Standards::Coins::in_one_run,
                                                                                 .allows_doubts = work == Work::route})
                                                          .any();
        if (!is_right) state.SkipWithError("the answer is wrong or unfinished");
        if (work == Work::refute) solution = solve(course, {.finds_traps = false});
        multiples.push_back(seconds.back() / replay_seconds(course, solution.route.inputs));
    }
    state.counters["median_ms"] = 1000 * median(seconds);
    state.counters["vs_replay"] = median(multiples);
    state.counters["steps"] = median(steps);
    state.counters["peak_mb"] = peak_mb();
}

enum class Shape : std::uint8_t { adventure, sprint, cave, tower, crowded, rooms, rooms_with_keys };

Course course_of(Shape shape, std::uint32_t seed, int screens) {
    SeededRandom random(seed);
    switch (shape) {
    case Shape::adventure: return {generate_level({seed, Difficulty::normal, Variant::adventure}, {}), {}};
    case Shape::sprint: return {generate_level({seed, static_cast<Difficulty>(seed % 3), Variant::sprint}, {}), {}};
    case Shape::cave: return {test::cave_level(random, screens, true), {}};
    case Shape::tower: return {test::tower_level(random, screens), test::plain};
    case Shape::crowded: return {test::crowded_level(random, screens), {}};
    default: return {test::room_world(random, screens / 5, 5, shape == Shape::rooms ? 0 : screens * 2 / 25), {}};
    }
}

/// A whole check, under the default budget. The argument is the number of screens. A few hard places take most of the
/// time, so sizes are compared by their means, over the same number of screens in all.
void survey_shape(benchmark::State& state, Shape shape) {
    std::vector<double> seconds;
    for ([[maybe_unused]] const auto iteration : state) {
        const Course course =
            course_of(shape, static_cast<std::uint32_t>(seconds.size() + 1), static_cast<int>(state.range()));
        Solution solution;
        seconds.push_back(seconds_of([&] { solution = solve(course); }));
        // A random cave may have no route.
        if (!solution.is_surveyed && shape != Shape::cave) state.SkipWithError("the level was not surveyed");
    }
    state.counters["mean_ms"] =
        1000 * std::reduce(seconds.begin(), seconds.end()) / static_cast<double>(seconds.size());
    state.counters["peak_mb"] = peak_mb();
}

// In rising order of memory, as the peak is the process's.
BENCHMARK_CAPTURE(solve_levels, route, Work::route)->Arg(60)->Iterations(21)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solve_levels, survey, Work::survey)->Arg(60)->Iterations(11)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solve_levels, refute, Work::refute)->Arg(60)->Iterations(7)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(solve_levels, survey, Work::survey)->Arg(600)->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(survey_shape, rooms, Shape::rooms)->Arg(20)->Iterations(50);
BENCHMARK_CAPTURE(survey_shape, rooms, Shape::rooms)->Arg(200)->Iterations(5);
BENCHMARK_CAPTURE(survey_shape, rooms_with_keys, Shape::rooms_with_keys)->Arg(200)->Iterations(5);
BENCHMARK_CAPTURE(survey_shape, adventure, Shape::adventure)->Arg(60)->Iterations(7);
BENCHMARK_CAPTURE(survey_shape, sprint, Shape::sprint)->Arg(10)->Iterations(30);
BENCHMARK_CAPTURE(survey_shape, tower, Shape::tower)->Arg(5)->Iterations(400);
BENCHMARK_CAPTURE(survey_shape, tower, Shape::tower)->Arg(50)->Iterations(40);
BENCHMARK_CAPTURE(survey_shape, crowded, Shape::crowded)->Arg(5)->Iterations(70);
BENCHMARK_CAPTURE(survey_shape, crowded, Shape::crowded)->Arg(50)->Iterations(7);
BENCHMARK_CAPTURE(survey_shape, cave, Shape::cave)->Arg(5)->Iterations(150);
BENCHMARK_CAPTURE(survey_shape, cave, Shape::cave)->Arg(50)->Iterations(15);

} // namespace
} // namespace ledge::bench
