#include "tests/support/printers.hpp"
#include "tests/support/rig.hpp"

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

constexpr Collider ledge_top{{-1000, 0, 1000, 12}};

TEST(Running, AcceleratesAt3600ToExactly300) {
    Rig rig;
    rig.hold(run_right, 5);
    EXPECT_NEAR(rig.me.velocity.x, 150, 1e-9);
    rig.hold(run_right, 6);
    EXPECT_EQ(rig.me.velocity.x, 300);
}

TEST(Running, NoDirectionOrBothBrakeAt7200ToExactlyZero) {
    for (const Input input : {Input{}, Input{.left = true, .right = true}}) {
        Rig rig;
        rig.hold(run_right, 30);
        rig.hold(input, 2);
        EXPECT_NEAR(rig.me.velocity.x, 180, 1e-9);
        rig.hold(input, 4);
        EXPECT_EQ(rig.me.velocity.x, 0);
    }
}

TEST(Running, TheOppositeDirectionBrakesToZeroAndThenAccelerates) {
    Rig rig;
    rig.hold(run_right, 3);
    rig.hold(run_left, 2);
    EXPECT_EQ(rig.me.velocity.x, 0);
    rig.tick(run_left);
    EXPECT_NEAR(rig.me.velocity.x, -30, 1e-9);
}

TEST(Running, AirControlIsWeaker) {
    Rig rig({}, {});
    rig.hold(run_right, 5);
    EXPECT_NEAR(rig.me.velocity.x, 150 * 0.65, 1e-9);
}

TEST(Running, SpeedAboveTheTopDecaysAndIsNeverCut) {
    Rig rig;
    rig.me.velocity.x = 600;
    rig.hold(run_right, 12);
    EXPECT_NEAR(rig.me.velocity.x, 480, 1e-9);
    rig.hold(run_right, 60);
    EXPECT_EQ(rig.me.velocity.x, 300);
}

TEST(Running, NeverSnagsOnTilesAtAnyScaleOrDistance) {
    for (const double origin : {0.0, 57'000.0, 2'800'000.0})
        for (const double tile : {32.0, 1.0, 0.1})
            for (const Input way : {run_right, run_left}) {
                const double k = tile / 32;
                std::vector<Collider> tiles;
                for (int i = -200; i < 200; ++i) tiles.push_back({{origin + i * tile, 0, tile, tile}});
                Rig rig(tiles, {origin, 0},
                        {.width = 24 * k,
                         .height = 32 * k,
                         .step_height = 0,
                         .top_speed = 300 * k,
                         .acceleration = 3600 * k});
                rig.hold(way, 12);
                for (int tick = 0; tick < 2000; ++tick)
                    ASSERT_TRUE(rig.tick(way).wall == 0 && rig.me.grounded()) << origin << " " << tile;
                EXPECT_NEAR(rig.me.position.x - origin, way.direction() * 5017.5 * k, 1e-5);
            }
}

TEST(Running, StepsOverASmallBumpButNotALargeOne) {
    Rig rig({long_floor, {{50, -4, 50, 4}}, {{200, -9, 50, 9}}});
    rig.hold(run_right, 120);
    EXPECT_EQ(rig.box().right(), 200);
}

TEST(Jumping, TheRealJumpMatchesItsTuning) {
    for (const Tuning& tuning :
         {Tuning{}, Tuning{.jump_height = 200, .time_to_apex = 0.6, .apex_gravity = 0.2, .apex_band = 0.4},
          Tuning{.jump_height = 40, .time_to_apex = 0.2, .apex_gravity = 1}}) {
        Rig rig({long_floor}, {}, tuning);
        EXPECT_NEAR(rig.rise(jump), tuning.jump_height, 0.05);
        EXPECT_NEAR((rig.me.tick - 1) * tick_seconds, tuning.time_to_apex, 1.01 * tick_seconds);
        EXPECT_NEAR(Reach(tuning).height(), tuning.jump_height, 0.05);
    }
}

TEST(Jumping, ATapIsAHopAndALongerPressGoesHigher) {
    double last = 0;
    for (const int ticks : {1, 8, 16, 30}) {
        Rig rig;
        rig.hold(jump, ticks);
        rig.rise({});
        EXPECT_GT(-rig.me.position.y, last + 10);
        last = -rig.me.position.y;
        EXPECT_TRUE(ticks > 1 || std::abs(last - rig.tuning.hop_height) < 6) << last;
    }
}

TEST(Jumping, HoldingTheButtonJumpsOnce) { EXPECT_EQ(Rig().count(&Events::jumped, jump, 500), 1); }

TEST(Jumping, GravityIsLighterAtTheApex) {
    Rig rig;
    rig.rise(jump);
    const double before = rig.me.velocity.y;
    rig.tick(jump);
    EXPECT_NEAR((rig.me.velocity.y - before) / tick_seconds, rig.tuning.gravity() / 2, 1e-6);
}

TEST(Jumping, CoyoteTimeLastsATenthOfASecond) {
    for (const int late : {0, 11, 12}) {
        Rig rig({ledge_top}, {-20, 0});
        rig.until_airborne(run_right);
        rig.hold(run_right, late);
        const Events events = rig.tick(leap_right);
        EXPECT_EQ(events.jumped, late < 12);
        EXPECT_EQ(events.used_coyote, late < 12);
    }
}

TEST(Jumping, ThereIsNoJumpInMidAir) {
    Rig without_coyote({ledge_top}, {-20, 0}, {.coyote_time = 0, .wall_jump = false});
    without_coyote.until_airborne(run_right);
    without_coyote.hold(run_right, 2);
    EXPECT_EQ(without_coyote.count(&Events::jumped, leap_right, 30), 0);

    Rig twice({ledge_top}, {-20, 0});
    twice.until_airborne(run_right);
    ASSERT_TRUE(twice.tick(leap_right).jumped);
    twice.hold(run_right, 5);
    EXPECT_EQ(twice.count(&Events::jumped, leap_right, 30), 0);
}

TEST(Jumping, APressUpToATenthOfASecondBeforeLandingFiresOnLanding) {
    const int fall = Rig({long_floor}, {0, -300}).until_grounded({});
    for (const int early : {1, 12, 13}) {
        Rig rig({long_floor}, {0, -300});
        rig.hold({}, fall - early);
        EXPECT_EQ(rig.count(&Events::used_buffer, jump, early + 1), early <= 12 ? 1 : 0) << early;
    }
}

TEST(Jumping, SlipsRoundACeilingCornerButNotAWholeCeiling) {
    Rig clipped({long_floor, {{-100, -80, 96, 16}}});
    EXPECT_NEAR(clipped.rise(jump), 108, 0.05);
    EXPECT_NEAR(clipped.box().left, -4, 1e-6);

    Rig under({long_floor, {{-100, -80, 100, 16}}});
    EXPECT_NEAR(under.rise(jump), 32, 1e-9);
    EXPECT_NEAR(Rig({long_floor, {{-100, -80, 96, 16}}}, {}, {.corner_correction = 0}).rise(jump), 32, 1e-9);
}

TEST(Falling, IsCappedAndDownRaisesTheCap) {
    for (const bool enabled : {true, false}) {
        Rig rig({}, {}, {.fast_fall = enabled});
        rig.hold({}, 120);
        EXPECT_EQ(rig.me.velocity.y, 620);
        rig.hold({.down = true}, 60);
        EXPECT_EQ(rig.me.velocity.y, enabled ? 860 : 620);
    }
}

TEST(Falling, ContactOfZeroWidthIsNoFloor) { EXPECT_FALSE(Rig({ledge_top}, {12, 0}).me.grounded()); }

TEST(Falling, ACharacterInsideASolidIsPushedOutTheShortWay) {
    const Rig rig({long_floor, {{10, -320, 320, 320}}});
    EXPECT_EQ(rig.me.position, (Vec2{-2, 0}));
}

TEST(Reach, TheWidestGapIsTheWidestThatCanBeJumped) {
    const auto clears = [](double gap) {
        Rig rig({ledge_top, {{gap, 0, 500, 12}, Surface::one_way}}, {-500, 0});
        rig.until_airborne(run_right);
        rig.hold(run_right, 11);
        return rig.until_grounded(leap_right) < 200;
    };
    // A late take-off starts a little below the edge, which the figure leaves out.
    EXPECT_TRUE(clears(Reach({}).widest_gap() - 10));
    EXPECT_FALSE(clears(Reach({}).widest_gap() + 3));
    EXPECT_EQ(Reach({}).widest_gap(109), 0);
}

} // namespace
} // namespace ledge::test
