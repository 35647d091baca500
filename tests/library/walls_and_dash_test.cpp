#include "tests/support/rig.hpp"

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

constexpr Collider tall_wall{{12, -2000, 64, 6000}};
constexpr Input dash{.dash = true};

TEST(WallSlide, SlowsAFallAndTiresOverTime) {
    Rig rig({tall_wall});
    rig.hold(run_right, 30);
    EXPECT_EQ(rig.me.mode, Mode::wall_slide);
    EXPECT_LT(rig.me.velocity.y, 80);
    rig.hold(run_right, 200);
    EXPECT_EQ(rig.me.velocity.y, 620);
}

TEST(WallSlide, NeedsAPushIntoTheWallAndItsSwitch) {
    Rig idle({tall_wall});
    Rig switched_off({tall_wall}, {}, {.wall_slide = false});
    idle.hold({}, 30);
    switched_off.hold(run_right, 30);
    EXPECT_GT(idle.me.velocity.y, 400);
    EXPECT_EQ(switched_off.me.velocity.y, idle.me.velocity.y);
}

TEST(WallSlide, DoesNotSnagOnTheSeamsOfATiledWall) {
    std::vector<Collider> tiles;
    for (int i = -2; i < 200; ++i) tiles.push_back({{12, i * 32.0, 32, 32}});
    Rig rig(tiles);
    EXPECT_EQ(rig.count(&Events::landed, run_right, 1000), 0);
}

TEST(WallJump, WorksWithinReachAndLocksTheSteering) {
    Rig rig({tall_wall}, {-9, 0});
    ASSERT_TRUE(rig.tick(leap_right).wall_jumped);
    rig.hold(leap_right, 18);
    EXPECT_EQ(rig.me.velocity.x, -390);
    rig.tick(leap_right);
    EXPECT_GT(rig.me.velocity.x, -390);
    EXPECT_FALSE(Rig({tall_wall}, {-9.1, 0}).tick(jump).jumped);
}

TEST(WallJump, RisesByItsOwnHeight) { EXPECT_NEAR(Rig({tall_wall}).rise(jump), 84, 2); }

TEST(WallJump, SwitchedOffAWallNeverRefillsTheJump) {
    Rig rig({long_floor, tall_wall}, {}, {.wall_jump = false});
    for (int tick = 0; tick < 2400; ++tick) {
        rig.tick({.right = true, .jump = tick % 10 < 9});
        ASSERT_GE(rig.me.position.y, -108.01);
    }
}

TEST(Dash, IsLevelAndFastAndLeavesAtItsExitSpeed) {
    Rig rig({}, {});
    const Vec2 start = rig.me.position;
    EXPECT_EQ(rig.count(&Events::dashed, dash, 18), 1);
    EXPECT_NEAR(rig.me.position.x - start.x, 108, 1e-9);
    EXPECT_EQ(rig.me.position.y, start.y);
    EXPECT_EQ(rig.me.velocity.x, 480);
    EXPECT_EQ(rig.me.mode, Mode::air);
}

TEST(Dash, GoesTheWayThatIsHeld) {
    Rig rig;
    rig.tick({.left = true, .dash = true});
    EXPECT_EQ(rig.me.velocity.x, -720);
}

int dashes_while_mashing(Rig& rig, int ticks) {
    int dashes = 0;
    for (int tick = 0; tick < ticks; ++tick) dashes += rig.tick({.dash = tick % 2 == 0}).dashed ? 1 : 0;
    return dashes;
}

TEST(Dash, IsRefilledByLandingAndWaitsForItsCooldown) {
    Rig rig({long_floor}, {0, -1000});
    EXPECT_EQ(dashes_while_mashing(rig, 150), 1);
    rig.until_grounded({});
    EXPECT_EQ(dashes_while_mashing(rig, 120), 3);
}

TEST(Dash, CanBeUnlimitedOrOff) {
    Rig unlimited({}, {}, {.dash_unlimited = true});
    Rig off({}, {}, {.dash = false});
    EXPECT_EQ(dashes_while_mashing(unlimited, 120), 3);
    EXPECT_EQ(dashes_while_mashing(off, 120), 0);
}

TEST(Dash, StopsFlushAtAThinWall) {
    Rig rig({long_floor, {{100, -500, 1, 500}}}, {}, {.dash_speed = 600'000});
    EXPECT_EQ(rig.tick(dash).wall, 1);
    EXPECT_EQ(rig.box().right(), 100);
}

TEST(Dash, SlipsOverAndUnderCornersThatItClips) {
    for (const Rect& corner : {Rect{50, -8, 200, 100}, Rect{50, -124, 200, 100}}) {
        Rig rig({{corner}});
        rig.hold(dash, 18);
        EXPECT_GT(rig.me.position.x, 100);
    }
}

TEST(Dash, AJumpOutOfOneOnTheGroundKeepsTheExitSpeed) {
    Rig rig;
    rig.hold(dash, 5);
    EXPECT_TRUE(rig.tick(leap_right).jumped);
    EXPECT_NEAR(rig.me.velocity.x, 480, 10);
}

} // namespace
} // namespace ledge::test
