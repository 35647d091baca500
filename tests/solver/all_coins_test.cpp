// Levels that are won by taking every coin.
#include "tests/support/levels.hpp"

#include <ledge/solver.hpp>

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

Level won_by(std::vector<Vec2> coins, Level level = flat_level()) {
    level.goals.clear();
    level.coins = std::move(coins);
    level.is_won_by_coins = true;
    return level;
}

TEST(AllCoins, TheRunEndsWithTheLastCoin) {
    const Course course(won_by({{900, ground - 16}, {20, ground - 100}, {500, ground - 16}}), plain);
    const Solution solution = solve(course);
    EXPECT_EQ(solution.verdict, Verdict::beatable);
    EXPECT_FALSE(find_shortfalls(solution).any());
    const Outcome played = play_through(course, solution.route.inputs);
    EXPECT_TRUE(played.finished && played.coins == 3 && played.ticks == solution.route.inputs.size());
}

TEST(AllCoins, OneCoinOutOfReachMeansNoRoute) {
    const Solution solution = solve(Course(won_by({{300, ground - 16}, {500, ground - 400}}), plain));
    EXPECT_EQ(solution.verdict, Verdict::no_route);
    EXPECT_EQ(solution.dead_end.value_or(DeadEnd{}).coin, 1U);
}

TEST(AllCoins, ACoinThatCostsAFallStillCounts) {
    const Level level = with(flat_level(), Collider{{560, ground - 60, 80, 60}, Surface::hazard});
    EXPECT_EQ(solve(Course(won_by({{571, ground - 16}, {200, ground - 16}}, level), plain)).verdict, Verdict::beatable);
}

TEST(AllCoins, ADropThatLeavesACoinBehindIsATrapAndIsTakenLast) {
    Level level = small_level({floor_between(0, 500, ground - 300), floor_between(0, 1200)});
    level.start = {440, ground - 300};
    const Solution solution = solve(Course(won_by({{560, ground - 16}, {20, ground - 316}}, level), plain));
    EXPECT_EQ(solution.verdict, Verdict::beatable);
    ASSERT_EQ(solution.traps.size(), 1U);
    EXPECT_EQ(solution.traps[0].coin, 1U);
}

TEST(AllCoins, TwoPitsWithACoinEachAreNeverCalledBeatable) {
    Level level = small_level({{{500, ground - 300, 200, 400}}, floor_between(0, 1200)});
    level.start = {600, ground - 300};
    const Solution solution =
        solve(Course(won_by({{100, ground - 16}, {1100, ground - 16}}, level), plain), {.budget = 4'000'000});
    EXPECT_EQ(solution.verdict, Verdict::undecided);
    EXPECT_NE(solution.doubt, Doubt::none);
}

TEST(AllCoins, TheLevelIsStoredInVersionThree) {
    Level level = with(won_by({{300, 500}}), Collider{.box = {0, 0, 8, 8}, .top = {0, 4}, .wall_jump = false});
    level.colliders.front().wall_jump = false;
    level.things.push_back(make_thing("ice", {0, 0, 8, 8}));
    level.things.back().wall_jump = false;
    EXPECT_THAT(level_text(level), testing::StartsWith("ledge-level 3"));
    EXPECT_EQ(*parse_level(level_text(level)), level);
}

} // namespace
} // namespace ledge::test
