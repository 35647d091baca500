#include "game/generator/generator.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/printers.hpp"

#include <ledge/level/feel.hpp>
#include <ledge/solver.hpp>

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

Level with(Level level, const Collider& collider) {
    level.colliders.push_back(collider);
    return level;
}

Level with(Level level, const Lift& lift) {
    level.lifts.push_back(lift);
    return level;
}

/// The first is just possible, and the second just not. The budget stops the search at its usual resolution.
void expect_borderline(const Level& possible, const Level& impossible, const Tuning& tuning = plain) {
    const std::uint64_t budget = possible.lifts.empty() ? 5'000'000 : 40'000'000;
    EXPECT_EQ(solve(Course(possible, tuning), budget).verdict, Verdict::beatable);
    EXPECT_EQ(solve(Course(impossible, tuning), budget).verdict, Verdict::no_route);
}

TEST(Verdicts, Gap) { expect_borderline(gap_level(268), gap_level(280)); }
TEST(Verdicts, Cliff) { expect_borderline(cliff_level(107), cliff_level(109)); }

TEST(Verdicts, Dash) {
    const Tuning dashing{.wall_slide = false, .wall_jump = false};
    expect_borderline(gap_level(400), gap_level(440), dashing);
}

TEST(Verdicts, WallJump) {
    // Steering is locked for so long that one wall alone gains no height.
    const Tuning tuning{.wall_jump_lock = 0.4, .dash = false};
    const auto chimney = [](double width) {
        return with(cliff_level(400), Collider{{600 - width - 32, 200, 32, 330}});
    };
    expect_borderline(chimney(160), chimney(330), tuning);
}

TEST(Verdicts, OneWay) {
    const auto stepped = [](double height) {
        return with(cliff_level(200), Collider{{450, ground - height, 100, 8}, Surface::one_way});
    };
    expect_borderline(stepped(106), stepped(110));
}

TEST(Verdicts, DropThrough) {
    Level level = small_level({floor_between(0, 1200, 760), {{0, ground, 1200, 8}, Surface::one_way}}, 760);
    EXPECT_EQ(solve(Course(level, plain)).verdict, Verdict::beatable);
    EXPECT_EQ(solve(Course(level, {.dash = false, .drop_through = false}), 5'000'000).verdict, Verdict::no_route);
}

TEST(Verdicts, Slope) {
    const auto ramp = [](double run) {
        return with(cliff_level(300), slope({600 - run, ground}, {600, ground - 300}, ground));
    };
    expect_borderline(ramp(300), ramp(290));
}

TEST(Verdicts, Spring) {
    const auto sprung = [](double height) {
        return with(cliff_level(height), Collider{{500, ground - 14, 40, 14}, Surface::spring});
    };
    expect_borderline(sprung(268), sprung(278));
}

TEST(Verdicts, Ladder) {
    const auto laddered = [](double length) {
        return with(cliff_level(400), Collider{{560, ground - length, 28, length}, Surface::ladder});
    };
    expect_borderline(laddered(296), laddered(288));
}

TEST(Verdicts, Spikes) {
    const auto spiked = [](double width) {
        return with(flat_level(), Collider{{400, ground - 12, width, 12}, Surface::hazard});
    };
    expect_borderline(spiked(176), spiked(200));
}

TEST(Verdicts, LowPassage) {
    const auto roofed = [](double clearance) {
        return with(flat_level(), Collider{{500, 0, 100, ground - clearance}});
    };
    expect_borderline(roofed(32), roofed(31.9));
}

TEST(Verdicts, LiftThatMustBeWaitedFor) {
    const Tuning tuning{.wall_slide = false, .wall_jump = false, .dash = false, .lift_boost = false};
    const auto lifted = [](double height) {
        return with(cliff_level(height), Lift{{500, ground - 250, 90, 14}, {0, 240}, 1, 2});
    };
    expect_borderline(lifted(354), lifted(362), tuning);
}

TEST(Solver, GoesLeftUpAndBack) {
    Level level = small_level(
        {floor_between(0, 1200), {{200, 500, 1000, 16}}, {{0, 400, 1000, 16}}, {{200, 300, 1000, 16}}}, 300);
    level.start.x = 1100;
    const Solution solution = solve(Course(level, plain));
    EXPECT_EQ(solution.verdict, Verdict::beatable);
    EXPECT_GT(solution.route.claim.ticks, to_ticks(8));
}

TEST(Solver, SaysHowFarItGotAndWhatStoppedIt) {
    const auto dead_end = [](const Level& level) {
        return solve(Course(level, plain), 3'000'000).dead_end.value_or(DeadEnd{});
    };
    EXPECT_EQ(dead_end(gap_level(500)).obstacle, Obstacle::gap);
    EXPECT_NEAR(dead_end(gap_level(500)).place.x, 400, 16);
    EXPECT_NEAR(dead_end(gap_level(500)).share, 0.32, 0.03);
    EXPECT_EQ(dead_end(cliff_level(300)).obstacle, Obstacle::wall);
    EXPECT_EQ(dead_end(with(flat_level(), Collider{{400, ground - 12, 400, 12}, Surface::hazard})).obstacle,
              Obstacle::hazard);
}

TEST(Solver, IsUndecidedWhenTheBudgetRunsOut) {
    const Solution solution = solve(Course(gap_level(500), plain), 2000);
    EXPECT_EQ(solution.verdict, Verdict::undecided);
    EXPECT_TRUE(solution.dead_end.has_value());
}

TEST(Solver, ListsCoinsThatAreOutOfReachOrInATrap) {
    Level level = small_level({floor_between(0, 400), floor_between(400, 500, 780), floor_between(500, 1200)});
    level.coins = {{200, 480}, {300, 100}, {450, 760}, {800, 580}, {30, 580}};
    const Solution solution = solve(Course(level, plain), 8'000'000);
    EXPECT_EQ(solution.verdict, Verdict::beatable);
    EXPECT_EQ(solution.missed_coins, (std::vector<Vec2>{{300, 100}, {450, 760}}));
}

TEST(Solver, GivesTheSameRunEveryTimeAndItsReplayMatches) {
    const Course course(generate_level({4711}, {}), {});
    const Solution solution = solve(course);
    EXPECT_EQ(solve(course).route.claim, solution.route.claim);
    const Verification checked = *verify(*parse_replay(replay_text(course, solution.route)));
    EXPECT_TRUE(checked.matches && checked.outcome.finished);
    EXPECT_EQ(checked.outcome.coins, course.level().coins.size());
    EXPECT_EQ(checked.outcome.falls, 0U);
}

TEST(Promise, EveryPresetKeepsItAndEasyAndNormalNeedOnlyRunningAndJumping) {
    for (std::size_t index = 0; index < preset_names.size(); ++index)
        for (const auto& [difficulty, least_ms] :
             {std::pair{Difficulty::easy, 200}, {Difficulty::normal, 120}, {Difficulty::hard, 60}}) {
            SCOPED_TRACE(testing::Message() << preset_names[index] << " " << name_of(difficulty));
            Tuning tuning = preset(index).movement;
            const Level level = generate_level({static_cast<std::uint32_t>(index), difficulty}, tuning);
            if (difficulty != Difficulty::hard)
                tuning.dash = tuning.wall_jump = tuning.wall_slide = tuning.ladders = tuning.drop_through = false;
            const Solution solution = solve(Course(level, tuning));
            ASSERT_EQ(solution.verdict, Verdict::beatable);
            EXPECT_TRUE(solution.missed_coins.empty());
            EXPECT_GE(solution.windows.at(0).milliseconds(), least_ms);
        }
}

// Whole levels are too large to exhaust, so each search starts just before the piece in question.
TEST(Promise, HardNeedsBothTheWallJumpAndTheDash) {
    Level level = generate_level({1, Difficulty::hard}, {});
    for (const Tuning& lacking : {Tuning{.wall_jump = false}, Tuning{.dash = false}}) {
        const Solution whole = solve(Course(level, lacking), 1'000'000);
        ASSERT_TRUE(whole.dead_end.has_value());
        Level part = level;
        part.start = whole.dead_end.value_or(DeadEnd{}).place;
        part.bounds = {part.start.x - 400, 0, 1400, level.bounds.height};
        part.goals = {{part.bounds.right() - 16, 0, 16, level.bounds.height - 200}};
        part.coins.clear();
        EXPECT_EQ(solve(Course(part, lacking), 20'000'000).verdict, Verdict::no_route);
        EXPECT_EQ(solve(Course(part, {})).verdict, Verdict::beatable);
    }
}

} // namespace
} // namespace ledge::test
