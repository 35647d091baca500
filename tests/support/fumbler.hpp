// A run as a person plays it, with uneven presses, second thoughts and many falls.
#pragma once

#include "tests/support/levels.hpp"

#include <ledge/level/replay.hpp>
#include <ledge/random.hpp>

namespace ledge::test {

/// Twelve rooms. Each has a coin, two pits, and a saw that goes up and down over the second pit.
inline Level rooms_with_pits() {
    constexpr int rooms = 12;
    constexpr double width = screen_size.x;
    Level level{
        .bounds = {0, 0, rooms * width, 800}, .start = {60, ground}, .goals = {{rooms * width - 50, 0, 32, ground}}};
    for (int room = 0; room < rooms; ++room) {
        const double left = room * width;
        for (const auto& [from, to] : {std::pair{0, 330}, {420, 690}, {780, 960}})
            level.colliders.push_back(floor_between(left + from, left + to));
        level.things.push_back(moving(thing_at("saw", {left + 735, ground}), {.travel = {0, -300}, .seconds = 1.3}));
        level.coins.push_back({left + 550, ground - 30});
        if (room > 0) level.flags.push_back({left + 40, 0, 16, ground});
    }
    return level;
}

/// Each finger presses and lets go by itself, about seven times a second in all. `frame_ticks` is 2 on a screen of 60
/// Hz, and 1 on a faster one. The player pays heed to the pits for `care` of the time, from 0 to 1.
inline Inputs fumbled_run(const Course& course, std::uint32_t seed, double care, std::uint32_t frame_ticks = 1) {
    SeededRandom random(seed);
    const auto chance = [&](double share) { return random.integer(0, 9999) < share * 10'000; };
    const auto within = [&](double seconds) { return chance(frame_ticks * tick_seconds / seconds); };
    Inputs inputs;
    Input held;
    bool is_careful = true;
    for (Run run = start_run(course); !run.finished && inputs.size() < most_replay_ticks;) {
        if (run.ticks() % frame_ticks == 0) {
            const Rect ahead{run.hero.position.x + 20, ground, 1, 8};
            const bool must_leap = is_careful && !course.world().overlaps(ahead);
            if (within(1)) is_careful = chance(care);
            if (held.right) held.right = must_leap || !within(0.5);
            else held.right = within(0.2);
            held.left = !held.right && (held.left ? !within(0.12) : within(0.5));
            held.jump = held.jump ? (must_leap && !run.hero.grounded()) || !within(0.2) : must_leap || within(0.9);
            held.dash = held.dash ? !within(0.1) : within(3);
        }
        inputs.push_back(held);
        step(run, held, course);
    }
    return inputs;
}

} // namespace ledge::test
