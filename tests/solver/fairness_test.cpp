#include "game/generator/generator.hpp"
#include "tests/solver/brute_force.hpp"
#include "tests/support/tiled_levels.hpp"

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
    EXPECT_GE(solve(course, {.finds_traps = false, .least_window_ms = 200}).windows.at(0).ticks, 24);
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

TEST(Window, IsNotWidenedByWaitingAtTheBrinkBeforeAHighJump) {
    const Course course(small_level({floor_between(0, 400), floor_between(510, 1200, ground - 107)}, ground - 107),
                        plain);
    EXPECT_NEAR(window_of(course), brute_force_window(course, course.level().colliders[1].box), 6);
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
    EXPECT_GE(window_of(Course(stored_level("solver/tunnel-window.ledge"), {})), 46);
    EXPECT_GE(window_of(Course(stored_level("solver/wall-window.ledge"), {})), 52);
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

TEST(Window, IsNotWidenedByAHopThatMustItselfBeTimed) {
    EXPECT_EQ(window_of(Course(stored_level("solver/one-tick-jump.ledge"), plain)), 1);
}

TEST(Window, CoversAHopOverASaw) { EXPECT_LE(window_of(Course(stored_level("solver/jump-over-saw.ledge"), plain)), 2); }

TEST(Window, CoversAHopOverAnEnemy) {
    const Thing spiked = numbered(moving(thing_at("enemy", {600, ground}), {.travel = {60, 0}, .seconds = 1}), 0);
    const int ticks = window_of(Course(with(flat_level(), spiked), plain));
    EXPECT_TRUE(ticks > tight_window && ticks < widest_window) << ticks;
}

// From the switch's end to the door are 560 units, which take 224 ticks.
TEST(Window, OfARaceIsTheTimeToSpare) {
    const Level level = with(flat_level(), make_thing("door", barrier_at(800), "a"),
                             numbered(thing_at("switch", {200, ground}, "a"), 2));
    const JumpWindow race = solve(Course(level, plain)).windows.at(0);
    EXPECT_EQ(race.press, JumpWindow::Press::race);
    EXPECT_NEAR(race.ticks, 240 - 224, 2);
}

// The jump off the block can be pressed 12 ticks before landing, in the 6 that it lasts, or in 12 of coyote time.
TEST(Window, BelongsToTheWholeSequenceBetweenTwoRests) {
    const Level level = with(gap_level(340), numbered(make_thing("crumbling", {554, ground, 32, 32}), 0.05));
    EXPECT_NEAR(window_of(Course(level, plain)), 12 + 6 + 12, 1);
    EXPECT_GT(window_of(Course(with(gap_level(340), Collider{{554, ground, 32, 32}}), plain)), 12 + 6 + 12 + 5);
}

JumpWindow tightest_in(const std::string& file, const Tuning& tuning = plain) {
    return solve(Course(stored_level("solver/" + file), tuning), {.finds_traps = false}).windows.at(0);
}

TEST(Window, CoversAHopThatEndsOnTheLiftWhereItBegan) {
    const JumpWindow hop = tightest_in("hop-on-a-lift.ledge");
    EXPECT_NEAR(hop.place.x, 1060, 40);
    EXPECT_TRUE(hop.ticks > tight_window && hop.ticks < widest_window) << hop.ticks;
}

TEST(Window, CoversATripToASwitchAndBack) { EXPECT_LE(tightest_in("switch-across-a-gap.ledge").ticks, 2); }

TEST(Window, CoversAJumpThatTakesAKeyAndEndsInAFall) { EXPECT_NEAR(tightest_in("key-over-spikes.ledge").ticks, 3, 1); }

TEST(Window, CoversARaceWhoseDoorFollowsThatOfAnotherLock) {
    const JumpWindow race = tightest_in("two-timed-doors.ledge");
    EXPECT_EQ(race.press, JumpWindow::Press::race);
    EXPECT_LE(race.ticks, 6);
}

TEST(Window, IsNotNarrowedByASpring) {
    EXPECT_GT(tightest_in("spring-in-a-chimney.ledge", {}).ticks, tight_window);
    EXPECT_GE(tightest_in("spring-and-dash.ledge", {}).ticks, 5);
}

// Each has an easy way in on the side that leads nowhere.
TEST(Window, IsNotWidenedByTheOtherSideOfWaterALadderOrALift) {
    EXPECT_NEAR(tightest_in("wall-in-water.ledge").ticks, 11, 2);
    EXPECT_LE(tightest_in("hazard-on-a-ladder.ledge").ticks, 10);
    EXPECT_LE(tightest_in("wall-over-a-lift.ledge").ticks, 8);
}

TEST(Window, CoversADashThatFollowsAnAirJump) {
    Tuning both = plain;
    both.corner_correction = 0;
    both.dash = true;
    both.air_jumps = 1;
    EXPECT_LE(tightest_in("air-jump-then-dash.ledge", both).ticks, 5);
}

TEST(Window, CoversAJumpToAFlagThatALaterFallNeeds) {
    EXPECT_NEAR(tightest_in("flag-through-a-wall.ledge").ticks, 12, 2);
}

TEST(Window, IsNotWidenedByAWayThatBreaksWhatIsNeededLater) {
    EXPECT_NEAR(tightest_in("spring-under-a-bridge.ledge").ticks, 11, 2);
}

} // namespace
} // namespace ledge::test
