#include "tests/support/levels.hpp"
#include "tests/support/printers.hpp"
#include "tests/support/random_levels.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

constexpr Input right{.right = true};

struct Game {
    explicit Game(Level level, const Tuning& tuning = plain)
        : course(std::move(level), tuning), run(start_run(course)) {}

    /// Stops early at a fall or the goal.
    Fate hold(Input input, double seconds) {
        for (std::uint32_t tick = 0; tick < to_ticks(seconds); ++tick)
            if (const Fate fate = step(run, input, course).fate; fate != Fate::alive) return fate;
        return Fate::alive;
    }
    void put(Vec2 feet) { teleport(run.hero, feet, course.tuning(), course.world()); }
    bool has(std::size_t thing) const { return is_there(course.things()[thing], run); }
    double x() const { return run.hero.position.x; }

    Course course;
    ledge::Run run;
};

TEST(Enemy, WalksItsGroundFromEdgeToWall) {
    const Course course(
        with(small_level({floor_between(200, 800), {{600, 500, 32, 100}}}), thing_at("enemy", {400, ground - 20})), {});
    const Rect area = course.things()[0].area();
    EXPECT_NEAR(area.left, 200, 5);
    EXPECT_NEAR(area.right(), 600, 1e-6);
    EXPECT_EQ(area.bottom(), ground);
    EXPECT_NEAR(course.things()[0].box_at(0).center().x, 400, 1);
}

TEST(Enemy, HurtsFromTheSideAndIsBeatenFromAboveUntilTheNextFall) {
    const Thing enemy = moving(thing_at("enemy", {300, ground}), {.travel = {1, 0}});
    EXPECT_EQ(Game(with(flat_level(), enemy)).hold(right, 2), Fate::hurt);
    Game game(with(flat_level(), enemy));
    game.put({300, ground - 60});
    EXPECT_EQ(game.hold({}, 0.25), Fate::alive);
    EXPECT_TRUE(!game.has(0) && game.run.hero.velocity.y < 0);
    fall(game.run, game.course);
    EXPECT_TRUE(game.has(0));

    Game spiked(with(flat_level(), numbered(enemy, 0)));
    spiked.put({300, ground - 60});
    EXPECT_EQ(spiked.hold({}, 0.25), Fate::hurt);
}

TEST(Key, OpensEveryDoorOfItsLockAndOutlastsAFall) {
    Game game(with(flat_level(), thing_at("key", {200, ground}, "Red"), make_thing("door", barrier_at(400), "red"),
                   make_thing("door", barrier_at(500), "red"), make_thing("door", barrier_at(700), "blue")));
    game.hold(right, 4);
    EXPECT_EQ(game.x(), 688);
    fall(game.run, game.course);
    EXPECT_FALSE(game.has(0) || game.has(1) || game.has(2));
}

TEST(Switch, OpensForItsTimeAndTheDoorNeverClosesOnTheHero) {
    Game game(with(flat_level(), numbered(thing_at("switch", {200, ground}, "a"), 1),
                   make_thing("door", barrier_at(300), "a")));
    while (game.x() < 305) game.hold(right, tick_seconds);
    game.hold({}, 3);
    EXPECT_TRUE(!game.has(1) && game.x() < 332);
    game.hold(right, 0.3);
    EXPECT_TRUE(game.has(1));
}

TEST(Crumbling, GivesWayAfterItsTimeAndComesBack) {
    Game game(with(flat_level(), numbered(make_thing("crumbling", {300, 400, 64, 32}), 0.5)));
    game.put({330, 400});
    game.hold({}, 0.49);
    EXPECT_EQ(game.run.hero.position.y, 400);
    game.hold({}, 1);
    EXPECT_TRUE(!game.has(0) && game.run.hero.position.y == ground);
    game.hold({}, 2);
    EXPECT_TRUE(game.has(0));
}

TEST(Breakable, YieldsToADashOrAHeadAndStaysBroken) {
    Game game(with(flat_level(), make_thing("breakable", barrier_at(300)), make_thing("breakable", {44, 500, 32, 32})),
              {.wall_jump = false});
    game.hold({.jump = true}, 1);
    game.hold(right, 2);
    EXPECT_TRUE(game.x() == 288 && !game.has(1));
    game.hold({.left = true}, 0.2);
    game.hold({.right = true, .dash = true}, 0.4);
    EXPECT_GT(game.x(), 340);
    fall(game.run, game.course);
    EXPECT_FALSE(game.has(0));
}

TEST(Teleport, SendsOnceEvenIntoAnother) {
    Game game(with(flat_level(), teleport_to({800, ground}, {200, ground}), teleport_to({200, ground}, {800, ground})));
    while (game.x() < 700) game.hold(right, tick_seconds);
    game.hold({}, 1);
    EXPECT_EQ(game.x(), 800);
}

TEST(Ability, TurnsItsMoveOnForGood) {
    Game game(with(flat_level(), thing_at("ability", {200, ground}, "dash"),
                   thing_at("ability", {300, ground}, "wall_jump"), thing_at("ability", {400, ground}, "air_jump")));
    game.hold(right, 1.5);
    fall(game.run, game.course);
    const Tuning& tuning = game.course.tuning(game.run.changes);
    EXPECT_TRUE(tuning.dash && tuning.wall_jump && tuning.air_jumps == 1);
    EXPECT_FALSE(game.course.tuning().dash);
}

TEST(Things, OfEveryKindAreWrittenAndReadBack) {
    for (std::uint32_t seed = 0; seed < 40; ++seed) {
        SeededRandom random(seed);
        const Level level = random_level(random, 20);
        const auto read = parse_level(level_text(level));
        ASSERT_TRUE(read) << read.error().message;
        EXPECT_EQ(*read, level);
    }
}

TEST(Things, ThatLackSomethingAreRefusedWithTheirLine) {
    for (const char* line : {"ability 0 0 8 8 gives flight", "saw 0 0 8 8", "teleport 0 0 8 8",
                             "switch 0 0 8 8 seconds -1", "key 0 0 8 8 colour red"}) {
        const auto read =
            parse_level(join({"ledge-level 2\nbounds 0 0 99 99\nstart 9 9\ngoal 50 50 9 9\n", line, "\nend\n"}));
        EXPECT_TRUE(!read && read.error().line == 5) << line;
    }
}

TEST(RandomPlayAmongThings, NeverEndsInsideASolidAndACopyPlaysOnTheSame) {
    for (std::uint32_t seed = 0; seed < 150; ++seed) {
        SeededRandom random(seed);
        const Tuning tuning = random_tuning(random);
        Level level = random_level(random, 16);
        level.goals = {{0, -900, 1, 1}};
        const Course course(level, tuning);
        auto run = start_run(course);
        auto copy = run;
        for (const Input input : random_inputs(random, 2000)) {
            if (run.ticks() % 97 == 0) copy = run;
            const RunEvents events = step(run, input, course);
            step(copy, input, course);
            ASSERT_TRUE(copy.hero == run.hero && copy.changes == run.changes && copy.taken == run.taken) << seed;
            const bool is_inside =
                course.world().overlaps(run.hero.box(tuning).grown(-1e-6), Surface::solid, filter_of(run, course));
            // A flag may stand in anything, and the level's sides do not yield.
            const bool is_excused = events.respawned() || run.hero.box(tuning).right() >= level.bounds.right();
            ASSERT_TRUE(!is_inside || is_excused)
                << "seed " << seed << ", tick " << run.ticks() << " at " << run.hero.position;
        }
    }
}

} // namespace
} // namespace ledge::test
