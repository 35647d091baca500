#include "tests/support/levels.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/texts.hpp"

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

TEST(Run, CoinsHaveTheSizeOfTheTuningsUnit) {
    for (const double unit : {1.0 / 32, 0.4375, 1.0, 4.0})
        for (const double clearance : {-1.0, 1.0}) {
            const double coin_height = (32 + coin_radius + clearance) * unit;
            const Course course({.bounds = {0, -100 * unit, 400 * unit, 200 * unit},
                                 .start = {20 * unit, 0},
                                 .colliders = {{{0, 0, 400 * unit, 100 * unit}}},
                                 .coins = {{200 * unit, -coin_height}}},
                                Tuning{}.scaled(unit));
            EXPECT_EQ(play_through(course, Inputs(150, {.right = true})).coins, clearance < 0 ? 1U : 0U) << unit;
        }
}

TEST(Run, GoesByItsOwnClockAndTakesAGamesSolidsAsStandingStill) {
    Course course(with(gap_level(300), Lift{{400, ground, 96, 14}, {200, 0}, 1}), {});
    const SolidHandle mat = course.world().solids().add({{0, ground, 200, 8}});
    const Inputs inputs(600, {.right = true});
    const Outcome before = play_through(course, inputs);
    course.world().solids().move_to(mat, {-5, ground});
    course.world().advance();
    course.world().solids().move_to(mat, {0, ground});
    EXPECT_EQ(play_through(course, inputs), before);
}

TEST(Run, AssistsApplyFromTheTickOfTheirChangeAndMarkTheWholeReplay) {
    Inputs inputs(400, {.jump = true});
    inputs[40].dash = inputs[85].dash = true;
    const auto dashes_on = [&](const Course& course) {
        int dashes = 0;
        auto run = start_run(course);
        for (const Input input : inputs) dashes += step(run, input, course).hero.dashed ? 1 : 0;
        return dashes;
    };
    Course course(flat_level(), {});
    course.change_assists({86, {.unlimited_dashes = true}});
    EXPECT_EQ(dashes_on(course), 1);
    course.change_assists({85, {.unlimited_dashes = true}});
    course.change_assists({100, {}});
    EXPECT_EQ(dashes_on(course), 2);

    const std::string text = replay_text(course, record(course, inputs));
    EXPECT_TRUE(verify(*parse_replay(text))->matches && verify(*parse_replay(text))->assisted);
    EXPECT_FALSE(verify(*parse_replay(replaced(text, "assists_from 100", "assists_from 101")))->matches);
    EXPECT_FALSE(parse_replay(replaced(text, "assists_from 100", "assists_from 85")));
}

TEST(Run, AnAssistThatIsTakenBackBeforeTheNextTickLeavesNoMark) {
    Course course(flat_level(), {});
    course.change_assists({50, {.speed_percent = 50}});
    EXPECT_TRUE(course.assists().any());
    course.change_assists({50, {}});
    EXPECT_FALSE(course.assists().any());
    EXPECT_TRUE(course.assist_changes().empty());
}

} // namespace
} // namespace ledge::test
