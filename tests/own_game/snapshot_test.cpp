#include "tests/support/levels.hpp"
#include "tests/support/printers.hpp"

#include <ledge/ledge.hpp>
#include <ledge/level.hpp>

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using testing::HasSubstr;

/// A game that uses every kind of part, and adds, moves, switches and removes solids at random. They lie on a coarse
/// grid, so that many are level with each other, and the order in which they are found matters.
struct BusyGame {
    BusyGame() {
        camera.set_rooms({{0, 0, 400, 800}, {400, 0, 800, 800}});
        crates.push_back({.box = {150, 500, 30, 30}});
    }

    void tick() {
        World& world = course.world();
        world.advance();
        const Vec2 place{random.integer(0, 12) * 40.0, ground - random.integer(0, 2) * 40.0};
        if (solids.size() < 20)
            solids.push_back(world.solids().add({.box = {place.x, place.y, 80, 4},
                                                 .surface = Surface::one_way,
                                                 .id = random.next_u32() % 100,
                                                 .belt = random.range(-50, 50)}));
        const auto chosen = solids.begin() + random.integer(0, static_cast<int>(solids.size()) - 1);
        if (random.chance(0.3)) world.solids().move_to(*chosen, place);
        if (random.chance(0.1)) world.solids().set_enabled(*chosen, random.chance(0.5));
        if (random.chance(0.05)) {
            world.solids().remove(*chosen);
            solids.erase(chosen);
        }
        if (random.chance(0.01)) crates.push_back({.box = {place.x, 400, 20, 20}});
        for (Mover& crate : crates) step(crate, {}, world);
        if (timer.advance(tick_seconds)) {
            timer.start(0.2);
            input = random.next_u32() % 64;
        }
        score += step(run, Input::from_bits(input), course).hero.stood_on.id;
        camera.follow(run.hero.position, run.hero.velocity, tick_seconds);
    }
    void play(int ticks) {
        while (ticks-- > 0) tick();
    }

    Snapshot snapshot() const {
        return Snapshot::of(course.world(), run, crates, solids, camera, random, timer, input, score, name);
    }
    std::optional<Error> restore(const Snapshot& saved) {
        return saved.restore(course.world(), run, crates, solids, camera, random, timer, input, score, name);
    }

    static Level level() {
        Level made = with(flat_level(), Lift{.box = {100, 520, 96, 14}, .travel = {200, 0}},
                          thing_at("key", {120, ground}, "red"), thing_at("enemy", {300, ground}),
                          thing_at("switch", {30, ground}, "red"));
        made.coins = {{200, 590}, {62, 590}};
        made.goals = {{0, 0, 1, 1}};
        return made;
    }

    Course course{level(), {}};
    ledge::Run run = start_run(course);
    std::vector<Mover> crates;
    std::vector<SolidHandle> solids;
    Camera2D camera{{.viewport = {300, 200}}};
    SeededRandom random{7};
    Timer timer{0.1};
    unsigned input = 0;
    double score = 0;
    std::string name = "first";
};

TEST(Snapshots, ARewoundOrReloadedGamePlaysOnExactlyAsTheOriginalDid) {
    BusyGame game;
    for (int round = 0; round < 20; ++round) {
        const Snapshot saved = game.snapshot();
        game.play(100);
        const Snapshot later = game.snapshot();
        ASSERT_NE(later, saved);

        BusyGame elsewhere;
        elsewhere.play(round * 7);
        ASSERT_FALSE(elsewhere.restore(*Snapshot::from_bytes(saved.bytes())));
        ASSERT_FALSE(game.restore(saved));
        for (BusyGame* one : {&game, &elsewhere}) {
            ASSERT_EQ(one->snapshot(), saved);
            one->play(100);
            ASSERT_EQ(one->snapshot(), later) << round;
            ASSERT_EQ(one->snapshot().hash(), later.hash());
        }
        ASSERT_EQ(elsewhere.run, game.run);
    }
    EXPECT_GT(game.run.coins, 0U);
}

TEST(Snapshots, OneTakenInTheMiddleOfATickStillCarriesTheRider) {
    World world;
    const SolidHandle raft = world.solids().add({{0, 0, 100, 10}});
    Character hero{.position = {50, 0}};
    step(hero, {}, {}, world);
    world.advance();
    world.solids().move_to(raft, {5, 0});
    const Snapshot saved = Snapshot::of(world, hero);

    World other;
    ASSERT_FALSE(saved.restore(other, hero));
    step(hero, {}, {}, other);
    EXPECT_EQ(hero.position.x, 55);
    EXPECT_NE(other.solids().find(raft), nullptr);
}

TEST(Snapshots, OtherPartsAreRefusedAndNothingChanges) {
    const Snapshot saved = Snapshot::of(Character{.position = {1, 2}}, 3);
    Character hero;
    double number = 0;
    int whole = 0;
    EXPECT_EQ(saved.restore(hero, number).value_or(Error{}).message,
              "the snapshot holds other parts: character, whole number");
    EXPECT_TRUE(saved.restore(hero));
    EXPECT_TRUE(saved.restore(hero, whole, whole));
    EXPECT_EQ(hero, Character{});
    EXPECT_EQ(whole, 0);
}

TEST(Snapshots, EveryCutAndEveryChangedByteIsNoticed) {
    BusyGame game;
    game.play(10);
    const std::string bytes = game.snapshot().bytes();
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        std::string changed = bytes;
        changed[at] = static_cast<char>(changed[at] ^ 1);
        ASSERT_FALSE(Snapshot::from_bytes(changed)) << at;
        ASSERT_FALSE(Snapshot::from_bytes(bytes.substr(0, at))) << at;
    }
    std::string newer = bytes;
    newer[8] = 2;
    EXPECT_TRUE(Snapshot::from_bytes(newer).error().is_newer);
}

TEST(Snapshots, AStateThatCannotBeIsRefusedEvenWithTheRightChecksum) {
    for (const Character& hero :
         {Character{.position = {std::nan(""), 0}}, Character{.facing = 0}, Character{.lift = -2}})
        EXPECT_THAT(Snapshot::from_bytes(Snapshot::of(hero).bytes()).error().message, HasSubstr("cannot be"));
}

TEST(Snapshots, VersionOneOpensAndIsWrittenWithTheSameBytes) {
    const std::string stored = stored_text("version-1.snapshot");
    BusyGame game;
    ASSERT_FALSE(game.restore(*Snapshot::from_bytes(stored)));
    EXPECT_EQ(game.run.ticks(), 600U);
    EXPECT_EQ(game.name, "first");
    EXPECT_EQ(game.snapshot().bytes(), stored);
}

} // namespace
} // namespace ledge::test
