#include "game/generator/generator.hpp"
#include "game/generator/promise.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/printers.hpp"

#include <ledge/level/feel.hpp>
#include <ledge/solver.hpp>

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

/// The first is just possible, and the second just not.
void expect_borderline(const Level& possible, const Level& impossible, const Tuning& tuning = plain) {
    EXPECT_EQ(solve(Course(possible, tuning), {.finds_traps = false}).verdict, Verdict::beatable);
    EXPECT_EQ(solve(Course(impossible, tuning)).verdict, Verdict::no_route);
}

/// The same where the bound is too loose to rule the second out.
void expect_not_beaten(const Level& possible, const Level& impossible, const Tuning& tuning = plain) {
    EXPECT_EQ(solve(Course(possible, tuning), {.finds_traps = false}).verdict, Verdict::beatable);
    EXPECT_NE(solve(Course(impossible, tuning), {.budget = 3'000'000}).verdict, Verdict::beatable);
}

TEST(Verdicts, Gap) { expect_borderline(gap_level(268), gap_level(280)); }
TEST(Verdicts, Cliff) { expect_borderline(cliff_level(107), cliff_level(109)); }

TEST(Verdicts, Dash) {
    const Tuning dashing{.wall_slide = false, .wall_jump = false};
    expect_borderline(gap_level(430), gap_level(475), dashing);
}

TEST(Verdicts, WallJump) {
    // Steering is locked for so long that one wall alone gains no height.
    const Tuning tuning{.wall_jump_lock = 0.4, .dash = false};
    const auto chimney = [](double width) {
        return with(cliff_level(400), Collider{{600 - width - 32, 200, 32, 330}});
    };
    expect_not_beaten(chimney(160), chimney(330), tuning);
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
    EXPECT_EQ(solve(Course(level, {.dash = false, .drop_through = false})).verdict, Verdict::no_route);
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

TEST(Verdicts, AJumpThatOnlyOneTickMakesIsNeverRuledOut) {
    EXPECT_NE(solve(Course(with(flat_level(), Collider{{400, ground - 12, 187, 12}, Surface::hazard}), plain)).verdict,
              Verdict::no_route);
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

TEST(Verdicts, TwoLiftsBeforeAWall) {
    EXPECT_EQ(solve(Course(stored_level("solver/two-lifts.ledge"), {})).verdict, Verdict::no_route);
}

TEST(Verdicts, AirJump) {
    Tuning tuning = plain;
    tuning.air_jumps = 1;
    expect_borderline(cliff_level(196), cliff_level(204), tuning);
}

TEST(Verdicts, DashUpwards) {
    const Tuning tuning{.wall_slide = false, .wall_jump = false, .dash_directions = 8};
    expect_borderline(cliff_level(225), cliff_level(260), tuning);
}

TEST(Verdicts, Crouch) {
    Tuning tuning = plain;
    tuning.crouch = true;
    const auto roofed = [](double clearance) {
        return with(flat_level(), Collider{{500, 0, 100, ground - clearance}});
    };
    expect_borderline(roofed(18), roofed(17), tuning);
}

TEST(Verdicts, EnemyThatIsTheOnlyWayUp) {
    const Thing flier = moving(thing_at("enemy", {540, ground - 60}), {.travel = {20, 0}, .seconds = 1});
    expect_borderline(with(cliff_level(170), flier), with(cliff_level(170), numbered(flier, 0)));
}

TEST(Verdicts, SawInATunnel) {
    const Level tunnel = with(flat_level(), Collider{{400, 0, 200, ground - 40}});
    const Thing saw = thing_at("saw", {500, ground});
    expect_not_beaten(with(tunnel, moving(saw, {.travel = {0, -100}, .seconds = 1})),
                      with(tunnel, moving(saw, {.travel = {60, 0}, .seconds = 1})));
    EXPECT_EQ(solve(Course(with(tunnel, moving(saw, {.travel = {8, 0}, .seconds = 1})), plain)).verdict,
              Verdict::no_route);
}

TEST(Verdicts, KeyAndDoor) {
    const Level locked = with(flat_level(), make_thing("door", barrier_at(800), "red"));
    expect_borderline(with(locked, thing_at("key", {20, ground - 100}, "RED")),
                      with(locked, thing_at("key", {20, ground - 100}, "blue")));
}

TEST(Verdicts, TimedSwitch) {
    const auto timed = [](double seconds) {
        return with(flat_level(), make_thing("door", barrier_at(800), "a"),
                    numbered(thing_at("switch", {200, ground}, "a"), seconds));
    };
    expect_borderline(timed(1.9), timed(1.8));
}

TEST(Verdicts, CrumblingBridge) {
    const auto bridged = [](double left) {
        return with(gap_level(520), make_thing("crumbling", {left, ground, 32, 32}));
    };
    expect_borderline(bridged(640), bridged(700));
}

TEST(Verdicts, BreakableWall) {
    const Level walled = with(flat_level(), make_thing("breakable", barrier_at(600)));
    expect_borderline(with(walled, thing_at("ability", {300, ground}, "dash")),
                      with(walled, thing_at("ability", {300, ground}, "air_jump")));
}

TEST(Verdicts, Teleport) {
    const Level walled = with(flat_level(), Collider{barrier_at(600)});
    expect_borderline(with(walled, teleport_to({700, ground}, {300, ground})),
                      with(walled, teleport_to({100, ground}, {300, ground})));
}

TEST(Verdicts, Water) {
    const auto flooded = [](double depth) {
        return with(cliff_level(400), make_thing("water", {500, ground - depth, 100, depth}));
    };
    expect_borderline(flooded(330), flooded(270));
}

TEST(Verdicts, IceAndConveyor) {
    const auto with_belt = [](double speed) {
        return with(small_level({floor_between(0, 400), floor_between(800, 1200), {{400, 0, 400, ground - 32}}}),
                    numbered(make_thing("conveyor", {400, ground, 400, 200}), speed));
    };
    expect_not_beaten(with_belt(-280), with_belt(-3000));
    const auto with_ice = [](double friction) {
        return with(small_level({floor_between(655, 1200)}),
                    numbered(make_thing("ice", {0, ground, 400, 200}), friction));
    };
    EXPECT_EQ(solve(Course(with_ice(0.05), plain)).verdict, Verdict::beatable);
}

TEST(Verdicts, ALongLevelWithLiftsEnemiesAndKeysIsDecided) {
    Level level = generate_level({3}, {}, 2);
    const Vec2 flag = level.flags.front().foot();
    level.things = {thing_at("enemy", flag + Vec2{150, 0}), thing_at("key", flag - Vec2{100, 0}, "blue"),
                    make_thing("door", {flag.x - 50, 0, 32, flag.y}, "blue"),
                    make_thing("door", {level.goals[0].left - 100, 0, 32, level.bounds.height}, "red"),
                    thing_at("key", level.goals[0].foot() - Vec2{40, 0}, "red")};
    const Solution solution = solve(Course(level, {}));
    EXPECT_EQ(solution.verdict, Verdict::no_route);
    const DeadEnd end = solution.dead_end.value_or(DeadEnd{});
    EXPECT_TRUE(end.door == 3U && end.opener == 4U && end.opener_is_behind);
}

TEST(Verdicts, SixtyScreensThatAreWalledOffAreDecided) {
    for (const Seed seed : {Seed{5}, Seed{1, Difficulty::normal, Variant::adventure}}) {
        Level level = generate_level(seed, {});
        level.colliders.push_back({{level.goals[0].left - 100, level.bounds.top, 32, level.bounds.height}});
        const Solution solution = solve(Course(level, {}), {.budget = 30'000'000});
        EXPECT_EQ(solution.verdict, Verdict::no_route);
        EXPECT_GT(solution.dead_end.value_or(DeadEnd{}).share, 0.95);
    }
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
    const auto dead_end = [](const Level& level) { return solve(Course(level, plain)).dead_end.value_or(DeadEnd{}); };
    EXPECT_EQ(dead_end(gap_level(500)).obstacle, Obstacle::gap);
    EXPECT_NEAR(dead_end(gap_level(500)).place.x, 400, 16);
    EXPECT_NEAR(dead_end(gap_level(500)).share, 0.32, 0.03);
    EXPECT_NEAR(dead_end(gap_level(500)).short_by, 500 - 274, 6);
    EXPECT_EQ(dead_end(cliff_level(300)).obstacle, Obstacle::wall);
    EXPECT_NEAR(dead_end(cliff_level(300)).short_by, 300 - 108, 1);
    EXPECT_EQ(dead_end(with(flat_level(), Collider{{1100, 500, 100, 50}}, Collider{{1100, 550, 100, 50}})).obstacle,
              Obstacle::buried_goal);
    EXPECT_EQ(dead_end(with(flat_level(), Collider{{400, ground - 12, 400, 12}, Surface::hazard})).obstacle,
              Obstacle::hazard);
}

TEST(Solver, IsUndecidedWhenTheBudgetRunsOut) {
    const Solution solution = solve(Course(gap_level(500), plain), {.budget = 2000});
    EXPECT_EQ(solution.verdict, Verdict::undecided);
    EXPECT_EQ(solution.doubt, Doubt::budget);
    EXPECT_TRUE(solution.dead_end.has_value());
}

TEST(Solver, KeepsAllItsWorkWithinTheBudgetAndThenDoesNotPass) {
    const Course course(generate_level({2, Difficulty::hard, Variant::adventure}, {}), {});
    for (const std::uint64_t budget : {400'000U, 900'000U}) {
        const Solution solution = solve(course, {.budget = budget});
        // The route is still replayed when the steps have run out.
        EXPECT_LE(solution.steps, budget + 1000 + 3 * solution.route.inputs.size()) << budget;
        EXPECT_TRUE(find_shortfalls(solution, {.least_window_ms = 60}).any()) << budget;
    }
}

TEST(Solver, NamesAWallByItsHeightAndNotByItsThickness) {
    const DeadEnd end = solve(Course(stored_level("solver/thin-high-wall.ledge"), plain)).dead_end.value_or(DeadEnd{});
    EXPECT_TRUE(end.obstacle == Obstacle::wall && !end.is_sealed);
    EXPECT_EQ(end.short_by, 192);
}

TEST(Solver, RulesOutAWalledInGoalAtOnceAmongManyEnemies) {
    const Solution solution = solve(Course(stored_level("solver/twenty-enemies.ledge"), {}));
    EXPECT_EQ(solution.verdict, Verdict::no_route);
    EXPECT_EQ(solution.dead_end.value_or(DeadEnd{}).obstacle, Obstacle::wall);
    EXPECT_LT(solution.steps, 1'000'000U);
}

TEST(Solver, FindsRoutesThatOnlyOneStateOfManyAlikeLeadsTo) {
    const Tuning fast{.top_speed = 800, .wall_jump = false, .dash = false};
    const Tuning quick_climber{.top_speed = 100,
                               .overspeed_decay = 0,
                               .wall_slide = false,
                               .wall_jump = false,
                               .dash = false,
                               .climb_speed = 600};
    for (const auto& [name, tuning] :
         {std::pair{"spike-tunnel", Tuning{}}, {"fast-tunnel", fast}, {"off-a-ladder", quick_climber}})
        EXPECT_EQ(
            solve(Course(stored_level(join({"solver/", name, ".ledge"})), tuning), {.finds_traps = false}).verdict,
            Verdict::beatable)
            << name;
    EXPECT_NE(solve(Course(stored_level("solver/coin-in-spikes.ledge"), {}), {.budget = 6'000'000}).coins.at(0),
              CoinFate::out_of_reach);
}

TEST(Solver, ClaimsNothingOnceCancelled) {
    const Solution solution = solve(Course(generate_level({1}, {}), {}),
                                    {.on_progress = [](std::uint64_t steps) { return steps < 400'000; }});
    EXPECT_EQ(solution.verdict, Verdict::undecided);
    EXPECT_EQ(solution.doubt, Doubt::cancelled);
    EXPECT_LT(solution.steps, 600'000U);
}

TEST(Solver, StandsOnAGamesOwnSolids) {
    Course course(gap_level(560), plain);
    course.world().solids().add({{600, ground, 160, 32}});
    const Solution solution = solve(course);
    EXPECT_EQ(solution.verdict, Verdict::beatable);
    EXPECT_FALSE(solution.windows.empty());
}

TEST(Solver, DoesNotPassALevelThatWasNotSearchedForTraps) {
    const Solution solution = solve(Course(flat_level(), plain), {.finds_traps = false});
    EXPECT_TRUE(find_shortfalls(solution).doubts);
    EXPECT_FALSE(find_shortfalls(solution, {.allows_doubts = true}).any());
}

TEST(Solver, ListsCoinsThatAreOutOfReachOrInATrap) {
    Level level = small_level({floor_between(0, 400), floor_between(400, 500, 780), floor_between(500, 1200)});
    level.coins = {{200, 480}, {300, 100}, {450, 760}, {800, 580}, {30, 580}};
    const Solution solution = solve(Course(level, plain));
    EXPECT_EQ(solution.verdict, Verdict::beatable);
    using enum CoinFate;
    EXPECT_EQ(solution.coins, (std::vector{in_route, out_of_reach, costs_a_fall, in_route, in_route}));
    EXPECT_TRUE(find_shortfalls(solution, {.coins = Standards::Coins::each_reached}).coins);
}

TEST(Solver, TakesACoinBehindTheStart) {
    EXPECT_EQ(solve(Course(stored_level("solver/coin-behind-start.ledge"), {})).route.claim.coins, 1U);
}

TEST(Solver, ReachesCoinsOnWaysThatExcludeEachOther) {
    Level level = with(flat_level(), Collider{barrier_at(400)}, Collider{barrier_at(600)}, Collider{barrier_at(800)},
                       teleport_to({470, ground}, {16, ground}), teleport_to({670, ground}, {300, ground}),
                       teleport_to({900, ground}, {580, ground}), teleport_to({900, ground}, {780, ground}));
    level.start.x = 150;
    level.coins = {{520, ground - 20}, {720, ground - 20}};
    const Solution solution = solve(Course(level, plain));
    EXPECT_EQ(solution.route.claim.coins, 1U);
    EXPECT_FALSE(find_shortfalls(solution, {.coins = Standards::Coins::each_reached}).coins);
    EXPECT_TRUE(find_shortfalls(solution, {.coins = Standards::Coins::in_one_run}).coins);
}

TEST(Solver, GivesTheSameRunEveryTimeAndItsReplayMatches) {
    const Course course(generate_level({4711}, {}), {});
    const Solution solution = solve(course, {.finds_traps = false});
    EXPECT_EQ(solve(course, {.finds_traps = false}).route.claim, solution.route.claim);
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
            const Solution solution = solve(Course(level, tuning), {.finds_traps = false});
            ASSERT_EQ(solution.verdict, Verdict::beatable);
            EXPECT_EQ(solution.route.claim.coins, level.coins.size());
            EXPECT_GE(solution.windows.at(0).milliseconds(), least_ms);
        }
}

// A full jump from a belt flies over the next foothold, and the first flight up to a step is at a bad moment of a
// patrol.
TEST(Promise, NoWindowIsTightOnlyBecauseOfTheRouteThatWasFoundFirst) {
    for (const std::uint32_t seed : {5U, 46U, 451U}) {
        const Course course(generate_level({seed, Difficulty::easy, Variant::adventure}, {}), plain);
        EXPECT_GE(solve(course, {.finds_traps = false, .least_window_ms = 250}).windows.at(0).milliseconds(), 250)
            << seed;
    }
}

TEST(Promise, ARaceThatOnlyAFineMoveWinsIsFoundAfterALongWay) {
    const Course course(generate_level({312, Difficulty::hard, Variant::adventure}, {}), {});
    EXPECT_EQ(solve(course, {.budget = 40'000'000, .finds_traps = false}).verdict, Verdict::beatable);
}

TEST(Solver, NamesTheNearestKeyOfADoor) {
    const Level level = with(flat_level(), thing_at("key", {1100, ground}, "red"),
                             thing_at("key", {700, ground}, "red"), make_thing("door", barrier_at(500), "red"));
    EXPECT_EQ(solve(Course(level, plain)).dead_end.value_or(DeadEnd{}).opener, 1U);
}

TEST(Promise, EasyAndNormalAdventuresNeedOnlyRunningAndJumping) {
    for (const Difficulty difficulty : {Difficulty::easy, Difficulty::normal}) {
        const Course course(generate_level({183, difficulty, Variant::adventure}, {}), plain);
        const Standards promise{.least_window_ms = promised_window_ms(difficulty),
                                .coins = Standards::Coins::in_one_run,
                                .allows_doubts = true};
        EXPECT_FALSE(
            find_shortfalls(solve(course, {.finds_traps = false, .least_window_ms = promise.least_window_ms}), promise)
                .any());
    }
}

TEST(Promise, HardNeedsBothTheWallJumpAndTheDash) {
    const Level level = generate_level({1, Difficulty::hard}, {});
    EXPECT_EQ(solve(Course(level, {.wall_jump = false})).verdict, Verdict::no_route);
    EXPECT_NE(solve(Course(level, {.dash = false}), {.budget = 10'000'000}).verdict, Verdict::beatable);
}

TEST(Solver, ABreakableWallThatTheHeroCannotBreakIsAWall) {
    const Solution solution = solve(Course(stored_level("solver/breakable-wall.ledge"), plain));
    EXPECT_EQ(solution.verdict, Verdict::no_route);
    EXPECT_EQ(solution.dead_end.value_or(DeadEnd{}).obstacle, Obstacle::wall);
}

} // namespace
} // namespace ledge::test
