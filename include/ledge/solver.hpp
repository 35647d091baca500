// Can this level be finished, with which coins, and how fairly? The solver knows only the step function, and
// counts steps instead of seconds, so its answer is the same on every machine.
#pragma once

#include <ledge/level/replay.hpp>
#include <ledge/solver/goal_search.hpp>

namespace ledge {

/// Windows are measured up to this many ticks; a longer one counts as this long.
inline constexpr int widest_window = ticks_per_second;
/// A jump with fewer take-off ticks than this is called tight.
inline constexpr int tight_window = ticks_per_second / 4;

struct JumpWindow {
    Vec2 place{}; ///< Of the take-off.
    int ticks = 0;

    int milliseconds() const { return ticks * 1000 / ticks_per_second; }
};

enum class Verdict : std::uint8_t {
    beatable,  ///< A route was found, run again, and finished.
    no_route,  ///< Every state that can be reached was tried, at `Solution::resolution`.
    undecided, ///< The budget ran out first.
};
inline constexpr std::array<std::string_view, 3> verdict_names{"beatable", "no_route", "undecided"};

enum class Obstacle : std::uint8_t { gap, hazard, crusher, wall, height };

/// The closest that the search came to the goal.
struct DeadEnd {
    Vec2 place{};
    double share = 0; ///< Of the way from the start, 0 to 1.
    Obstacle obstacle = Obstacle::gap;
};

struct Solution {
    Verdict verdict = Verdict::undecided;
    Recording route;                 ///< If beatable: a run with no fall, and all the coins that were reached.
    std::vector<Vec2> missed_coins;  ///< All of them, if not beatable.
    std::vector<JumpWindow> windows; ///< The tightest jump, then every other tight one.
    std::optional<DeadEnd> dead_end; ///< If not beatable.
    double resolution = 0;           ///< World units within which the search took two positions as one.
    std::uint64_t steps = 0;
};

inline constexpr std::uint64_t default_budget = 150'000'000;

/// `budget` limits the steps spent on reaching the goal, and a quarter as many on coins that are hard to get.
Solution solve(const Course& course, std::uint64_t budget = default_budget);

} // namespace ledge
