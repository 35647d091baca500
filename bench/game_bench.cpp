// The solver, a frame of the game, and the memory of an hour's play.
#include "game/generator/generator.hpp"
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

/// The argument is the number of screens. Each iteration is the next seed.
void solve_level(benchmark::State& state) {
    std::vector<double> milliseconds;
    for ([[maybe_unused]] const auto iteration : state) {
        const Level level = generate_level({static_cast<std::uint32_t>(milliseconds.size() + 1)}, {},
                                           static_cast<int>(state.range() / 10));
        const auto began = std::chrono::steady_clock::now();
        const Solution solution = solve(Course(level, {}));
        milliseconds.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
        if (!solution.missed_coins.empty()) state.SkipWithError("a coin was missed");
    }
    std::ranges::sort(milliseconds);
    state.counters["median_ms"] = milliseconds[milliseconds.size() / 2];
}

/// Plays the solver's route by keys, over and over, against the ghost of the first time.
class Marathon {
public:
    Marathon() {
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
    Inputs route_ = solve(Course(generate_level({4711}, {}), {.ladders = false})).route.inputs;
    test::TestHost host_;
    test::Player player_{host_, {.seed = {4711}, .intro = false}};
    int runs_ = 0;
};

void play_frame(benchmark::State& state) {
    Marathon marathon;
    const std::size_t before = allocations;
    for ([[maybe_unused]] const auto iteration : state) marathon.frame();
    const auto count = static_cast<double>(allocations - before);
    state.counters["allocations"] = benchmark::Counter(count, benchmark::Counter::kAvgIterations);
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

BENCHMARK(solve_level)->Arg(60)->Iterations(41)->Unit(benchmark::kMillisecond);
BENCHMARK(solve_level)->Arg(600)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(play_frame)->Iterations(13'000)->Unit(benchmark::kMicrosecond); // Most of one run, short of its end.
BENCHMARK(play_an_hour)->Iterations(216'000)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace ledge::bench
