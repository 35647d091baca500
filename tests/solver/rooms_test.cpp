// Levels of tight rooms: enemies to bounce on, ways that double back, and rooms that lie above each other.
#include "tests/support/levels.hpp"

#include <ledge/solver.hpp>

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

Thing flier_at(Vec2 top) { return moving(thing_at("enemy", top + Vec2{0, 24}), {}); }

std::uint64_t steps_of(const Solution& solution, std::string_view pass) {
    return std::ranges::find(solution.steps_by_pass, pass, &Pass::name)->steps;
}

/// Each is too high for a bounce without the jump button.
Level stairs_of_enemies() {
    return with(small_level({floor_between(0, 300), floor_between(900, 1200, ground - 320)}, ground - 320),
                flier_at({400, ground - 64}), flier_at({540, ground - 128}), flier_at({680, ground - 192}),
                flier_at({820, ground - 256}));
}

TEST(Rooms, StairsOfEnemiesNeedNoLuckAndHaveTheWindowOfTheirFirstJump) {
    const Solution solution = solve(Course(stairs_of_enemies(), plain));
    EXPECT_FALSE(find_shortfalls(solution, {.least_window_ms = 200}).any());
    EXPECT_LT(steps_of(solution, "route"), 20'000U);
}

TEST(Rooms, AnEnemyThatWasBeatenInVainDoesNotHoldUpTheSurveyOfTheRoomsBefore) {
    Level level{.bounds = {0, 0, 6400, 800}, .start = {60, ground}, .goals = {{6300, ground - 64, 32, 64}}};
    for (int room = 0; room < 8; ++room) {
        const double left = 800.0 * room;
        level.colliders.push_back(floor_between(left, left + 300));
        level.colliders.push_back(floor_between(left + 660, left + 800));
        level.things.push_back(flier_at({left + 480, ground}));
        if (room > 0) level.flags.push_back({left + 40, 0, 16, ground});
    }
    const Solution solution = solve(Course(level, plain));
    EXPECT_FALSE(find_shortfalls(solution).any());
    EXPECT_LT(steps_of(solution, "survey"), 400'000U);
}

TEST(Rooms, AFallPastAFlagLeadsOnOnlyIfThatFlagDoes) {
    Level level = small_level({floor_between(0, 400), floor_between(400, 560, 780), floor_between(560, 1200)});
    level.flags = {{420, 700, 16, 80}};
    level.colliders.push_back({{520, 768, 40, 12}, Surface::hazard});
    EXPECT_EQ(solve(Course(level, plain)).traps.size(), 1U);
}

TEST(Rooms, GroundThatHasCrumbledIsWaitedFor) {
    // The coin lies under the block, and the only way on from there is back and over that block again.
    Level level =
        small_level({floor_between(0, 300), floor_between(470, 520, 690), floor_between(700, 1200, 500)}, 500);
    level.things = {make_thing("crumbling", {464, 520, 64, 16})};
    level.colliders.push_back({{0, 0, 1200, 330}});
    level.coins = {{495, 670}};
    const Solution solution = solve(Course(level, plain), {.finds_traps = false});
    EXPECT_EQ(solution.route.claim.coins, 1U);
    EXPECT_EQ(solution.route.claim.falls, 0U);
}

TEST(Rooms, CoinsAreTakenRoomByRoomThoughTheyLieInOneColumn) {
    constexpr int floors = 6;
    constexpr double height = 200;
    Level level{.bounds = {0, 0, 1200, floors * height}, .start = {60, height - 32}};
    for (int floor = 0; floor < floors; ++floor) {
        const double y = (floor + 1) * height - 32;
        const bool is_last = floor + 1 == floors;
        level.rooms.push_back({0, floor * height, 1200, height});
        level.colliders.push_back({{is_last || floor % 2 == 0 ? 0.0 : 100.0, y, is_last ? 1200.0 : 1100.0, 32}});
        level.coins.push_back({600, y - 100});
    }
    level.goals = {{20, floors * height - 96, 32, 64}};
    const Solution solution = solve(Course(level, plain), {.finds_traps = false});
    EXPECT_EQ(solution.route.claim.coins, level.coins.size());
    EXPECT_LT(steps_of(solution, "coins"), 100'000U);
}

} // namespace
} // namespace ledge::test
