#include "tests/support/printers.hpp"
#include "tests/support/rig.hpp"

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

Collider plank_at(double top) { return {{-100, top, 200, 8}, Surface::one_way}; }

TEST(OneWay, DoesNotCatchABodyThatNeverClearedIt) {
    Rig rig({long_floor, plank_at(-110)});
    rig.hold(jump, 200);
    EXPECT_EQ(rig.me.position.y, 0);
}

TEST(OneWay, IsPassedAtFullHeightAndThenLandedOn) {
    Rig rig({long_floor, plank_at(-41)});
    EXPECT_NEAR(rig.rise(jump), 108, 0.05);
    rig.until_grounded({});
    EXPECT_NEAR(rig.me.position.y, -41, 1e-9);
}

TEST(OneWay, DownAndJumpDropsThroughOnlyTheOneUnderfoot) {
    Rig rig({long_floor, plank_at(-100), plank_at(-80)}, {0, -100});
    EXPECT_TRUE(rig.tick({.down = true, .jump = true}).dropped);
    rig.until_grounded({.down = true, .jump = true});
    EXPECT_NEAR(rig.me.position.y, -80, 1e-9);
    EXPECT_TRUE(Rig().tick({.down = true, .jump = true}).jumped);
}

TEST(OneWay, ObeysItsSwitches) {
    EXPECT_TRUE(Rig({plank_at(0)}, {}, {.drop_through = false}).tick({.down = true, .jump = true}).jumped);
    EXPECT_NEAR(Rig({long_floor, plank_at(-60)}, {}, {.one_ways = false}).rise(jump), 20, 1e-9);
}

/// Up and down at several angles, in pieces of a tile's width.
std::vector<Collider> tiled_hills(Surface surface) {
    std::vector<Collider> pieces{{{-100, 0, 100, 300}}};
    Vec2 pen;
    for (const double rise : {32, 32, 16, 0, -32, -32, 32, -16, 7, -7, -32, 0, 0}) {
        pieces.push_back(slope(pen, pen + Vec2{32, -rise}, 300));
        pieces.back().surface = surface;
        pen += {32, -rise};
    }
    pieces.push_back({{pen.x, 0, 100, 300}});
    return pieces;
}

TEST(Slopes, AreRunBothWaysWithNoHopAndNoSnag) {
    for (const Surface surface : {Surface::solid, Surface::one_way})
        for (const double speed : {300.0, 77.0, 900.0})
            for (const Input way : {run_right, run_left}) {
                Rig rig(tiled_hills(surface), {way.right ? -50.0 : 460.0, 0}, {.step_height = 0, .top_speed = speed});
                double highest = 0;
                while (rig.me.position.x > -60 && rig.me.position.x < 470) {
                    ASSERT_TRUE(rig.tick(way).wall == 0 && rig.me.grounded()) << rig.me.position << " at " << speed;
                    highest = std::min(highest, rig.me.position.y);
                }
                EXPECT_NEAR(highest, -80, 1e-6);
                EXPECT_NEAR(rig.me.position.y, 0, 1e-6);
            }
}

TEST(Slopes, HoldAStandingCharacterStill) {
    Rig rig({slope({-100, 100}, {100, -100}, 200)}, {0, -50});
    rig.until_grounded({});
    const Vec2 place = rig.me.position;
    rig.hold({}, 200);
    EXPECT_NEAR(length(rig.me.position - place), 0, 1e-6);
    EXPECT_EQ(rig.tick({}).floor_slope, -1);
}

TEST(Slopes, SteeperThan45DegreesOrThanTheTuningAreWalls) {
    Rig steep({long_floor, slope({50, 0}, {150, -110}, 0)});
    Rig switched_off({long_floor, slope({50, 0}, {250, -50}, 0)}, {}, {.max_slope = 0});
    for (Rig* rig : {&steep, &switched_off}) {
        rig->hold(run_right, 200);
        EXPECT_NEAR(rig->box().right(), 50, 1e-6);
    }
}

TEST(Slopes, ASteepOneIsSlidDownAndAWedgeCanBeJumpedOutOf) {
    Rig rig({slope({-100, -200}, {0, 0}, 10), slope({0, 0}, {100, -200}, 10)}, {-60, -200});
    EXPECT_LT(rig.until_grounded({}), 200);
    EXPECT_NEAR(rig.me.position.x, 0, 0.01);
    rig.hold({}, 10);
    EXPECT_NEAR(rig.rise(jump), 108, 0.1);
}

TEST(Lifts, ARisingOneWayLiftPicksUpAndHoldsItsRider) {
    const Lift lift{{-50, 40, 100, 8}, {0, -480}, 2};
    for (const bool jumps : {false, true}) {
        Rig rig({long_floor}, {}, {}, {lift});
        ASSERT_LT(rig.until({.jump = jumps}, [&] { return rig.me.lift == 0; }), 120);
        for (int tick = 0; tick < 120; ++tick) {
            rig.tick({.jump = jumps});
            ASSERT_NEAR(rig.me.position.y, lift.box_at(rig.me.tick).top, 1e-6);
        }
    }
}

TEST(Lifts, TheRiderNeitherHopsNorDriftsWhenItTurnsRound) {
    for (const Vec2 travel : {Vec2{0, 200}, Vec2{200, 0}, Vec2{-200, -200}})
        for (const bool one_way : {true, false}) {
            const Lift lift{{-50, 0, 100, 16}, travel, 1, 0, 0, one_way};
            Rig rig({}, {}, {}, {lift});
            rig.until_grounded({});
            const Vec2 seat = rig.me.position - lift.box_at(rig.me.tick).position();
            for (int tick = 0; tick < 60 * ticks_per_second; ++tick)
                ASSERT_TRUE(!rig.tick({}).landed && rig.me.grounded());
            EXPECT_NEAR(length(rig.me.position - lift.box_at(rig.me.tick).position() - seat), 0, 1e-6);
        }
}

TEST(Lifts, ASolidOnePushesAnIdleCharacter) {
    const Lift block{{-150, -60, 100, 120}, {480, 0}, 4, 0, 0, false};
    Rig rig({}, {}, {.fall_speed = 0}, {block});
    for (int tick = 0; tick < 400; ++tick) {
        rig.tick({});
        ASSERT_FALSE(aabb_overlaps(rig.box(), block.box_at(rig.me.tick)));
    }
    EXPECT_NEAR(rig.box().left, block.box_at(rig.me.tick).right(), 1e-6);
}

TEST(Lifts, CrushingIsReportedOnceWithNoTeleport) {
    const Lift lift{{-50, 0, 100, 16}, {0, -20}, 1, 0, 0, false};
    Rig rig({{{-100, -60, 200, 20}}}, {}, {}, {lift});
    int crushes = 0;
    for (int tick = 1; tick < 240; ++tick) {
        crushes += rig.tick({}).crushed ? 1 : 0;
        ASSERT_EQ(rig.me.mode == Mode::crushed, lift.box_at(rig.me.tick).top < -8 - 1e-6) << tick;
        ASSERT_LE(length(rig.me.position), 8 + 1e-6);
    }
    EXPECT_EQ(crushes, 1);
}

TEST(Lifts, ACorridorOfExactlyTheBodysHeightDoesNotCrush) {
    Rig rig({long_floor, {{50, -64, 200, 32}}});
    EXPECT_EQ(rig.count(&Events::crushed, run_right, 200), 0);
    EXPECT_GT(rig.me.position.x, 300);
}

TEST(Lifts, LendTheirSpeedToAJumpEvenJustAfterStopping) {
    const auto height_after = [](int ticks, bool boost) {
        Rig rig({}, {}, {.lift_boost = boost}, {{{-50, 0, 100, 16}, {0, -200}, 1, 5, 5}});
        rig.hold({}, ticks);
        return rig.rise(jump);
    };
    EXPECT_GT(height_after(60, true), 170);
    EXPECT_GT(height_after(120 + 15, true), 170);
    EXPECT_NEAR(height_after(120 + 25, true), 108, 0.05);
    EXPECT_NEAR(height_after(120 + 15, false), 108, 0.05);
}

TEST(Lifts, AStandingJumpLandsOnTheSameSpotOfASidewaysLift) {
    const Lift lift{{-50, 0, 100, 16}, {800, 0}, 4};
    Rig rig({}, {}, {}, {lift});
    rig.hold({}, 10);
    const double seat = rig.me.position.x - lift.box_at(rig.me.tick).left;
    rig.hold(jump, 150);
    EXPECT_EQ(rig.me.lift, 0);
    EXPECT_NEAR(rig.me.position.x - lift.box_at(rig.me.tick).left, seat, 2);
}

TEST(Lifts, WithCarryingOffOneSlidesAwayUnderItsRider) {
    Rig rig({}, {}, {.lift_carry = false}, {{{-50, 0, 100, 16}, {800, 0}, 4}});
    rig.hold({}, 100);
    EXPECT_EQ(rig.me.position.x, 0);
    EXPECT_FALSE(rig.me.grounded());
}

TEST(Springs, ThrowToTheirHeightAndRefillTheDash) {
    const std::vector<Collider> scene{long_floor, {{-20, -14, 40, 14}, Surface::spring}};
    Rig rig(scene, {0, -100});
    rig.me.dash_ready = false;
    rig.until({}, [&] { return rig.me.velocity.y < 0; });
    EXPECT_TRUE(rig.me.dash_ready);
    EXPECT_NEAR(rig.rise({}), 260, 0.1);
    EXPECT_EQ(Rig(scene, {0, -100}, {.springs = false}).count(&Events::sprung, {}, 200), 0);
}

TEST(Hazards, HurtOnlyWhileOverlapped) {
    const std::vector<Collider> scene{long_floor, {{12, -12, 32, 12}, Surface::hazard}};
    Rig rig(scene);
    EXPECT_FALSE(rig.tick({}).hurt);
    EXPECT_TRUE(rig.tick(run_right).hurt);
    EXPECT_EQ(Rig(scene, {}, {.hazards = false}).count(&Events::hurt, run_right, 60), 0);
}

const std::vector<Collider> ladder_scene{long_floor, {{-14, -200, 28, 200}, Surface::ladder}};

TEST(Ladders, AreClimbedToTheirTopStoodOnAndClimbedDown) {
    Rig rig(ladder_scene);
    EXPECT_TRUE(at_ladder(rig.me, rig.tuning, rig.world));
    rig.hold({.up = true}, 60);
    rig.hold({}, 60);
    EXPECT_NEAR(rig.me.position.y, -85, 1e-6);
    rig.hold({.up = true}, 200);
    EXPECT_TRUE(rig.me.grounded());
    EXPECT_NEAR(rig.me.position.y, -200, 1e-6);
    EXPECT_FALSE(at_ladder(rig.me, rig.tuning, rig.world));
    rig.hold({.down = true}, 200);
    EXPECT_TRUE(rig.me.grounded());
    EXPECT_NEAR(rig.me.position.y, 0, 1e-6);
}

TEST(Ladders, EndOnAPlankUnderThem) {
    Rig rig({plank_at(0), ladder_scene[1]}, {0, -200});
    rig.hold({.down = true}, 400);
    EXPECT_NEAR(rig.me.position.y, 0, 1e-6);
}

TEST(Ladders, CanBeJumpedOffOrSwitchedOff) {
    Rig rig(ladder_scene);
    rig.hold({.up = true}, 30);
    EXPECT_NEAR(rig.rise(jump), 108, 0.05);
    Rig off(ladder_scene, {}, {.ladders = false});
    off.hold({.up = true}, 30);
    EXPECT_EQ(off.me.position.y, 0);
}

} // namespace
} // namespace ledge::test
