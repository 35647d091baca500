// What a game needs for moves of its own: driving the character, pushing a crate, and a world of tiles.
#include "tests/support/printers.hpp"
#include "tests/support/rig.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

TEST(Driving, MovesAtExactlyThatVelocityWithoutGravityWhateverIsHeld) {
    Rig rig({long_floor}, {0, -200});
    const Vec2 start = rig.me.position;
    for (int tick = 0; tick < ticks_per_second; ++tick) {
        drive(rig.me, {30, -60});
        const Events events = rig.tick({.left = true, .down = true, .dash = tick % 2 == 0});
        EXPECT_FALSE(events.dashed);
    }
    EXPECT_LT(length(rig.me.position - start - Vec2{30, -60}), 1e-9);
    EXPECT_EQ(rig.me.velocity, (Vec2{30, -60}));
}

TEST(Driving, LastsOneTickAndHoldsALedgeGrabStill) {
    Rig rig({long_floor}, {0, -200});
    const Vec2 start = rig.me.position;
    drive(rig.me, {});
    rig.tick({});
    EXPECT_EQ(rig.me.position, start);
    rig.tick({});
    EXPECT_GT(rig.me.position.y, start.y);
}

TEST(Driving, IsStoppedByWallsCeilingsAndFloorsAtAnySpeed) {
    Rig rig({long_floor, {.box = {100, -300, 1, 300}, .id = 1}, {.box = {-200, -301, 400, 1}, .id = 2}});
    drive(rig.me, {1e6, 0});
    EXPECT_EQ(rig.tick({}).bumped.id, 1U);
    EXPECT_TRUE(rig.me.grounded());
    drive(rig.me, {0, -1e6});
    EXPECT_EQ(rig.tick({}).bumped.id, 2U);
    drive(rig.me, {0, 1e6});
    EXPECT_TRUE(rig.tick({}).landed);
    EXPECT_EQ(rig.me.position, (Vec2{88, 0}));
}

TEST(Driving, DoesNotSlipRoundACorner) {
    Rig rig({long_floor, {{6, -60, 99, 20}}});
    drive(rig.me, {0, -2400});
    EXPECT_TRUE(rig.tick({}).bumped_head);
    EXPECT_EQ(rig.me.position, (Vec2{0, -8}));
}

TEST(Driving, KeepsAJumpForTheTickAfterIt) {
    Rig rig({long_floor, {{12, -500, 32, 500}}}, {0, -200});
    drive(rig.me, {0, -50});
    EXPECT_FALSE(rig.tick(jump).jumped);
    EXPECT_TRUE(rig.tick(jump).wall_jumped);
}

TEST(Driving, SplashesOnlyIntoWaterAndOutOfIt) {
    Rig rig({{{-100, 0, 200, 100}, Surface::water}}, {0, -20});
    int splashes = 0;
    for (int tick = 0; tick < 200; ++tick) {
        drive(rig.me, {0, 120});
        splashes += rig.tick({}).splashed ? 1 : 0;
    }
    EXPECT_EQ(splashes, 2);
}

struct CrateRig : Rig {
    explicit CrateRig(std::vector<Collider> colliders, double side = 1)
        : Rig(std::move(colliders)), crate{.box = Rect::standing_on({60 * side, 0}, {32, 32})},
          solid(world.solids().add({crate.box})) {}

    /// Returns how far the crate moved.
    double tick_both(Input input) {
        const double before = crate.box.left;
        world.advance();
        push(me, input, tuning, crate, speed);
        Character bystander{.position = {-900, 0}};
        push(bystander, input, tuning, crate, speed);
        step(crate, solid, {}, world);
        tick(input);
        return crate.box.left - before;
    }

    static constexpr double speed = 100;
    Mover crate;
    SolidHandle solid;
};

TEST(Pushing, MovesCrateAndCharacterAtOneSteadySpeedBothWaysAndUpASlope) {
    for (const double side : {-1.0, 1.0}) {
        CrateRig rig({long_floor, slope({150, 0}, {450, -100}, 0)}, side);
        const Input towards = side > 0 ? run_right : run_left;
        while (rig.tick_both(towards) == 0) ASSERT_LT(rig.me.tick, 100U);
        for (int tick = 0; tick < 300; ++tick) {
            ASSERT_NEAR(rig.tick_both(towards), side * CrateRig::speed * tick_seconds, 1e-9) << tick;
            ASSERT_NEAR(rig.me.velocity.x, side * CrateRig::speed, 1e-6) << tick;
        }
        EXPECT_EQ(rig.world.solids().find(rig.solid)->box, rig.crate.box);
        EXPECT_EQ(rig.tick_both({}), 0);
    }
}

TEST(Pushing, IsSteadyAgainstTheWind) {
    CrateRig rig({long_floor});
    rig.me.wind = -40;
    while (rig.tick_both(run_right) == 0) ASSERT_LT(rig.me.tick, 100U);
    for (int tick = 0; tick < 100; ++tick) ASSERT_NEAR(rig.tick_both(run_right), CrateRig::speed * tick_seconds, 1e-9);
}

TEST(Crates, AStackRidesALiftUpAndDown) {
    for (const bool one_way : {true, false}) {
        World world({}, {{.box = {0, 0, 99, 9}, .travel = {50, -200}, .seconds = 1, .rest = 0.1, .one_way = one_way}});
        std::vector<std::pair<Mover, SolidHandle>> stack;
        for (const double top : {-30, -60, -90})
            stack.emplace_back(Mover{{9, top, 30, 30}}, world.solids().add({{9, top, 30, 30}}));
        for (int tick = 0; tick < 400; ++tick) {
            world.advance();
            for (auto& [crate, solid] : stack) ASSERT_FALSE(step(crate, solid, {}, world).crushed);
            const Vec2 lift = world.lifts().front().box_at(world.tick()).position();
            ASSERT_LT(length(stack.back().first.box.position() - lift - Vec2{9, -90}), 1e-6) << tick;
        }
    }
}

TEST(Pushing, EndsAtAWallAndLetsTheCharacterJump) {
    CrateRig rig({long_floor, {{120, -100, 32, 100}}});
    for (int tick = 0; tick < 200; ++tick) rig.tick_both(run_right);
    EXPECT_NEAR(rig.crate.box.right(), 120, 1e-9);
    EXPECT_NEAR(rig.box().right(), rig.crate.box.left, 1e-3);
    rig.tick_both(leap_right);
    EXPECT_EQ(rig.me.mode, Mode::jump);
}

TEST(TuningsMadeInCode, LoseAConflictEvenWhereItsLimitHasMoreDecimalsThanAFile) {
    const double height = 20.0000007;
    EXPECT_EQ(without_conflicts({{.jump_height = height}}).movement.hop_height, height);
}

TEST(Tiles, CoverExactlyTheirCellsWithFewColliders) {
    const std::array kinds{Collider{{0, 0, 16, 8}}, Collider{{0, 0, 16, 8}, Surface::one_way},
                           Collider{{0, 0, 16, 8}, Surface::ladder}, Collider{{4, 4, 8, 4}, Surface::hazard}};
    SeededRandom random(1);
    for (int round = 0; round < 50; ++round) {
        constexpr std::size_t columns = 9;
        std::vector<std::uint16_t> cells(columns * 7);
        for (std::uint16_t& cell : cells)
            cell = static_cast<std::uint16_t>(random.chance(0.7) ? 1 : random.integer(0, 5));
        const World world(colliders_of({cells, columns, {16, 8}, {-32, 8}, kinds}));
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const std::size_t row = index / columns;
            const Rect probe{-32 + 16 * static_cast<double>(index % columns) + 7, 8 + 8 * static_cast<double>(row) + 5,
                             2, 2};
            for (std::size_t kind = 0; kind < kinds.size(); ++kind)
                ASSERT_EQ(overlapping(world, probe, {{kinds[kind].surface}}).size(),
                          cells[index] == kind + 1 ? 1U : 0U);
        }
    }
    const auto count_of = [&](std::uint16_t kind) {
        return colliders_of({std::vector<std::uint16_t>(12, kind), 4, {16, 8}, {}, kinds}).size();
    };
    EXPECT_EQ((std::array{count_of(1), count_of(2), count_of(3), count_of(4)}),
              (std::array<std::size_t, 4>{1, 3, 4, 12}));
}

} // namespace
} // namespace ledge::test
