#include "tests/support/levels.hpp"
#include "tests/support/printers.hpp"

#include <ledge/level/run.hpp>

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

/// Runs right until something other than staying alive happens.
Fate run_on(ledge::Run& run, const Course& course, Input input = {.right = true}) {
    Fate fate = Fate::alive;
    for (int tick = 0; tick < 2000 && fate == Fate::alive; ++tick) fate = step(run, input, course).fate;
    return fate;
}

TEST(Rules, AFallReturnsToTheLastFlagAndKeepsTheCoins) {
    Level level = gap_level(500);
    level.flags = {{100, 0, 16, ground}, {200, 0, 16, ground}};
    level.coins = {{300, ground - 20}, {300, 100}};
    const Course course(level, {});
    auto run = start_run(course);
    EXPECT_EQ(run_on(run, course), Fate::fell);
    EXPECT_EQ(run.hero.position, (Vec2{208, ground}));
    EXPECT_TRUE(run.hero.grounded());
    run_on(run, course);
    EXPECT_EQ(run.falls, 2U);
    EXPECT_EQ(run.coins, 1U);
}

TEST(Rules, SpikesAndCrushingCountAsFalls) {
    Level spiked = flat_level();
    spiked.colliders.push_back({{300, ground - 12, 32, 12}, Surface::hazard});
    Level pressed = flat_level();
    pressed.lifts = {{{0, 400, 200, 100}, {0, 100}, 1, 0, 0, false}};
    for (const auto& [level, fate] : {std::pair{spiked, Fate::hurt}, std::pair{pressed, Fate::crushed}}) {
        const Course course(level, {});
        auto run = start_run(course);
        EXPECT_EQ(run_on(run, course, {.right = fate == Fate::hurt}), fate);
        EXPECT_EQ(run.falls, 1U);
        EXPECT_EQ(run.hero.position, level.start);
    }
}

TEST(Rules, TheGoalEndsTheRunAndStopsItsClock) {
    const Course course(flat_level(), {});
    auto run = start_run(course);
    EXPECT_EQ(run_on(run, course), Fate::finished);
    const Character at_goal = run.hero;
    step(run, {.right = true}, course);
    EXPECT_EQ(run.hero, at_goal);
}

TEST(Rules, TheLevelsSideHoldsTheHeroInButIsNoWallToClimb) {
    const Course course(flat_level(), {});
    auto run = start_run(course);
    for (int tick = 0; tick < 600; ++tick)
        ASSERT_FALSE(step(run, {.left = true, .jump = tick % 20 < 18}, course).hero.wall_jumped);
    EXPECT_EQ(run.hero.position.x, 12);
}

TEST(Rules, AssistsChangeTheTuningButNotTheBaseTuning) {
    const Course course(flat_level(), {}, {100, true, true});
    EXPECT_TRUE(course.tuning().coyote_time > 0.2 && course.tuning().dash_unlimited);
    EXPECT_EQ(course.base_tuning(), Tuning{});
}

} // namespace
} // namespace ledge::test
