// Small levels for tests of the rules, the solver and the game.
#pragma once

#include <ledge/level/data.hpp>
#include <ledge/tuning.hpp>

namespace ledge::test {

inline constexpr double ground = 600;

/// 1200 by 800, with the start at the left and the goal at the right end of a floor that the caller lays.
inline Level small_level(std::vector<Collider> colliders, double goal_floor = ground) {
    return {.bounds = {0, 0, 1200, 800},
            .start = {60, ground},
            .goals = {{1150, goal_floor - 64, 32, 64}},
            .colliders = std::move(colliders)};
}

inline Collider floor_between(double left, double right, double top = ground) {
    return {{left, top, right - left, 800 - top}};
}

inline Level flat_level() { return small_level({floor_between(0, 1200)}); }
inline Level gap_level(double width) { return small_level({floor_between(0, 400), floor_between(400 + width, 1200)}); }
inline Level cliff_level(double height) {
    return small_level({floor_between(0, 600), floor_between(600, 1200, ground - height)}, ground - height);
}

/// Running and jumping only.
inline constexpr Tuning plain{.wall_slide = false, .wall_jump = false, .dash = false};

} // namespace ledge::test
