#include "src/solver/solver.hpp"
#include "tests/solver/bound_checks.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/tiled_levels.hpp"

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

using solver::Precision;

TEST(Bound, HoldsRandomPlayWithEveryThingAndAnyTuning) {
    for (std::uint32_t seed = 1; seed <= 12; ++seed) {
        SeededRandom random(seed);
        const Tuning tuning = seed % 2 == 0 ? any_tuning(random, 0.2) : varied_tuning(random);
        const Course course(random_level(random, 13), tuning);
        const ledge::Run start = start_run(course);
        EXPECT_TRUE(Fences(course, start, Precision::coarse).hold_random_play(start, random, 10'000)) << seed;
    }
}

TEST(Bound, ThatIsTwoPercentTooTightIsCaught) {
    const Course course(with(flat_level(), Collider{{400, ground - 12, 150, 12}, Surface::hazard}), plain);
    const ledge::Run start = start_run(course);
    SeededRandom random(1);
    EXPECT_TRUE(Fences(course, start, Precision::fine).hold_random_play(start, random, 20'000));
    EXPECT_FALSE(Fences(course, start, Precision::fine, 0.98).hold_random_play(start, random, 20'000));
    EXPECT_FALSE(solver::solve(course, {}, {.watches_steps = true}).error);
    EXPECT_TRUE(solver::solve(course, {}, {.watches_steps = true, .strength = 0.98}).error);
}

TEST(Bound, HoldsADashThatASpringEnds) {
    const Level level = with(flat_level(), Collider{{400, ground - 14, 32, 14}, Surface::spring},
                             Collider{{440, ground - 12, 700, 12}, Surface::hazard});
    const Course course(level, {.wall_slide = false, .wall_jump = false});
    ledge::Run run = start_run(course);
    const Fences fences(course, run, Precision::fine);
    // The second dash comes at the top of the throw.
    for (int tick = 0, sprung_at = -99; run.falls == 0; ++tick) {
        const RunEvents events =
            step(run, {.right = true, .dash = (sprung_at < 0 && run.hero.position.x > 360) || tick == sprung_at + 70},
                 course);
        if (events.hero.sprung) sprung_at = tick;
        ASSERT_TRUE(fences.hold(run, events)) << tick;
    }
}

/// The widest gap of a family of jumps that each begin at the best moment: after a dash along the ground, at the end of
/// the coyote time, and with an air jump or a dash on any tick. With a wall jump, it is enough to get to the far wall.
double widest_gap(const Tuning& tuning) {
    const double deepest = flat_level().bounds.bottom() - ground + tuning.height;
    const World ledge_only({Collider{{-1000, 0, 1000, 32}}});
    double furthest = 0;
    for (int half_units = -280; half_units < -200; ++half_units)
        for (int aid_tick = 40; aid_tick < (tuning.dash || tuning.air_jumps > 0 ? 150 : 41); ++aid_tick) {
            Character hero{.position = {half_units / 2.0, 0}, .velocity = {tuning.top_speed, 0}, .mode = Mode::ground};
            for (int flown = -1; hero.position.y < deepest;) {
                if (flown >= 0 || (!hero.grounded() && hero.mode != Mode::dash && hero.coyote_ticks <= 1)) ++flown;
                const bool lets_go = tuning.air_jumps > 0 && flown == aid_tick - 1;
                step(hero, {.right = true, .jump = flown >= 0 && !lets_go, .dash = hero.tick == 0 || flown == aid_tick},
                     tuning, ledge_only);
                // It moves sideways before it falls, and a dash steps up onto a ledge.
                const double depth = hero.mode == Mode::dash ? tuning.corner_correction
                                                             : std::max(hero.velocity.y, 0.0) * tick_seconds * 0.9;
                if (hero.position.y <= depth) furthest = std::max(furthest, hero.position.x);
                if (tuning.wall_jump && hero.position.y < deepest)
                    furthest = std::max(furthest, hero.position.x + tuning.wall_reach);
            }
        }
    return furthest + tuning.width / 2;
}

TEST(Bound, RulesOutAGapThatIsFivePercentTooWide) {
    const Tuning dashing{.wall_slide = false, .wall_jump = false};
    Tuning air_jumping = plain;
    air_jumping.air_jumps = 1;
    for (const Tuning& tuning : {plain, dashing, air_jumping, Tuning{.dash = false}, Tuning{}}) {
        const double widest = widest_gap(tuning);
        const Course possible(gap_level(std::floor(widest) - 1), tuning);
        EXPECT_TRUE(Fences(possible, start_run(possible), Precision::fine).hold_goal()) << widest;
        EXPECT_EQ(solve(Course(gap_level(1.05 * widest), tuning)).verdict, Verdict::no_route) << widest;
    }
}

// Within a tick, the hero can pass the level's side by the length of one move.
TEST(Bound, ClosesASlitAtTheLevelsSideThatOneMoveCannotPass) {
    const Collider roof{{0, 300, 1184, 32}};
    Level level = with(flat_level(), roof);
    level.start.y = 300;
    EXPECT_EQ(solve(Course(level, {})).verdict, Verdict::no_route);

    level.colliders.back().box.width = 1178;
    const Course course(level, {});
    EXPECT_TRUE(Fences(course, start_run(course), Precision::coarse).hold_goal());
    EXPECT_EQ(solve(course).verdict, Verdict::beatable);
}

TEST(Bound, HoldsWhatAHeroMeetsJustPastTheLevelsSide) {
    Level level = with(flat_level(), Collider{{1200, ground - 80, 100, 8}, Surface::one_way});
    level.goals = {{1170, ground - 232, 30, 32}};
    const Course course(level, plain);
    ledge::Run run = start_run(course);
    const Fences fences(course, run, Precision::coarse);
    while (!run.finished && run.ticks() < 10 * ticks_per_second) {
        const bool jumps = run.hero.position.x == 1188 && run.hero.grounded() != run.hero.jump_held;
        const RunEvents events = step(run, {.right = true, .jump = jumps}, course);
        ASSERT_TRUE(fences.hold(run, events)) << run.ticks();
    }
    EXPECT_TRUE(run.finished);
}

TEST(Bound, HoldsAGoalInTheFloorOfASnugTunnel) {
    Level level = small_level({floor_between(0, 1140), {{1000, 0, 200, ground - plain.height}}});
    level.goals = {{1145, ground, 55, 32}};
    const Course course(level, plain);
    EXPECT_TRUE(Fences(course, start_run(course), Precision::fine).hold_goal());
    EXPECT_EQ(solve(course).verdict, Verdict::beatable);
}

TEST(Bound, LeadsDownALadderThroughAFloorThatCannotBeDroppedThrough) {
    Tuning tuning = plain;
    tuning.drop_through = false;
    const Level sealed = small_level({{{0, ground, 1200, 8}, Surface::one_way}, {{0, 760, 1200, 40}}}, 760);
    EXPECT_EQ(solve(Course(sealed, tuning)).verdict, Verdict::no_route);
    const Collider ladder{{600, ground, 28, 160}, Surface::ladder};
    const Course course(with(sealed, ladder), tuning);
    EXPECT_TRUE(Fences(course, start_run(course), Precision::fine).hold_goal());
}

TEST(Bound, ClimbsAChimneyThatIsExactlyAsWideAsTheHero) {
    const Tuning tuning{.width = 32, .dash = false};
    Level level = with(flat_level(), Collider{{0, 100, 608, ground - 164}}, Collider{{640, 100, 560, ground - 100}});
    level.goals = {{608, 100, 32, 32}};
    const Course course(level, tuning);
    EXPECT_TRUE(Fences(course, start_run(course), Precision::fine).hold_goal());
    EXPECT_EQ(solve(course, {.finds_traps = false}).verdict, Verdict::beatable);
}

// The speed that a belt lends to a hop becomes the hero's own on plain ground, and the next belt adds to it.
TEST(Bound, HoldsAHeroWhoHopsFromBeltToGroundAndOn) {
    Tuning tuning = plain;
    tuning.air_control = 0.1;
    SeededRandom random(1);
    double fastest = 0;
    for (int trial = 0; trial < 200; ++trial) {
        Level level{.bounds = {0, 0, 9000, 640}, .start = {20, 400}, .goals = {{8900, 0, 32, 32}}};
        Rect strip{0, 400, 100, 32};
        for (int belts = random.integer(1, 8); belts > 0; --belts) {
            level.colliders.push_back({strip});
            strip = {strip.right(), 400, random.range(30, 300), 32};
            level.things.push_back(numbered(make_thing("conveyor", strip), 300));
            strip = {strip.right(), 400, random.range(30, 300), 32};
        }
        const Course course(level, tuning);
        const solver::Limits limits(course, tuning, solver::carriers_of(course), 1);
        for (auto run = start_run(course); run.falls == 0 && run.ticks() < 60 * ticks_per_second;) {
            step(run, {.right = true, .jump = run.hero.grounded() && !run.hero.jump_held}, course);
            if (!run.hero.grounded()) continue;
            ASSERT_LE(run.hero.velocity.x, limits.fastest_take_off) << trial;
            fastest = std::max(fastest, run.hero.velocity.x);
        }
    }
    EXPECT_GT(fastest, 3 * tuning.top_speed);
}

} // namespace
} // namespace ledge::test
