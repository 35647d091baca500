#include "game/generator/generator.hpp"
#include "tests/support/levels.hpp"

#include <ledge/solver.hpp>

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

/// Runs right from `from`, and tries every take-off tick with a range of presses, steering and moments to
/// dash. Returns the longest stretch of ticks on which any of them lands within `landing`.
int brute_force_window(const Course& course, Vec2 from, const Rect& landing) {
    const auto lands = [&](Character hero, int held, int delayed, int steered, int dash_at) {
        Events events;
        for (int tick = 0; tick < 200; ++tick) {
            const Fate fate = course.move(
                hero, {.right = tick >= delayed && tick < steered, .jump = tick < held, .dash = tick == dash_at},
                events);
            if (fate != Fate::alive || (tick == 0 && !events.jumped)) return false;
            if (hero.grounded()) return aabb_overlaps(hero.box(course.tuning()).moved({0, 1}), landing);
        }
        return false;
    };
    const auto makes_it = [&](const Character& hero) {
        for (int dash_at = course.tuning().dash ? 100 : 0; dash_at >= 0; dash_at -= 4)
            for (const int steered : {200, 60, 30})
                for (int held = 200; held > 0; held = std::min(held - 1, course.tuning().dash ? 0 : 24))
                    for (const int delayed : {0, 7})
                        if (lands(hero, held, delayed, steered, dash_at > 0 ? dash_at : -1)) return true;
        return false;
    };
    int longest = 0;
    int stretch = 0;
    Character hero{.position = from, .mode = Mode::ground};
    Events events;
    do {
        stretch = makes_it(hero) ? stretch + 1 : 0;
        longest = std::max(longest, stretch);
    } while (course.move(hero, {.right = true}, events) == Fate::alive && hero.position.y < from.y + 40);
    return longest;
}

int window_of(const Course& course) { return solve(course).windows.at(0).ticks; }

TEST(Window, MatchesBruteForceOverGaps) {
    for (const double width : {120.0, 180.0, 230.0, 262.0}) {
        const Course course(gap_level(width), plain);
        EXPECT_EQ(window_of(course), brute_force_window(course, {60, ground}, course.level().colliders[1].box))
            << width;
    }
}

TEST(Window, MatchesBruteForceOntoHigherAndLowerGround) {
    for (const double rise : {90.0, 40.0, -100.0}) {
        const Course course(
            small_level({floor_between(0, 400), floor_between(590, 1200, ground - rise)}, ground - rise), plain);
        EXPECT_NEAR(window_of(course), brute_force_window(course, {60, ground}, course.level().colliders[1].box), 1)
            << rise;
    }
}

TEST(Window, MatchesBruteForceOverSpikesAndUnderACeiling) {
    Level spiked = flat_level();
    spiked.colliders.push_back({{400, ground - 12, 128, 12}, Surface::hazard});
    EXPECT_NEAR(window_of(Course(spiked, plain)),
                brute_force_window(Course(spiked, plain), {60, ground}, {528, ground, 600, 10}), 1);
    Level roofed = gap_level(130);
    roofed.colliders.push_back({{0, 400, 1200, 120}});
    EXPECT_NEAR(window_of(Course(roofed, plain)),
                brute_force_window(Course(roofed, plain), {60, ground}, roofed.colliders[1].box), 1);
}

TEST(Window, CountsTheDashWhereTheTuningHasOne) {
    const Course course(gap_level(340), {.wall_slide = false, .wall_jump = false});
    EXPECT_NEAR(window_of(course), brute_force_window(course, {60, ground}, course.level().colliders[1].box), 2);
}

TEST(Window, IgnoresATightShortCutThatTheWayDoesNotNeed) {
    Level level = gap_level(262);
    level.colliders.push_back({{490, ground + 70, 80, 10}, Surface::one_way});
    EXPECT_GT(window_of(Course(level, plain)), 30);
}

TEST(Window, FindsThePlanksBesideAWallThatTheRouteClimbed) {
    EXPECT_EQ(window_of(Course(generate_level({4412, Difficulty::easy}, {}), {})), 45);
}

TEST(Window, WaitsForTheLiftBesideAWallThatTheRouteClimbed) {
    EXPECT_EQ(window_of(Course(generate_level({6191, Difficulty::hard}, {}), {})), 25);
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
