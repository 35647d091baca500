#include "game/generator/promise.hpp"
#include "game/generator/sprint/sprint.hpp"

#include <ledge/level.hpp>
#include <ledge/motion.hpp>

#include <gmock/gmock.h>

#include <set>

namespace ledge::test {
namespace {

template <typename Check> void for_many_sprints(Check check, const Tuning& tuning = {}) {
    for (std::uint32_t number = 0; number < 24; ++number) {
        SCOPED_TRACE(number);
        const Seed seed{number, static_cast<Difficulty>(number % 3), Variant::sprint};
        check(generate_sprint(seed, tuning), seed.difficulty);
    }
}

void expect_a_clean_run(const Sprint& sprint, const Tuning& tuning) {
    const Course course(sprint.level, tuning);
    auto run = start_run(course);
    for (const Input input : sprint.run) step(run, input, course);
    EXPECT_TRUE(run.finished);
    EXPECT_EQ(run.falls, 0U);
    EXPECT_EQ(run.coins, sprint.level.coins.size());
}

TEST(Sprint, TheRunThatItIsBuiltRoundTakesEveryCoinAndFinishesWithNoFall) {
    for_many_sprints([](const Sprint& sprint, Difficulty) { expect_a_clean_run(sprint, {}); });
}

TEST(Sprint, IsBuiltRoundTheRunOfAnotherHeroToo) {
    const Tuning heavy{.top_speed = 260, .jump_height = 130, .time_to_apex = 0.35, .wall_jump = false};
    for_many_sprints([&](const Sprint& sprint, Difficulty) { expect_a_clean_run(sprint, heavy); }, heavy);
}

TEST(Sprint, IsPromisedOnlyForTheDefaultHero) {
    EXPECT_FALSE(find_unpromised(Variant::sprint, {}).has_value());
    EXPECT_EQ(find_unpromised(Variant::sprint, {.jump_height = 120}).value_or(TuningFault{}).key, "jump_height");
}

TEST(Sprint, AHeroWhoFitsNoRoomGetsTheDefaultLevel) {
    const Seed seed{1, Difficulty::normal, Variant::sprint};
    EXPECT_EQ(generate_sprint(seed, {.top_speed = 60, .jump_height = 20}).run, generate_sprint(seed, {}).run);
}

TEST(Sprint, EasyNeedsOnlyRunningAndJumping) {
    for_many_sprints([](const Sprint& sprint, Difficulty difficulty) {
        bool needs_more = false;
        for (std::size_t room = 0; room < sprint.rooms.size(); ++room)
            needs_more = needs_more || !moves_of_room(sprint, room).empty();
        EXPECT_EQ(needs_more, difficulty != Difficulty::easy);
        if (!needs_more) expect_a_clean_run(sprint, {.wall_slide = false, .wall_jump = false, .dash = false});
    });
}

TEST(Sprint, EachRoomHasItsCoinAndItsFlagAndTheyLeadEveryWay) {
    for_many_sprints([](const Sprint& sprint, Difficulty) {
        const Level& level = sprint.level;
        EXPECT_FALSE(find_fault(level).has_value());
        ASSERT_THAT(level.rooms.size(), testing::AllOf(testing::Ge(8U), testing::Le(12U)));
        ASSERT_EQ(level.coins.size(), level.rooms.size());
        ASSERT_EQ(level.flags.size() + 1, level.rooms.size());
        std::set<std::pair<int, int>> headings;
        for (std::size_t room = 0; room < level.rooms.size(); ++room) {
            EXPECT_TRUE(level.rooms[room].contains(level.coins[room]));
            if (room == 0) continue;
            EXPECT_TRUE(level.rooms[room].contains(level.flags[room - 1].foot()));
            const Vec2 way = level.rooms[room].position() - level.rooms[room - 1].position();
            headings.emplace(sign(way.x), sign(way.y));
        }
        EXPECT_EQ(headings.size(), 4U);
    });
}

TEST(Sprint, AFallCostsOnlyTheRoomAndItsFlagIsSafeToWaitAt) {
    for_many_sprints([](const Sprint& sprint, Difficulty) {
        const Course course(sprint.level, {});
        auto run = start_run(course);
        std::size_t room = 0;
        for (const Input input : sprint.run) {
            if (!step(run, input, course).flag) continue;
            ASSERT_EQ(static_cast<std::size_t>(run.flag), room++);
            auto fallen = run;
            fall(fallen, course);
            for (int tick = 0; tick < 3 * ticks_per_second; ++tick) step(fallen, {}, course);
            EXPECT_EQ(fallen.falls, 1U);
            EXPECT_TRUE(sprint.level.rooms[room].contains(fallen.hero.position));
        }
        EXPECT_EQ(room + 1, sprint.level.rooms.size());
    });
}

TEST(Sprint, NoTwoRoomsOfALevelAreAlike) {
    for_many_sprints([](const Sprint& sprint, Difficulty) {
        for (const SprintRoom& room : sprint.rooms) {
            EXPECT_GE(room.moves.size(), 3U);
            EXPECT_EQ(std::ranges::count(sprint.rooms, room), 1);
        }
    });
}

} // namespace
} // namespace ledge::test
