// ledge::solver: can this level be finished, with which coins, how fairly, and can it trap a player? It plays the run's
// own step, and counts steps instead of seconds, so its answer is the same on every machine.
#pragma once

#include <ledge/level/guesswork.hpp>
#include <ledge/solver/goal_search.hpp>
#include <ledge/solver/own_rules.hpp>
#include <ledge/solver/solution.hpp>
#include <ledge/solver/standards.hpp>

namespace ledge {

inline constexpr std::uint64_t default_budget = 150'000'000;

struct SolveOptions {
    /// The steps that all the work may take. A step is one tick of the simulation, or other work of about that size.
    std::uint64_t budget = default_budget;
    bool finds_traps = true;
    std::optional<OwnRules> rules{};
    /// Called many times a second with the steps so far. Returning false ends the work soon, as `undecided`.
    std::function<bool(std::uint64_t)> on_progress{};
    /// Every tick of a window is played up to this length, and a press that is tighter gets every effort to go round
    /// it.
    int least_window_ms = 0;
    /// Whether to work out `Solution::reached` even where no answer needs it. That takes time on a large level.
    bool maps_reach = false;
    /// Places to rule out if that can be done, such as rooms or exits. See `Solution::unreachable`.
    std::vector<Rect> landmarks{};
};

/// A course with a fault, or with no goal, is `undecided`, with an `error`.
Solution solve(const Course& course, const SolveOptions& options = {});
/// For a course that holds guesses. `beatable` then holds however bad they are, and `no_route` and traps however
/// helpful. Whatever hangs on one is `undecided`, or a doubtful trap. It may solve three times.
Solution solve_guessed(const Course& course, const Guesswork& guesswork, const SolveOptions& options = {});

} // namespace ledge
