#include "tests/support/levels.hpp"

#include <ledge/solver.hpp>

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using Stake = Assumption::Stake;
using testing::ElementsAre;

Assumption unexplained(const Rect& box) { return {.area = {{box}}}; }
Assumption taken_for(const Collider& collider, Stake stake = Stake::anything) {
    return {.stake = stake, .area = {collider}, .guess = {.colliders = {collider}}};
}
Assumption guessed_enemy(const Thing& enemy) {
    return {.stake = Stake::behaviour, .area = {{enemy.area()}}, .guess = {.things = {enemy}}};
}

Solution solve_with(const Level& known, const std::vector<Assumption>& assumptions) {
    Level level = known;
    for (const Assumption& assumption : assumptions) {
        for (const Collider& collider : assumption.guess.colliders) level.colliders.push_back(collider);
        for (const Thing& thing : assumption.guess.things) level.things.push_back(thing);
    }
    return solve_guessed(Course(level, plain), {known, assumptions});
}

void expect_question(const Solution& solution, Verdict would_be) {
    EXPECT_EQ(solution.verdict, Verdict::undecided);
    EXPECT_EQ(solution.would_be, would_be);
    EXPECT_THAT(solution.hangs_on, ElementsAre(0));
}

TEST(Guesses, NothingIsClaimedOnceCancelled) {
    const Level level = flat_level();
    const Course course(level, plain);
    const std::uint64_t first_solve = solve(course).steps;
    const Guesswork wall{level, {unexplained(barrier_at(500))}};
    const auto on_progress = [&](std::uint64_t steps) { return steps <= first_solve; };
    const Solution solution = solve_guessed(course, wall, {.on_progress = on_progress});
    EXPECT_EQ(solution.doubt, Doubt::cancelled);
    EXPECT_FALSE(solution.would_be.has_value());
}

TEST(Guesses, WhatReachesTheTopIsNotJumpedOver) {
    Level level = flat_level();
    level.bounds = Rect::between({0, ground - 60}, {1200, 800});
    expect_question(solve_with(level, {unexplained({500, ground - 60, 32, 60})}), Verdict::beatable);
    EXPECT_EQ(solve_with(level, {unexplained({500, ground - 50, 32, 50})}).verdict, Verdict::beatable);
}

TEST(Guesses, WhatMayGoAnywhereIsNeverOutOfReach) {
    Assumption raft = unexplained({1000, ground - 32, 32, 32});
    EXPECT_EQ(solve_with(gap_level(500), {raft}).verdict, Verdict::no_route);
    raft.may_go_anywhere = true;
    expect_question(solve_with(gap_level(500), {raft}), Verdict::no_route);
}

TEST(Guesses, ARouteGoesRoundWhatIsUnexplainedOrElseAsks) {
    const Rect low{500, ground - 32, 32, 32};
    const Solution round = solve_with(flat_level(), {unexplained(low)});
    EXPECT_EQ(round.verdict, Verdict::beatable);
    EXPECT_EQ(play_through(Course(with(flat_level(), Collider{low, Surface::hazard}), plain), round.route.inputs).falls,
              0U);
    expect_question(solve_with(flat_level(), {unexplained(barrier_at(500)), unexplained({900, 0, 32, 32})}),
                    Verdict::beatable);
}

TEST(Guesses, ARouteDoesNotRestOnGuessedGround) {
    expect_question(solve_with(gap_level(500), {taken_for(floor_between(400, 900))}), Verdict::beatable);
}

TEST(Guesses, APlatformOfEitherKindCanBeStoodOnButNotPassed) {
    EXPECT_EQ(solve_with(gap_level(400), {taken_for({{540, ground, 120, 16}}, Stake::sides)}).verdict,
              Verdict::beatable);
    expect_question(solve_with(flat_level(), {taken_for({barrier_at(500)}, Stake::sides)}), Verdict::no_route);
}

TEST(Guesses, NoRouteHoldsOnlyIfNothingUnexplainedIsInReach) {
    const Level walled = with(flat_level(), Collider{barrier_at(500)});
    EXPECT_EQ(solve_with(walled, {unexplained({540, 560, 32, 32}), unexplained({200, 100, 32, 32})}).verdict,
              Verdict::no_route);
    expect_question(solve_with(walled, {unexplained({200, 470, 32, 32})}), Verdict::no_route);
}

TEST(Guesses, AGuessedEnemyIsNeitherTheOnlyWayUpNorTheReasonForNoRoute) {
    expect_question(
        solve_with(cliff_level(170), {guessed_enemy(moving(thing_at("enemy", {540, ground - 60}), {{0, -4}, 1}))}),
        Verdict::beatable);
    const Level tunnel = with(flat_level(), Collider{{400, 0, 300, ground - 40}});
    expect_question(
        solve_with(tunnel, {guessed_enemy(numbered(moving(thing_at("enemy", {550, ground}), {{8, 0}, 1}), 0))}),
        Verdict::no_route);
    EXPECT_EQ(solve_with(flat_level(), {guessed_enemy(thing_at("enemy", {550, ground}))}).verdict, Verdict::beatable);
}

TEST(Guesses, ATrapIsDoubtfulOnlyWithSomethingUnexplainedInIt) {
    const Level pit = with(gap_level(160), floor_between(400, 560, ground + 180));
    EXPECT_EQ(solve_with(pit, {unexplained({900, 100, 32, 32})}).traps.size(), 1U);
    const Solution solution = solve_with(pit, {unexplained({500, ground + 150, 30, 30})});
    EXPECT_TRUE(solution.verdict == Verdict::beatable && solution.traps.empty());
    EXPECT_EQ(solution.doubtful_traps.at(0).doubt, Doubt::unknowns);
}

TEST(Guesses, ADoubtfulStartDecidesNothing) {
    expect_question(solve_with(flat_level(), {{.stake = Stake::whole_level}}), Verdict::beatable);
}

TEST(Guesses, WhatTheRouteGoesRoundIsStillAskedAsItMayTrap) {
    const Solution solution = solve_with(flat_level(), {unexplained({500, ground - 32, 32, 32})});
    EXPECT_THAT(solution.hangs_on, ElementsAre(0));
    EXPECT_EQ(solution.doubt_of_survey, Doubt::unknowns);
    EXPECT_TRUE(solve_with(flat_level(), {unexplained({500, 0, 32, 32})}).is_surveyed);
}

TEST(Guesses, WithOtherMovesNothingIsRuledOut) {
    const auto solve_with_other_moves = [](const Level& level) {
        return solve_guessed(Course(level, plain), {.has_other_moves = true});
    };
    const Solution gap = solve_with_other_moves(gap_level(500));
    EXPECT_TRUE(gap.verdict == Verdict::undecided && gap.doubt == Doubt::other_moves);
    const Solution pit = solve_with_other_moves(with(gap_level(160), floor_between(400, 560, ground + 180)));
    EXPECT_TRUE(pit.verdict == Verdict::beatable && pit.traps.empty());
    EXPECT_EQ(pit.doubtful_traps.at(0).doubt, Doubt::other_moves);
}

} // namespace
} // namespace ledge::test
