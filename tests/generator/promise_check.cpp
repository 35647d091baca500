// promise_check FIRST LAST: for each seed, draws a tuning from the promised ranges, and surveys a level made for it.
// Easy and normal levels are played without the wall jump and the dash. Status 1 if a promise is broken.
#include "game/generator/generator.hpp"
#include "game/generator/promise.hpp"

#include <ledge/level/feel.hpp>
#include <ledge/random.hpp>
#include <ledge/solver.hpp>

#include <iostream>

namespace ledge::test {
namespace {

Tuning draw_tuning(SeededRandom& random) {
    Feel feel;
    for (const TuningFault& range : promised_ranges()) {
        const Field& field = *std::ranges::find(fields(), range.key, &Field::key);
        const double end = random.chance(0.5) ? range.low : range.high;
        field.set(feel, field.is_switch() || random.chance(0.3) ? end : random.range(range.low, range.high));
    }
    return feel.movement;
}

bool keeps_promise(std::uint32_t number) {
    const Seed seed{number, static_cast<Difficulty>(number % 3),
                    number % 4 == 0 ? Variant::classic : Variant::adventure};
    SeededRandom random(number);
    const Tuning tuning = draw_tuning(random);
    Tuning played = tuning;
    if (seed.difficulty != Difficulty::hard) played.wall_jump = played.dash = false;

    const Course course(generate_level(seed, tuning), played);
    const Standards promise{.least_window_ms = promised_window_ms(seed.difficulty),
                            .coins = Standards::Coins::in_one_run};
    const Shortfalls lacks = find_shortfalls(solve(course, {.least_window_ms = promise.least_window_ms}), promise);
    if (!lacks.any()) return true;
    std::cout << "seed " << number << ' ' << name_of(seed.difficulty) << ' ' << name_of(seed.variant)
              << " falls short in" << (lacks.verdict ? " its route" : "")
              << (lacks.traps || lacks.doubts ? " traps" : "") << (lacks.window ? " a window" : "")
              << (lacks.coins ? " coins" : "") << ", with\n"
              << tuning_toml({tuning}) << std::flush;
    return false;
}

} // namespace
} // namespace ledge::test

int main(int count, char** arguments) try {
    if (count != 3) throw std::invalid_argument("usage: promise_check FIRST LAST");
    int broken = 0;
    for (auto seed = std::stoul(arguments[1]); seed <= std::stoul(arguments[2]); ++seed)
        broken += ledge::test::keeps_promise(static_cast<std::uint32_t>(seed)) ? 0 : 1;
    std::cout << broken << " broken\n";
    return broken > 0 ? 1 : 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
