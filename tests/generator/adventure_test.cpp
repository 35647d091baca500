#include "game/generator/adventure/adventure.hpp"
#include "game/generator/adventure/ideas.hpp"
#include "game/generator/generator.hpp"
#include "game/generator/promise.hpp"

#include <ledge/level/feel.hpp>
#include <ledge/level/run.hpp>
#include <ledge/random.hpp>

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace ledge::test {
namespace {

template <typename Check> void for_many_adventures(Check check) {
    for (std::uint32_t number = 0; number < 18; ++number) {
        SCOPED_TRACE(number);
        const Adventure adventure =
            generate_adventure({number, static_cast<Difficulty>(number % 3), Variant::adventure}, {});
        check(adventure.level, adventure.pieces);
    }
}

std::vector<Thing> things_of(const Level& level, std::string_view kind) {
    std::vector<Thing> found = level.things;
    std::erase_if(found, [&](const Thing& thing) { return thing.kind->name != kind; });
    return found;
}

std::vector<std::string_view> ideas_in(const std::vector<std::string_view>& pieces) {
    std::vector<std::string_view> ideas;
    for (const std::string_view piece : pieces)
        if (std::ranges::count(region_ideas(), piece, &Idea::name) > 0 && std::ranges::count(ideas, piece) == 0)
            ideas.push_back(piece);
    return ideas;
}

TEST(Adventure, EachRegionHasAnIdeaInFourStagesAForkAndASecret) {
    for_many_adventures([](const Level& level, const auto& pieces) {
        EXPECT_FALSE(find_fault(level).has_value());
        EXPECT_NEAR(level.bounds.width, 60 * screen_size.x, 6 * screen_size.x);
        EXPECT_EQ(ideas_in(pieces).size(), 6U);
        for (const std::string_view idea : ideas_in(pieces)) EXPECT_GE(std::ranges::count(pieces, idea), 4) << idea;
        EXPECT_EQ(std::ranges::count(pieces, "high_fork") + std::ranges::count(pieces, "low_fork"), 6);
        EXPECT_EQ(things_of(level, "secret").size(), 6U);
        EXPECT_EQ(std::ranges::count(pieces, "ending"), 1);
    });
}

TEST(Adventure, SeedsDifferInTheirIdeasAndTheirOrder) {
    std::set<std::vector<std::string_view>> orders;
    std::set<std::set<std::string_view>> choices;
    for_many_adventures([&](const Level&, const auto& pieces) {
        const auto ideas = ideas_in(pieces);
        orders.insert(ideas);
        choices.emplace(ideas.begin(), ideas.end());
    });
    EXPECT_GE(orders.size(), 17U);
    EXPECT_GE(choices.size(), 5U);
}

TEST(Adventure, GoesUpAndDownBySeveralScreensThroughRooms) {
    for_many_adventures([](const Level& level, const auto&) {
        const auto [high, low] = std::ranges::minmax(level.coins, {}, &Vec2::y);
        EXPECT_GT(low.y - high.y, 2 * screen_size.y);
        EXPECT_FALSE(level.rooms.empty());
    });
}

TEST(Adventure, AKeyLiesAtMostTwoScreensBeforeItsDoor) {
    for_many_adventures([](const Level& level, const auto&) {
        const auto doors = things_of(level, "door");
        ASSERT_EQ(things_of(level, "key").size(), 2U);
        for (const Thing& key : things_of(level, "key")) {
            const auto door = std::ranges::find(doors, key.word, &Thing::word);
            ASSERT_NE(door, doors.end());
            EXPECT_THAT(door->box.left - key.box.left, testing::AllOf(testing::Gt(0), testing::Lt(2 * screen_size.x)));
        }
    });
}

// So a run with every coin has every secret.
TEST(Adventure, EverySecretHoldsACoinThatCannotBeTakenFromOutside) {
    for_many_adventures([](const Level& level, const auto&) {
        for (const Thing& secret : things_of(level, "secret"))
            EXPECT_TRUE(std::ranges::any_of(level.coins,
                                            [&](Vec2 coin) { return secret.box.grown(-coin_radius).contains(coin); }));
    });
}

TEST(Adventure, HasEnemiesThatWalkThatFlyAndThatCannotBeStomped) {
    for_many_adventures([](const Level& level, const auto&) {
        std::set<int> kinds;
        for (const Thing& enemy : things_of(level, "enemy")) kinds.insert(enemy.number == 0 ? 0 : enemy.way ? 1 : 2);
        EXPECT_EQ(kinds.size(), 3U);
    });
}

TEST(Adventure, NothingComesNearAFlag) {
    for_many_adventures([](const Level& level, const auto&) {
        const Course course(level, {});
        EXPECT_GE(level.flags.size(), 11U);
        for (const Rect& flag : level.flags) {
            const Rect clearing = Rect::standing_on(flag.foot(), {240, 120});
            EXPECT_FALSE(course.world().overlaps(clearing, Surface::hazard));
            for (const PlacedThing& thing : course.things())
                EXPECT_FALSE(thing.kind->influence == Influence::hurts && thing.area().touches(clearing)) << flag.left;
        }
    });
}

TEST(Adventure, AnyAllowedTuningGivesAValidLevel) {
    SeededRandom random(5);
    for (int round = 0; round < 60; ++round) {
        Feel feel;
        for (const Field& field : fields())
            field.set(feel, random.chance(0.6) ? field.get(feel) : random.chance(0.5) ? field.low : field.high);
        const Level level = generate_level({random.next_u32(), Difficulty::hard, Variant::adventure}, feel.movement);
        EXPECT_EQ(find_fault(level).value_or(Error{}).message, "") << tuning_toml(feel);
    }
}

TEST(Promise, NamesTheValueThatItCannotBeMadeFor) {
    const std::map<std::string_view, Tuning> beyond{{"coyote_time", {.coyote_time = 0.25}},
                                                    {"air_control", {.air_control = 0}},
                                                    {"top_speed", {.top_speed = 60}},
                                                    {"jump_height", {.jump_height = 400}},
                                                    {"time_to_apex", {.time_to_apex = 1}}};
    for (const Variant variant : {Variant::classic, Variant::adventure}) {
        EXPECT_FALSE(find_unpromised(variant, {}).has_value());
        for (const auto& [key, tuning] : beyond)
            EXPECT_EQ(find_unpromised(variant, tuning).value_or(TuningFault{}).key, key);
    }
}

} // namespace
} // namespace ledge::test
