#include "game/app/challenge/attempts.hpp"

namespace ledge {
namespace {

bool has_gained(const Run& run, const Run& before) {
    return run.flag != before.flag || run.coins != before.coins || run.changes.progress != before.changes.progress;
}

/// Plays up to the end of the next attempt that gains something. Returns the tick on which that attempt began.
std::uint32_t play_until_gain(Run& run, const Course& course, const Inputs& inputs) {
    const Run before = run;
    std::uint32_t began = run.ticks();
    while (!run.finished && run.ticks() < inputs.size()) {
        if (!step(run, inputs[run.ticks()], course).respawned()) continue;
        if (has_gained(run, before)) break;
        began = run.ticks();
    }
    return began;
}

} // namespace

Inputs without_failed_attempts(const Course& course, const Inputs& inputs) {
    Inputs shortened;
    for (Run run = start_run(course); !run.finished && run.ticks() < inputs.size();) {
        Run waiting = run;
        const std::uint32_t first = run.ticks();
        const std::uint32_t began = play_until_gain(run, course, inputs);

        // A jump or a dash that was held through the last fall did nothing after it, and must not become a new press.
        Input stale = began > first ? inputs[began - 1] : Input{};
        for (std::uint32_t tick = first; tick < run.ticks(); ++tick) {
            Input input{};
            if (tick >= began) {
                input = inputs[tick];
                stale = {.jump = stale.jump && input.jump, .dash = stale.dash && input.dash};
                input = Input::from_bits(input.bits() & ~stale.bits());
            }
            shortened.push_back(input);
            step(waiting, input, course);
        }

        // Waiting can end differently, as where an enemy walks past the flag. Those attempts stay as they were played.
        waiting.falls = run.falls;
        if (waiting == run) continue;
        for (std::uint32_t tick = first; tick < run.ticks(); ++tick) shortened[tick] = inputs[tick];
    }
    return shortened;
}

} // namespace ledge
