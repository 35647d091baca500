#include "tests/support/printers.hpp"
#include "tests/support/tiled_levels.hpp"

#include <ledge/solver.hpp>

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

/// The only one, whose walk must end in it.
Trap trap_of(const Level& level, const Tuning& tuning = plain) {
    const Course course(level, tuning);
    const Solution solution = solve(course);
    EXPECT_TRUE(solution.verdict == Verdict::beatable && solution.is_surveyed && solution.doubtful_traps.empty());
    EXPECT_EQ(solution.traps.size(), 1U);
    EXPECT_TRUE(find_shortfalls(solution).traps);
    EXPECT_FALSE(find_shortfalls(solution, {.allows_traps = true}).any());
    Trap trap = solution.traps.at(0);
    auto run = start_run(course);
    for (const Input input : trap.walk.inputs) step(run, input, course);
    EXPECT_EQ(run.hero.position, trap.place);
    EXPECT_TRUE(verify(*parse_replay(replay_text(course, trap.walk)))->matches);
    EXPECT_TRUE(
        std::ranges::any_of(trap.area, [&](const Rect& part) { return part.grown(1).touches(run.hero.box(tuning)); }));
    return trap;
}

bool has_no_trap(const Level& level, const Tuning& tuning = plain) {
    const Solution solution = solve(Course(level, tuning));
    return solution.is_surveyed && solution.traps.empty() && solution.doubtful_traps.empty();
}

Level pit_level(double depth) {
    return small_level({floor_between(0, 400), floor_between(400, 500, ground + depth), floor_between(500, 1200)});
}

TEST(Traps, IsNotAFlagThatAnEnemyWalksPast) {
    Level level = small_level({floor_between(0, 400), floor_between(500, 596), floor_between(700, 1200)});
    level.flags = {Rect::standing_on({548, ground}, {16, 96})};
    EXPECT_TRUE(has_no_trap(with(level, make_thing("enemy", Rect::standing_on({548, ground}, {28, 24})))));
}

TEST(Traps, IsShownOnThePitsFloorAndNotAtItsBrink) {
    Tuning abrupt = plain;
    abrupt.coyote_time = 0;
    abrupt.acceleration = abrupt.braking = 20'000;
    EXPECT_EQ(trap_of(pit_level(190), abrupt).place.y, ground + 190);
}

TEST(Traps, AClosedPit) {
    const Trap trap = trap_of(stored_level("solver/closed-pit.ledge"), {});
    EXPECT_EQ(trap.kind, Trap::Kind::soft_lock);
    EXPECT_EQ(trap.place.y, 608);
}

TEST(Traps, AFlagInSpikes) {
    const Trap trap = trap_of(stored_level("solver/flag-in-spikes.ledge"), {});
    EXPECT_EQ(trap.kind, Trap::Kind::deadly_checkpoint);
    EXPECT_EQ(trap.place, (Vec2{416, 560}));
}

TEST(Traps, APitIsOneOnlyIfItIsTooDeepAndHasNoOtherWayOut) {
    EXPECT_EQ(trap_of(pit_level(110)).place.y, ground + 110);
    EXPECT_TRUE(has_no_trap(pit_level(106)));
    EXPECT_TRUE(has_no_trap(pit_level(180), {}));
    EXPECT_TRUE(has_no_trap(with(pit_level(180), Collider{{490, ground + 168, 10, 12}, Surface::hazard})));
}

TEST(Traps, AFlagInAPitMakesItsSpikesNoWayOut) {
    Level level = with(pit_level(180), Collider{{490, ground + 168, 10, 12}, Surface::hazard});
    level.flags = {{410, ground + 150, 16, 30}};
    EXPECT_EQ(trap_of(level).kind, Trap::Kind::soft_lock);
}

TEST(Traps, ADoorWhoseKeyWasLeftBehindADrop) {
    Level level = with(small_level({floor_between(0, 400, 400), floor_between(400, 1200)}),
                       thing_at("key", {20, 300}, "red"), make_thing("door", barrier_at(900), "red"));
    level.start = {200, 400};
    EXPECT_EQ(trap_of(level).place.y, ground);

    // Spikes lead back to the start, unless a flag must be passed first.
    level = with(level, Collider{{800, ground - 12, 32, 12}, Surface::hazard});
    EXPECT_TRUE(has_no_trap(level));
    level.flags = {{700, 0, 16, ground}};
    EXPECT_GT(trap_of(level).place.x, 400);
}

TEST(Traps, SayHowMuchTooDeepAPitIs) {
    const Miss miss = trap_of(pit_level(128)).miss.value_or(Miss{});
    EXPECT_EQ(miss.obstacle, Obstacle::wall);
    EXPECT_EQ(miss.short_by, 128 - 108);
}

TEST(Traps, TheOnlyEnemyToBounceOnCanBeBeatenInVain) {
    EXPECT_EQ(trap_of(stored_level("solver/needed-enemy.ledge")).place.y, 560);
}
TEST(Traps, TheOnlyStepCanBeBrokenAmongManyBlocks) {
    EXPECT_EQ(trap_of(stored_level("solver/needed-block.ledge")).place.y, 560);
}
TEST(Traps, ATimedDoorShutsASwimmerIn) {
    EXPECT_LT(trap_of(stored_level("solver/shut-in-water.ledge"), {}).place.x, 300);
}
TEST(Traps, ACrumbledBlockReturnsOverhead) {
    EXPECT_EQ(trap_of(stored_level("solver/sealed-under.ledge"), {}).place.y, 480);
}
TEST(Traps, AWayOutThatIsHardToFindIsStillOne) {
    EXPECT_TRUE(has_no_trap(stored_level("solver/false-trap.ledge"), {}));
}

TEST(Traps, APitThatCannotBeGotIntoIsNone) {
    EXPECT_TRUE(has_no_trap(with(pit_level(180), Collider{{400, ground, 100, 16}})));
    EXPECT_TRUE(has_no_trap(with(flat_level(), Collider{{400, 200, 16, 150}}, Collider{{400, 350, 116, 16}},
                                 Collider{{500, 200, 16, 150}})));
}

TEST(Traps, AWedgeBetweenSteepSlopes) {
    const Level level = with(small_level({floor_between(0, 400), floor_between(560, 1200)}),
                             slope({400, ground}, {480, 790}, 800), slope({480, 790}, {560, ground}, 800));
    EXPECT_NEAR(trap_of(level).place.x, 480, 2);
}

TEST(Traps, AFloorThatCannotBeDroppedThroughIsAOneWayDoor) {
    Tuning tuning = plain;
    tuning.drop_through = false;
    const Level level = with(flat_level(), Collider{{400, 520, 100, 8}, Surface::one_way}, Collider{{384, 0, 16, 528}},
                             Collider{{500, 0, 16, 528}});
    EXPECT_EQ(trap_of(level, tuning).place.y, 520);
    EXPECT_TRUE(has_no_trap(level));
}

TEST(Traps, AWorldOfRoomsAndKeysIsSurveyedWhole) {
    SeededRandom random(3);
    Level world = room_world(random, 10, 5, 8);
    EXPECT_TRUE(has_no_trap(world, {}));
    // A cell in the corner of the first room, with a teleport into it.
    world = with(world, Collider{{160, 32, 16, 144}}, Collider{{32, 160, 128, 16}}, teleport_to({90, 160}, {48, 608}));
    EXPECT_EQ(trap_of(world, {}).place, (Vec2{90, 160}));
}

TEST(Traps, ADoubtFailsALevelUnlessTrapsAreAllowed) {
    const Solution doubtful{
        .verdict = Verdict::beatable, .doubtful_traps = {{.doubt = Doubt::too_close}}, .is_surveyed = true};
    EXPECT_TRUE(find_shortfalls(doubtful).doubts);
    EXPECT_FALSE(find_shortfalls(doubtful, {.allows_traps = true}).any());
}

TEST(Traps, AreNotLookedForInAQuickCheck) {
    const Solution solution = solve(Course(pit_level(180), plain), {.finds_traps = false});
    EXPECT_TRUE(solution.traps.empty() && !solution.is_surveyed);
}

TEST(Traps, ALiftOrASpringIsSurveyedOnBothSidesOfAWallOverIt) {
    for (const std::string name : {"lift", "spring"}) {
        const Solution solution =
            solve(Course(stored_level("solver/" + name + "-under-two-shafts.ledge"), plain), {.budget = 3'000'000});
        ASSERT_FALSE(solution.doubtful_traps.empty()) << name;
        EXPECT_NEAR(solution.doubtful_traps.front().place.x, 350, 50) << name;
    }
}

TEST(Traps, ASlotOnASlopeThatIsBarelyWiderThanTheHero) {
    EXPECT_NEAR(trap_of(stored_level("solver/slot-on-a-slope.ledge")).place.x, 413.5, 1);
}

TEST(Traps, APitWhoseOnlyEnemyIsBeaten) {
    EXPECT_EQ(trap_of(stored_level("solver/enemy-in-a-pit.ledge")).place.y, 528);
}

TEST(Traps, AFlagOnADoorThatAKeyRemoves) {
    EXPECT_THAT(solve(Course(stored_level("solver/flag-on-a-door.ledge"), plain)).traps,
                testing::Contains(testing::Field(&Trap::kind, Trap::Kind::deadly_checkpoint)));
}

TEST(Traps, NoneWhereADoorOnlySeemsToHaveAWayRoundIt) {
    EXPECT_TRUE(has_no_trap(stored_level("solver/door-on-a-thin-floor.ledge"), {}));
}

TEST(Traps, ADoorDividesALiftAsAWallDoes) {
    const Solution solution =
        solve(Course(stored_level("solver/door-over-a-lift.ledge"), plain), {.budget = 3'000'000});
    EXPECT_FALSE(solution.traps.empty() && solution.doubtful_traps.empty());
}

} // namespace
} // namespace ledge::test
