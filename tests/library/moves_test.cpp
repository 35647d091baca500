#include "tests/support/printers.hpp"
#include "tests/support/rig.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

constexpr Collider pool{{-1000, -400, 2000, 400}, Surface::water};

TEST(AirJump, IsOffByDefaultAndCounted) {
    for (const int allowed : {0, 1, 3}) {
        Rig rig({long_floor}, {0, -5000}, {.air_jumps = allowed});
        int jumps = 0;
        for (int press = 0; press < 6; ++press)
            jumps += rig.count(&Events::air_jumped, jump, 10) + rig.count(&Events::air_jumped, {}, 2);
        EXPECT_EQ(jumps, allowed);
        rig.until_grounded({});
        EXPECT_EQ(rig.me.air_jumps_used, 0);
    }
}

TEST(AirJump, RisesItsHeightEvenFromAFastFall) {
    Rig rig({long_floor}, {0, -5000}, {.air_jumps = 1, .air_jump_height = 70});
    rig.hold({}, 120);
    EXPECT_NEAR(rig.rise(jump), 70, 0.1);
}

TEST(AimedDash, GoesTheSameWayInEachOfEightDirections) {
    for (int x = -1; x <= 1; ++x)
        for (int y = -1; y <= 1; ++y) {
            if (x == 0 && y == 0) continue;
            Rig rig({long_floor}, {0, -2000}, {.dash_directions = 8});
            const Vec2 from = rig.me.position;
            rig.hold({x < 0, x > 0, y < 0, y > 0, false, true}, 18);
            const Vec2 gone = rig.me.position - from;
            EXPECT_NEAR(length(gone), 108, 1e-6);
            EXPECT_TRUE(sign(gone.x) == x && sign(gone.y) == y) << gone;
        }
}

TEST(AimedDash, StaysLevelByDefault) {
    Rig rig({long_floor}, {0, -2000});
    const double height = rig.me.position.y;
    rig.hold({.up = true, .dash = true}, 18);
    EXPECT_EQ(rig.me.position.y, height);
}

TEST(Crouch, PassesUnderALowRoofAndStandsUpOnlyBeyondIt) {
    const std::vector<Collider> roofed{long_floor, {{100, -200, 200, 180}}};
    Rig upright(roofed);
    upright.hold({.right = true, .down = true}, 400);
    EXPECT_EQ(upright.me.position.x, 88);

    Rig rig(roofed, {}, {.crouch = true});
    rig.until({.right = true, .down = true}, [&] { return rig.me.position.x > 150; });
    EXPECT_EQ(rig.me.velocity.x, rig.tuning.crouch_speed);
    rig.until(run_right, [&] { return !rig.me.crouching; });
    EXPECT_NEAR(rig.box().left, 300, 3);
    EXPECT_EQ(rig.box().height, 32);
}

TEST(Swimming, SinksSwimsAndLeapsOut) {
    Rig rig({long_floor, pool}, {0, -200});
    rig.hold({}, 60);
    EXPECT_EQ(rig.me.mode, Mode::swim);
    EXPECT_EQ(rig.me.velocity, (Vec2{0, rig.tuning.sink_speed}));
    rig.hold({.right = true, .up = true}, 60);
    EXPECT_EQ(rig.me.velocity, (Vec2{rig.tuning.swim_speed, -rig.tuning.swim_speed}));
    rig.until(jump, [&] { return rig.me.mode != Mode::swim; });
    EXPECT_NEAR(rig.rise(jump), rig.tuning.jump_height, 1);
}

TEST(Grounds, IceLengthensTheStopAndABeltCarries) {
    const auto stopping_distance = [](double friction, const Tuning& tuning = {}) {
        Rig rig({{.box = long_floor.box, .friction = friction}}, {}, tuning);
        rig.hold(run_right, 400);
        const double from = rig.me.position.x;
        rig.hold({}, 400);
        return rig.me.position.x - from;
    };
    EXPECT_NEAR(stopping_distance(0.1), 10 * stopping_distance(1), 0.5);
    EXPECT_EQ(stopping_distance(0.1, {.ground_friction = false}), stopping_distance(1));

    Rig rig({{.box = long_floor.box, .belt = -60}});
    rig.hold({}, 120);
    EXPECT_NEAR(rig.me.position.x, -60, 1e-6);
    rig.tick(jump);
    EXPECT_EQ(rig.me.velocity.x, -60);
}

TEST(Reach, KnowsEachMove) {
    const Reach plain{Tuning{}};
    EXPECT_NEAR(Reach({.air_jumps = 1}).height(), plain.height() + 92, 1);
    EXPECT_GT(Reach({.air_jumps = 1}).widest_gap(), plain.widest_gap() + 150);
    EXPECT_GT(Reach({.dash_directions = 8}, true).height(), plain.height() + 108);
    EXPECT_EQ(Reach({.crouch = true}).lowest_roof(), 18);
    EXPECT_GT(Reach({}, TakeOff{.belt = 100}).distance(), plain.distance() + 60);
    EXPECT_LT(Reach({}, TakeOff{.friction = 0.05, .run_up = 16}).distance(), plain.distance());
    EXPECT_LT(Reach({}, TakeOff{.from_water = true}).distance(), plain.distance());
}

TEST(Dash, ThatEndsOnALedgeLands) {
    Rig rig({{{60, 0, 400, 64}}}, {0, -0.001}, {.coyote_time = 0});
    EXPECT_EQ(rig.count(&Events::landed, {.right = true, .dash = true}, 40), 1);
}

TEST(Dash, IsHurtByAThinHazardAtAnySpeed) {
    for (int offset = 0; offset < 20; ++offset) {
        Rig rig({long_floor, {{100.0 + offset, -100, 1, 100}, Surface::hazard}}, {}, {.width = 8, .dash_speed = 2400});
        EXPECT_GT(rig.count(&Events::hurt, {.right = true, .dash = true}, 18), 0) << offset;
    }
}

TEST(Ladder, ThroughAHatchCanBeEnteredFromAnywhereOnIt) {
    for (const double x : {-18.0, -9.0, 0.0, 9.0, 18.0}) {
        Rig rig({long_floor, {{-16, -132, 32, 132}, Surface::ladder}, {{-216, -132, 200, 32}}, {{16, -132, 200, 32}}},
                {x, 0});
        rig.hold({.up = true}, 200);
        EXPECT_EQ(rig.me.position.y, -132) << x;
        rig.me.position.x = x;
        rig.hold({.down = true}, 200);
        EXPECT_EQ(rig.me.position.y, 0) << x;
    }
}

TEST(Launch, WorksFromTheGroundAndLocksTheSteering) {
    Rig rig;
    launch(rig.me, {-200, -300}, 0.1);
    rig.hold(run_right, 12);
    EXPECT_TRUE(!rig.me.grounded() && rig.me.velocity.x == -200);
    rig.until_grounded({});
    launch(rig.me, {500, 0});
    rig.tick({});
    EXPECT_TRUE(rig.me.grounded() && rig.me.velocity.x > 400);
}

TEST(Teleport, FindsRoomOrChangesNothing) {
    Rig rig({long_floor, {{200, -300, 300, 300}}});
    const Character before = rig.me;
    EXPECT_FALSE(teleport(rig.me, {350, -100}, rig.tuning, rig.world));
    EXPECT_EQ(rig.me, before);
    EXPECT_TRUE(teleport(rig.me, {195, -100}, rig.tuning, rig.world));
    EXPECT_EQ(rig.me.position, (Vec2{188, -100}));
}

TEST(Tuning, ScaledPlaysTheSameInAnyUnit) {
    for (const double factor : {1.0 / 32, 0.25, 8.0}) {
        const auto scene = [](double by) {
            const Transform t{by};
            return Rig(
                {{t.apply(long_floor.box)}, {t.apply(Rect{300, -150, 40, 150})}, {t.apply(Rect{100, -3, 40, 3})}}, {},
                Tuning{.air_jumps = 1}.scaled(by));
        };
        Rig one = scene(1);
        Rig other = scene(factor);
        for (int tick = 0; tick < 900; ++tick) {
            const Input input{.right = true, .jump = tick > 80 && tick % 50 < 40, .dash = tick % 300 == 299};
            one.tick(input);
            other.tick(input);
            ASSERT_LT(length(other.me.position / factor - one.me.position), 1e-3) << factor << " at tick " << tick;
        }
        EXPECT_GT(one.me.position.x, 400);
    }
}

TEST(Tuning, FromOtherEnginesFiguresGivesTheirParabola) {
    Rig rig({long_floor}, {}, Tuning::from({.gravity = 900, .jump_speed = 300, .run_speed = 120}));
    EXPECT_NEAR(rig.rise(jump), 300.0 * 300 / (2 * 900), 0.05);
    rig.hold(run_right, 200);
    EXPECT_EQ(rig.me.velocity.x, 120);
    EXPECT_FALSE(find_fault(rig.tuning));
}

TEST(Tuning, MadeInCodeIsCheckedAndNeverGivesNaN) {
    EXPECT_FALSE(find_fault(Tuning{}));
    EXPECT_EQ(find_fault(Tuning{.apex_gravity = 0}).value_or(TuningFault{}).key, "apex_gravity");
    for (const Field& field : fields())
        for (const double value : {0.0, -1.0}) {
            if (field.group == FieldGroup::camera) continue;
            Feel feel;
            field.set(feel, value);
            Rig rig({long_floor, {{200, -300, 40, 300}}}, {}, feel.movement);
            for (int tick = 0; tick < 300; ++tick)
                rig.tick({.right = true, .jump = tick % 40 < 20, .dash = tick == 50});
            EXPECT_TRUE(std::isfinite(length(rig.me.position + rig.me.velocity))) << field.key << " = " << value;
        }
}

TEST(AirJump, NeverLeavesARiseSlowerThanItWouldHaveBeen) {
    const Collider spring{{-20, -10, 40, 10}, Surface::spring};
    const Tuning tuning{.air_jumps = 1, .dash_directions = 8};
    for (const bool by_dash : {false, true})
        for (int pressed_at = 1; pressed_at < 60; ++pressed_at)
            for (const int held_for : {1, 5, 200}) {
                Rig plain(by_dash ? std::vector{long_floor} : std::vector{long_floor, spring}, {}, tuning);
                plain.tick({.up = by_dash, .dash = by_dash});
                Rig jumping = plain;
                for (int tick = 0; plain.me.velocity.y < 0; ++tick) {
                    plain.tick({});
                    jumping.tick({.jump = tick >= pressed_at && tick < pressed_at + held_for});
                    ASSERT_LE(jumping.me.position.y, plain.me.position.y + 1e-4) << pressed_at << " " << held_for;
                }
            }
}

TEST(AirJump, OnASlowRiseIsStillHigherWhenHeldThanWhenTapped) {
    const auto height_with = [](int held_for) {
        Rig rig({long_floor}, {}, {.air_jumps = 1, .air_jump_height = 60});
        rig.hold(jump, 8);
        rig.tick({});
        rig.hold(jump, held_for);
        const double so_far = -rig.me.position.y;
        return so_far + rig.rise({});
    };
    EXPECT_GT(height_with(30), height_with(1) + 30);
}

TEST(AirJump, IsNotSpentOnARiseThatIsFasterThanItself) {
    Rig rig({long_floor, {{-20, -10, 40, 10}, Surface::spring}}, {}, {.air_jumps = 1});
    EXPECT_EQ(rig.count(&Events::air_jumped, jump, 2), 0);
    rig.until({}, [&] { return rig.me.velocity.y >= 0; });
    EXPECT_TRUE(rig.tick(jump).air_jumped);
}

TEST(Ladder, InPiecesIsClimbedExactlyAsAWholeOneWhateverTheirOrder) {
    SeededRandom random(1);
    for (int round = 0; round < 200; ++round) {
        const Tuning tuning{.climb_speed = random.range(30, 600)};
        std::vector<Collider> pieces;
        for (int top = -300, height = 0; top < 0; top += height) {
            height = std::min(2 * random.integer(2, 40), -top);
            pieces.insert(pieces.begin() + random.integer(0, static_cast<int>(pieces.size())),
                          Collider{{-16, 1.0 * top, 32, 1.0 * height}, Surface::ladder});
        }
        pieces.push_back(long_floor);
        Rig whole({{{-16, -300, 32, 300}, Surface::ladder}, long_floor}, {0, -300}, tuning);
        Rig split(pieces, {0, -300}, tuning);
        for (const auto& [input, end] : {std::pair{Input{.down = true}, 0.0}, {Input{.up = true}, -300.0}}) {
            for (int tick = 0; tick < 1300; ++tick) {
                whole.tick(input);
                split.tick(input);
                ASSERT_NEAR(split.me.position.y, whole.me.position.y, 1e-9) << round << " at tick " << tick;
            }
            EXPECT_NEAR(split.me.position.y, end, 1e-6);
        }
    }
}

} // namespace
} // namespace ledge::test
