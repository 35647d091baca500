#include "game/generator/generator.hpp"

#include <ledge/level/feel.hpp>
#include <ledge/level/replay.hpp>
#include <ledge/random.hpp>

#include <gtest/gtest.h>

#include <set>

namespace ledge::test {
namespace {

template <typename Check> void for_many_levels(Check check) {
    for (std::size_t tuning = 0; tuning < preset_names.size(); ++tuning)
        for (const Difficulty difficulty : {Difficulty::easy, Difficulty::normal, Difficulty::hard})
            for (const std::uint32_t seed : {0U, 1U, 2U, 4711U, UINT32_MAX}) {
                SCOPED_TRACE(testing::Message()
                             << preset_names[tuning] << ", " << name_of(difficulty) << ", seed " << seed);
                check(Course(generate_level({seed, difficulty}, preset(tuning).movement), preset(tuning).movement));
            }
}

TEST(Generator, ALevelIsSixtyScreensWithAFlagEveryTen) {
    for_many_levels([](const Course& course) {
        const Level& level = course.level();
        EXPECT_FALSE(find_fault(level).has_value());
        EXPECT_EQ(level.bounds.width, 57'600);
        ASSERT_EQ(level.flags.size(), 5U);
        for (std::size_t i = 0; i < 5; ++i) EXPECT_EQ(level.flags[i].foot().x, 9600.0 * static_cast<double>(i + 1));
        EXPECT_GT(level.goals.at(0).left, 57'600 - screen_size.x);
        EXPECT_GT(level.coins.size(), 150U);
    });
}

TEST(Generator, TheGroundAtEveryFlagIsSafe) {
    for_many_levels([](const Course& course) {
        for (const Rect& flag : course.level().flags)
            for (const Input way : {Input{.left = true}, Input{.right = true}}) {
                ledge::Run run{.hero = {.position = flag.foot()}};
                while (std::abs(run.hero.position.x - flag.foot().x) < 200)
                    ASSERT_TRUE(step(run, way, course).fate == Fate::alive && run.hero.grounded());
            }
    });
}

// From every edge, the next footing is within the part of the level that the camera shows.
TEST(Generator, NoLeapIsBlind) {
    for_many_levels([](const Course& course) {
        const World& world = course.world();
        for (const Collider& c : world.colliders()) {
            const Vec2 edge{c.box.right(), c.top_at(c.box.right())};
            if (c.surface > Surface::one_way || edge.x >= 57'600 ||
                world.overlaps({edge.x - 300, edge.y + 60, 290, 10}, Surface::one_way))
                continue;
            const Rect seen{edge.x + 1, edge.y - 120, 480, 360};
            const bool is_roof = c.box.bottom() < course.level().bounds.bottom() &&
                                 world.overlaps({edge.x - 8, c.box.bottom() + 1, 4, 400});
            const bool has_lift =
                std::ranges::any_of(world.lifts(), [&](const Lift& lift) { return aabb_overlaps(lift.path(), seen); });
            EXPECT_TRUE(is_roof || has_lift || world.overlaps(seen) || world.overlaps(seen, Surface::one_way))
                << edge.x;
        }
    });
}

TEST(Generator, EveryLevelHasManyKindsOfPieceAndRealHeight) {
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        const auto pieces = set_pieces_of({seed}, {});
        EXPECT_GE(std::set(pieces.begin(), pieces.end()).size(), 18U);
        EXPECT_EQ(std::ranges::adjacent_find(pieces), pieces.end());
        const auto [high, low] = std::ranges::minmax(generate_level({seed}, {}).coins, {}, &Vec2::y);
        EXPECT_GT(low.y - high.y, 500);
    }
}

TEST(Generator, SeedsDifferFromTheFirstScreen) {
    std::set<std::string_view> first_pieces;
    for (std::uint32_t seed = 0; seed < 20; ++seed) first_pieces.insert(set_pieces_of({seed}, {}).front());
    EXPECT_GE(first_pieces.size(), 4U);
}

TEST(Generator, AMechanicFirstAppearsWhereFailingIsHarmless) {
    const std::array<std::pair<std::string_view, std::string_view>, 7> lessons{{{"dips", "leaps"},
                                                                                {"lookout", "bridge"},
                                                                                {"first_spikes", "spike_run"},
                                                                                {"spring_cliff", "spring_hops"},
                                                                                {"first_ferry", "ferry"},
                                                                                {"first_ferry", "lift_chain"},
                                                                                {"first_dash", "dash_gaps"}}};
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        const auto pieces = set_pieces_of({seed, Difficulty::hard}, {});
        for (const auto& [lesson, exam] : lessons)
            EXPECT_LT(std::ranges::find(pieces, lesson), std::ranges::find(pieces, exam)) << lesson;
    }
}

TEST(Generator, LeavesOutWhatTheTuningSwitchesOff) {
    const Level level = generate_level({1}, {.max_slope = 0, .springs = false, .ladders = false, .hazards = false});
    for (const Collider& c : level.colliders) {
        EXPECT_LE(c.surface, Surface::one_way);
        EXPECT_TRUE(c.top == Slant{} || c.box.bottom() < level.bounds.bottom());
    }
}

TEST(Generator, AnyAllowedTuningGivesAValidLevel) {
    SeededRandom random(5);
    for (int round = 0; round < 60; ++round) {
        Feel feel;
        for (const Field& field : fields())
            field.set(feel, random.chance(0.6) ? field.get(feel) : random.chance(0.5) ? field.low : field.high);
        const Level level = generate_level({random.next_u32(), Difficulty::hard}, feel.movement);
        EXPECT_EQ(find_fault(level).value_or(Error{}).message, "") << tuning_toml(feel);
        EXPECT_EQ(level.bounds.width, 57'600);
    }
}

} // namespace
} // namespace ledge::test
