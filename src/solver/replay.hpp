// Plays inputs from the start on a run of its own, as the game would. Every run that the solver reports comes from
// here.
#pragma once

#include <ledge/level/replay.hpp>
#include <ledge/solver/own_rules.hpp>

namespace ledge::solver {

/// Calls `on_step(run, events)` after each tick. The recording has no hash.
template <typename OnStep>
Recording replay(const Course& course, const std::optional<OwnRules>& rules, const Inputs& inputs, OnStep on_step) {
    Run run = start_run(course);
    std::string own = rules ? rules->start() : "";
    for (const Input input : inputs) {
        const RunEvents events = step(run, input, course);
        if (rules) rules->apply(own, run, input, events);
        on_step(run, events);
    }
    return {course.assists(), {run.finished, run.ticks(), run.coins, run.falls}, inputs};
}

/// With a game's own rules there is no hash, as `verify` could not play them.
inline Recording replay(const Course& course, const std::optional<OwnRules>& rules, const Inputs& inputs) {
    return rules ? replay(course, rules, inputs, [](const Run&, const RunEvents&) {}) : record(course, inputs);
}

} // namespace ledge::solver
