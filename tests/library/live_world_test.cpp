#include "tests/support/printers.hpp"
#include "tests/support/rig.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

TEST(World, OfOneColliderCanBeWrittenInBraces) {
    EXPECT_EQ(World({{{0, 560, 800, 80}}}).colliders().at(0).box.width, 800);
}

TEST(World, MoveLeavesABoxInASlopesEmptyCornerAlone) {
    const World world({slope({0, 100}, {200, 0}, 100)});
    EXPECT_EQ(world.move({60, 20, 4, 4}, {1, 0}).rect, (Rect{61, 20, 4, 4}));
    const MoveResult dropped = world.move({60, 20, 4, 4}, {0, 48.5});
    EXPECT_TRUE(dropped.hits.size() == 1 && dropped.hits[0].normal.y < 0 && !world.overlaps(dropped.rect));
}

TEST(World, ARiderCanBeSteppedWithoutTheirLift) {
    Rig rig({}, {}, {}, {{{-50, 0, 100, 10}, {100, 0}}});
    rig.hold({}, 10);
    ASSERT_EQ(rig.me.lift, 0);
    step(rig.me, {}, rig.tuning, World());
    EXPECT_FALSE(rig.me.grounded());
}

TEST(World, ItsClockIsSharedByAllItsCharacters) {
    World world({}, {{{-50, 0, 100, 10}, {100, 0}}});
    Character early;
    Character late;
    for (int tick = 0; tick < 100; ++tick) {
        world.advance();
        step(early, {}, {}, world);
        if (tick == 50) late.position = early.position;
        if (tick > 50) step(late, {}, {}, world);
    }
    EXPECT_EQ(late.tick, 100U);
    EXPECT_NEAR(late.position.x, early.position.x, 0.5);
}

TEST(World, ACopyOfARiderCanBeRewoundAfterTheClockHasAdvanced) {
    World world({}, {{.box = {200, 560, 96, 14}, .travel = {300, 0}, .seconds = 2}});
    Character hero{.position = {250, 560}};
    const auto wait = [&](int ticks) {
        for (; ticks > 0; --ticks) {
            world.advance();
            step(hero, {}, {}, world);
        }
        return hero;
    };
    const Character saved = wait(30);
    const Character first = wait(120);
    hero = saved;
    EXPECT_EQ(wait(120), first);

    hero = saved;
    world.set_tick(saved.tick);
    EXPECT_EQ(wait(120), first);
    EXPECT_TRUE(cast_ray(world, hero.position - Vec2{0, 1}, {0, 2}, {.surfaces = {Surface::one_way}}));
}

TEST(World, ASolidDoesNotRepeatItsMoveWhenTheClockComesRoundAgain) {
    World world;
    const SolidHandle raft = world.solids().add({{-50, 0, 100, 10}});
    world.advance();
    world.solids().move_to(raft, {-40, 0});
    world.set_tick(0);
    world.advance();
    EXPECT_EQ(world.solids().motion(raft.slot), Vec2{});
}

TEST(World, ACharacterThatSleptCanRejoinItsClock) {
    World world({long_floor});
    Character sleeper{.tick = 3};
    world.set_tick(500);
    step_at(world.tick(), sleeper, {}, {}, world);
    EXPECT_EQ(sleeper.tick, 500U);
}

TEST(Events, NameWhatWasStoodOnBumpedAndHurtBy) {
    Rig rig({{.box = long_floor.box, .id = 1},
             {.box = {50, -100, 20, 100}, .id = 2},
             {.box = {-70, -12, 20, 12}, .surface = Surface::hazard, .id = 3},
             {.box = {-20, -80, 80, 10}, .id = 4}});
    const auto first = [&](Input input, Touch Events::* which) {
        Touch touch;
        for (int tick = 0; tick < 200 && !touch; ++tick) touch = rig.tick(input).*which;
        return std::pair{touch.id, touch.normal};
    };
    EXPECT_EQ(first({}, &Events::stood_on), std::pair(1U, Vec2{0, -1}));
    EXPECT_EQ(first(jump, &Events::bumped), std::pair(4U, Vec2{0, 1}));
    EXPECT_EQ(first(run_right, &Events::bumped), std::pair(2U, Vec2{-1, 0}));
    EXPECT_EQ(first(run_left, &Events::hurt_by), std::pair(3U, Vec2{1, 0}));
}

TEST(Solids, AreAddedSwitchedAndRemoved) {
    Rig rig;
    auto& solids = rig.world.solids();
    const SolidHandle door = solids.add({{50, -100, 20, 100}});
    rig.hold(run_right, 60);
    EXPECT_EQ(rig.me.position.x, 38);
    solids.set_enabled(door, false);
    rig.hold(run_right, 60);
    solids.set_enabled(door, true);
    rig.hold(run_left, 120);
    EXPECT_EQ(rig.me.position.x, 82);
    EXPECT_TRUE(solids.remove(door));
    const SolidHandle other = solids.add({{500, -100, 20, 100}});
    EXPECT_FALSE(solids.remove(door) || solids.move_to(door, {}) || solids.find(door) != nullptr);
    EXPECT_EQ(solids.find(other)->box.left, 500);
}

TEST(Solids, CarryPushAndCrushAsLiftsDo) {
    const auto drive = [](Rig& rig, const Rect& box, Vec2 each_tick, int ticks) {
        const SolidHandle solid = rig.world.solids().add({box});
        int crushes = 0;
        for (int tick = 1; tick <= ticks; ++tick) {
            rig.world.advance();
            rig.world.solids().move_to(solid, box.position() + each_tick * std::max(tick - 2, 0));
            crushes += rig.tick({}).crushed ? 1 : 0;
        }
        return crushes;
    };
    Rig carried({}, {0, -0.1});
    drive(carried, {-50, 0, 100, 10}, {2, -1}, 302);
    EXPECT_LT(length(carried.me.position - Vec2{600, -300}), 1e-6);
    Rig pushed;
    EXPECT_EQ(drive(pushed, {-62, -40, 40, 40}, {1, 0}, 102), 0);
    EXPECT_NEAR(pushed.me.position.x, 90, 1e-6);
    Rig pressed;
    EXPECT_EQ(drive(pressed, {-100, -140, 200, 100}, {0, 1}, 40), 1);
}

TEST(Solids, AreFoundWhereverTheyHaveMoved) {
    SeededRandom random(1);
    World world;
    std::vector<SolidHandle> handles;
    const auto any_box = [&] {
        return Rect{random.range(-2000, 2000), random.range(-2000, 2000),
                    random.range(1, random.chance(0.05) ? 4000 : 200), random.range(1, 200)};
    };
    for (int round = 0; round < 2000; ++round) {
        handles.push_back(world.solids().add({any_box()}));
        world.solids().move_to(handles[random.next_u32() % handles.size()], any_box().position());
        if (random.chance(0.5)) world.solids().remove(handles[random.next_u32() % handles.size()]);
        if (round % 20 != 0) continue;
        const Rect area = any_box();
        const auto expected = std::ranges::count_if(handles, [&](SolidHandle handle) {
            const Collider* solid = world.solids().find(handle);
            return solid != nullptr && aabb_overlaps(solid->box, area);
        });
        ASSERT_EQ(std::ssize(overlapping(world, area)), expected);
    }
}

TEST(Mover, WalksSlopesLandsOnOneWaysAndRidesLifts) {
    const World world({long_floor,
                       slope({100, 0}, {200, -50}, 0),
                       {{200, -50, 100, 8}, Surface::one_way},
                       {.box = {280, -100, 20, 50}, .id = 7}},
                      {{{-600, -100, 100, 10}, {120, 0}, 1}});
    Mover crate{{0, -40, 16, 16}};
    MoverEvents events;
    for (int tick = 0; tick < 600 && !events.bumped; ++tick) {
        crate.velocity.x = 100;
        events = step(crate, {}, world);
    }
    EXPECT_EQ(events.bumped.id, 7U);
    EXPECT_LT(length(crate.box.position() - Vec2{264, -66}), 1e-6);

    Mover rider{{-560, -116, 16, 16}};
    while (rider.tick < 120) step(rider, {}, world);
    EXPECT_NEAR(rider.box.left, -440, 1.5);
}

TEST(Mover, WithoutGravityFliesStraightAndNeverTunnels) {
    const World world({{.box = {5000, -50, 1, 100}, .id = 9}});
    Mover shot{{0, 0, 4, 4}, {1e6, 0}};
    EXPECT_EQ(step(shot, {.gravity = 0}, world).bumped.id, 9U);
    EXPECT_EQ(shot.box.position(), (Vec2{4996, 0}));
}

TEST(Mover, IsPushedOnEveryTickByAHeroWhoKeepsItsSpeed) {
    constexpr Id crate_id = 7;
    World world({long_floor});
    Mover crate{.box = {12, -32, 32, 32}};
    const SolidHandle solid = world.solids().add({.box = crate.box, .id = crate_id});
    Character hero;
    Events events;
    for (int tick = 0; tick < 360; ++tick) {
        world.advance();
        crate.velocity.x = 0;
        if (events.bumped.id == crate_id) hero.velocity.x = crate.velocity.x = 100.0 * events.wall;
        step(crate, {}, world, [](Id id) { return id != crate_id; });
        world.solids().move_to(solid, crate.box.position());
        events = step(hero, run_right, {}, world);
    }
    EXPECT_NEAR(crate.box.left - 12, 300, 2);
}

TEST(Way, FollowsItsCornersToAndFroOrRound) {
    Way way{.travel = {100, 100}, .seconds = 2, .via = {{100, 0}}};
    EXPECT_EQ(way.offset_at(120), (Vec2{100, 0}));
    EXPECT_EQ(way.offset_at(300), (Vec2{100, 50}));
    way = {.travel = {0, 100}, .seconds = 4, .via = {{100, 0}, {100, 100}}, .loops = true};
    EXPECT_EQ(way.period_ticks(), 480U);
    EXPECT_EQ(way.offset_at(420), (Vec2{0, 50}));
}

} // namespace
} // namespace ledge::test
