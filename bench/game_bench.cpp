// A frame of the game, and the memory of an hour's play.
#include "game/generator/generator.hpp"
#include "tests/support/random_levels.hpp"
#include "tests/support/test_host.hpp"

#include <ledge/solver.hpp>

#include <benchmark/benchmark.h>
#include <unistd.h>

#include <chrono>
#include <fstream>

namespace {
std::size_t allocations = 0;
} // namespace

// Out of line, or GCC would see malloc paired with delete.
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(size);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace ledge::bench {
namespace {

/// Plays the solver's route by keys, over and over, against the ghost of the first time.
class Marathon {
public:
    Marathon()
        : route_(solve(Course(generate_level({4711}, {}), {.ladders = false}), {.finds_traps = false}).route.inputs),
          player_(host_, {.seed = {4711}, .intro = false}) {
        host_.only_counts_passing_stores = true;
        player_.app.resize({1920, 1280}, 2);
        while (!frame()) {}
    }

    /// Two ticks and a draw list. Returns whether a new run began.
    bool frame() {
        const bool restarts = player_.app.phase() != Phase::playing;
        if (restarts) player_.tap(player_.app.phase() == Phase::start ? Key::enter : Key::r);
        for (int tick = 0; tick < 2 && player_.run().ticks() < route_.size(); ++tick) {
            player_.hold(route_[player_.run().ticks()]);
            player_.app.advance(tick_seconds);
        }
        benchmark::DoNotOptimize(player_.app.draw());
        return restarts && ++runs_ > 1;
    }

private:
    Inputs route_;
    test::TestHost host_;
    test::Player player_;
    int runs_ = 0;
};

void play_frame(benchmark::State& state) {
    Marathon marathon;
    const std::size_t before = allocations;
    for ([[maybe_unused]] const auto iteration : state) marathon.frame();
    const auto count = static_cast<double>(allocations - before);
    state.counters["allocations"] = benchmark::Counter(count, benchmark::Counter::kAvgIterations);
}

/// Over the replay of a whole level, the second whose middle frame takes longest.
void play_busiest_screen(benchmark::State& state, Variant variant) {
    const Level level = generate_level({4711, Difficulty::normal, variant}, {});
    const Recording route = solve(Course(level, {}), {.finds_traps = false}).route;
    test::TestHost host;
    App app(host, {.purpose = Launch::Purpose::watch, .level = level, .recording = route});
    app.resize({1920, 1280}, 2);
    const auto busiest_second = [&] {
        double busiest = 0;
        for (std::size_t second = 1; second < route.inputs.size() / ticks_per_second; ++second) {
            std::array<double, 60> times{};
            for (double& time : times) {
                const auto began = std::chrono::steady_clock::now();
                app.advance(2 * tick_seconds);
                benchmark::DoNotOptimize(app.draw());
                time = std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - began).count();
            }
            std::ranges::sort(times);
            busiest = std::max(busiest, times[times.size() / 2]);
        }
        return busiest;
    };
    app.advance(2 * tick_seconds); // The first frame takes its room.
    benchmark::DoNotOptimize(app.draw());
    const std::size_t before = allocations;
    double busiest = 0;
    for ([[maybe_unused]] const auto iteration : state) busiest = busiest_second();
    const auto count = static_cast<double>(allocations - before);
    state.counters["allocations"] = count;
    state.counters["busiest_us"] = busiest;
    if (app.session().run().ticks() + 2 * ticks_per_second < route.inputs.size())
        state.SkipWithError("it was not played");
}

void generate_adventures(benchmark::State& state) {
    std::uint32_t seed = 0;
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(Course(generate_level({++seed, Difficulty::normal, Variant::adventure}, {}), {}));
}

/// Rooms are drawn until one fits, so some seeds take much longer than most.
void generate_sprints(benchmark::State& state) {
    std::uint32_t seed = 0;
    double slowest = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const auto began = std::chrono::steady_clock::now();
        const auto difficulty = static_cast<Difficulty>(++seed % 3);
        benchmark::DoNotOptimize(Course(generate_level({seed, difficulty, Variant::sprint}, {}), {}));
        const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - began;
        slowest = std::max(slowest, time.count());
    }
    state.counters["slowest_ms"] = slowest;
}

/// The argument is the number of things, of every kind, that are strewn over a generated level where the route passes
/// close by them but is not changed.
void step_among_things(benchmark::State& state) {
    Level level = generate_level({4711}, {});
    const Inputs route = solve(Course(level, {}), {.finds_traps = false}).route.inputs;
    std::vector<Rect> passed;
    const Course bare(level, {});
    Run run = start_run(bare);
    for (const Input input : route)
        passed.push_back(Rect::standing_on(step(run, input, bare).place, {24, 32}).grown(12));
    const Grid way(passed);

    SeededRandom random(1);
    while (std::ssize(level.things) < state.range()) {
        const Vec2 foot =
            passed[random.next_u32() % passed.size()].center() + Vec2{random.range(-320, 320), random.range(-320, 320)};
        Thing thing = test::random_thing(random, thing_kinds()[level.things.size() % thing_kinds().size()], foot, foot);
        if (thing.kind->moves != ThingKind::Moves::never) thing.way = test::random_way(random);
        bool is_in_the_way = false;
        way.visit(thing.area(), [&](std::uint32_t) { is_in_the_way = true; });
        if (!is_in_the_way) level.things.push_back(thing);
    }
    const Course course(level, {});
    while (state.KeepRunningBatch(std::ssize(route))) {
        run = start_run(course);
        for (const Input input : route) step(run, input, course);
    }
    if (!run.finished) state.SkipWithError("the things changed the route");
}

double resident_megabytes() {
    std::size_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return static_cast<double>(pages) * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

void play_an_hour(benchmark::State& state) {
    Marathon marathon;
    while (!marathon.frame()) {}
    const double before = resident_megabytes();
    for ([[maybe_unused]] const auto iteration : state) marathon.frame();
    state.counters["growth_mb"] = resident_megabytes() - before;
}

BENCHMARK(step_among_things)->Arg(0)->Arg(2000)->Repetitions(5);
BENCHMARK(play_frame)->Iterations(13'000)->Unit(benchmark::kMicrosecond); // Most of one run, short of its end.
BENCHMARK_CAPTURE(play_busiest_screen, adventure, Variant::adventure)->Iterations(1);
BENCHMARK_CAPTURE(play_busiest_screen, sprint, Variant::sprint)->Iterations(1);
BENCHMARK(generate_sprints)->Iterations(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(generate_adventures)->Unit(benchmark::kMillisecond);
BENCHMARK(play_an_hour)->Iterations(216'000)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace ledge::bench
