// Random play that spreads far: each burst of inputs goes on from a place that has seldom been visited.
#pragma once

#include "tests/support/random_levels.hpp"

#include <map>

namespace ledge::test {

/// Calls `on_step(run, events)` after each of about `steps` steps, until it returns false.
template <typename OnStep>
void wander(const Course& course, const Run& start, SeededRandom& random, int steps, OnStep on_step) {
    struct Saved {
        Character hero;
        Changes changes;
        std::int32_t flag;
    };
    constexpr double cell = 12;
    std::vector<Saved> saved{{start.hero, start.changes, start.flag}};
    std::map<std::tuple<int, int, int, std::size_t>, bool> seen;
    Run run = start;
    while (steps > 0) {
        // Recent finds are likelier to be at the edge of what is known.
        const double age = random.next() * random.next();
        const Saved& from = saved[saved.size() - 1 - static_cast<std::size_t>(age * static_cast<double>(saved.size()))];
        std::tie(run.hero, run.changes, run.flag, run.finished) = std::tuple{from.hero, from.changes, from.flag, false};
        const bool is_mirrored = random.chance(0.4);
        for (Input input : random_inputs(random, 40)) {
            if (is_mirrored) input = Input{input.right, input.left, input.up, input.down, input.jump, input.dash};
            const RunEvents events = step(run, input, course);
            --steps;
            if (!on_step(run, events)) return;
            if (run.finished) break;
            const Character& hero = run.hero;
            const std::tuple place{static_cast<int>(hero.position.x / cell), static_cast<int>(hero.position.y / cell),
                                   4 * static_cast<int>(hero.mode) + (hero.dash_ready ? 2 : 0) +
                                       (hero.air_jumps_used > 0 ? 1 : 0),
                                   run.changes.progress.slots().size()};
            if (seen.emplace(place, true).second) saved.push_back({hero, run.changes, run.flag});
        }
    }
}

} // namespace ledge::test
