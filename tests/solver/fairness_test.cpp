#include "game/generator/generator.hpp"
#include "tests/solver/brute_force.hpp"
#include "tests/support/levels.hpp"

#include <ledge/solver.hpp>

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

int window_of(const Course& course) { return solve(course, {.finds_traps = false}).windows.at(0).ticks; }

TEST(Window, MatchesBruteForceOverGaps) {
    for (const double width : {120.0, 180.0, 230.0, 262.0}) {
        const Course course(gap_level(width), plain);
        EXPECT_EQ(window_of(course), brute_force_window(course, course.level().colliders[1].box)) << width;
    }
}

TEST(Window, IsNotNarrowedByARouteThatPressesBeforeItLands) {
    const Course course(generate_level({19, Difficulty::easy, Variant::adventure}, {}), {});
    EXPECT_GE(window_of(course), 24);
}

TEST(Window, IsNotWidenedByAnEnemyThatCouldBeWaitedFor) {
    Tuning abrupt = plain;
    abrupt.acceleration = abrupt.braking = 20'000;
    const Level level = gap_level(180);
    EXPECT_LE(window_of(Course(with(level, thing_at("enemy", {900, ground})), abrupt)),
              window_of(Course(level, abrupt)) + 2);
}

TEST(Window, MatchesBruteForceOntoHigherAndLowerGround) {
    for (const double rise : {90.0, 40.0, -100.0}) {
        const Course course(
            small_level({floor_between(0, 400), floor_between(590, 1200, ground - rise)}, ground - rise), plain);
        EXPECT_NEAR(window_of(course), brute_force_window(course, course.level().colliders[1].box), 1) << rise;
    }
}

TEST(Window, MatchesBruteForceOverSpikesAndUnderACeiling) {
    Level spiked = flat_level();
    spiked.colliders.push_back({{400, ground - 12, 128, 12}, Surface::hazard});
    EXPECT_NEAR(window_of(Course(spiked, plain)), brute_force_window(Course(spiked, plain), {528, ground, 600, 10}), 1);
    Level roofed = gap_level(130);
    roofed.colliders.push_back({{0, 400, 1200, 120}});
    EXPECT_NEAR(window_of(Course(roofed, plain)), brute_force_window(Course(roofed, plain), roofed.colliders[1].box),
                1);
}

TEST(Window, OfADashOrAnAirJumpMatchesBruteForce) {
    for (const Tuning& tuning : {Tuning{.wall_slide = false, .wall_jump = false},
                                 Tuning{.air_jumps = 1, .wall_slide = false, .wall_jump = false, .dash = false}}) {
        const Course course(gap_level(396), tuning);
        EXPECT_NEAR(window_of(course), brute_force_window(course, course.level().colliders[1].box), 2);
    }
}

TEST(Window, OfADashFromTheGroundIsNamedAsSuch) {
    const Solution solution = solve(Course(stored_level("solver/coin-behind-start.ledge"), {}));
    EXPECT_EQ(solution.windows.at(0).press, JumpWindow::Press::dash);
    EXPECT_GT(solution.windows.at(0).milliseconds(), 150);
}

TEST(Window, IsNotMadeTightByAnAwkwardRoute) {
    EXPECT_NEAR(window_of(Course(stored_level("solver/tunnel-window.ledge"), {})), 49, 2);
    EXPECT_NEAR(window_of(Course(stored_level("solver/wall-window.ledge"), {})), 56, 4);
}

TEST(Window, IgnoresATightShortCutThatTheWayDoesNotNeed) {
    Level level = gap_level(262);
    level.colliders.push_back({{490, ground + 70, 80, 10}, Surface::one_way});
    EXPECT_GT(window_of(Course(level, plain)), 30);
}

TEST(Window, FindsThePlanksBesideAWallThatTheRouteClimbed) {
    EXPECT_GE(window_of(Course(generate_level({4412, Difficulty::easy}, {}), {})), 30);
}

TEST(Window, WaitsForTheLiftBesideAWallThatTheRouteClimbed) {
    EXPECT_GE(window_of(Course(generate_level({6191, Difficulty::hard}, {}), {})), 25);
}

TEST(Window, SaysWhereTheTightestJumpIs) {
    const Solution solution =
        solve(Course(small_level({floor_between(0, 200), floor_between(300, 700), floor_between(950, 1200)}), plain));
    ASSERT_EQ(solution.windows.size(), 1U);
    EXPECT_NEAR(solution.windows[0].place.x, 700, 40);
}

TEST(Window, IsAbsentWhereNoJumpIsNeededAndCappedWhereTimeDoesNotMatter) {
    EXPECT_TRUE(solve(Course(flat_level(), {})).windows.empty());
    EXPECT_EQ(window_of(Course(cliff_level(64), plain)), widest_window);
}

} // namespace
} // namespace ledge::test
