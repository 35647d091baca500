#include "game/generator/generator.hpp"
#include "game/view/sprint_regions.hpp"
#include "game/view/way_out.hpp"
#include "tests/view/stage.hpp"

#include <gtest/gtest.h>

#include <set>

namespace ledge::test {
namespace {

/// Closed rooms in a row, with a low floor.
Level row_of_rooms(std::uint32_t seed, int rooms) {
    const double width = rooms * screen_size.x;
    Level level{.seed = Seed{seed, Difficulty::normal, Variant::sprint},
                .bounds = {0, 0, width, 640},
                .start = {64, 608},
                .goals = {{width - 32, 0, 16, 608}},
                .colliders = {{{0, 608, width, 32}}, {{0, 0, width, 32}}}};
    for (int room = 0; room < rooms; ++room) level.rooms.push_back({room * screen_size.x, 0, screen_size.x, 640});
    return level;
}

TEST(SprintLook, EachHasTwoOrThreeRegionsAndEveryRegionComesFirstInSome) {
    std::set<Biome> firsts;
    for (std::uint32_t seed = 0; seed < 60; ++seed) {
        const Level level = row_of_rooms(seed, 8 + static_cast<int>(seed % 5));
        std::set<Biome> biomes;
        for (const Rect& room : level.rooms) biomes.insert(biome_of_region(level, region_of(level, room).value_or(0)));
        EXPECT_EQ(biomes.size(), level.rooms.size() == 8 ? 2U : 3U) << seed;
        firsts.insert(biome_of_region(level, 0));
    }
    EXPECT_EQ(firsts.size(), std::size_t{region_kinds});
}

TEST(SprintLook, TheColoursBlendWhileTheCameraHandsOverAndChangeAtOnceOnACut) {
    Stage stage(row_of_rooms(1, 8));
    const Level& level = stage.course.level();
    const auto turf = [&] { return stage.color_of({stage.scene.camera().center().x, 615}); };
    const auto turf_of = [&](int region) { return palette_between(biome_of_region(level, region), {}, 0).turf; };
    stage.cut_to({4 * screen_size.x - 40, 608});
    EXPECT_EQ(turf(), turf_of(0));
    for (int tick = 0; tick < 120; ++tick) {
        const Color before = turf();
        stage.tick({.right = true});
        ASSERT_LT(std::abs(brightness(turf()) - brightness(before)), 4);
    }
    EXPECT_EQ(turf(), turf_of(1));
    EXPECT_EQ(stage.scene.biome(level), biome_of_region(level, 1));
    stage.cut_to(level.start);
    EXPECT_EQ(turf(), turf_of(0));
}

TEST(SprintLook, OnlyTheCavernsHaveACaveWallBehindAClosedRoom) {
    for (std::uint32_t seed = 0; seed < 24; ++seed) {
        Stage stage(row_of_rooms(seed, 8));
        const Biome biome = stage.scene.biome(stage.course.level());
        const Color wall = palette_between(biome, biome, 0).cave;
        EXPECT_EQ(std::ranges::count(stage.paint().figures, wall, &Figure::top) > 0, biome == Biome::caverns) << seed;
    }
}

TEST(SprintLook, ArrowsPointFromTheAirOfEachRoomIntoTheNext) {
    for (std::uint32_t seed = 0; seed < 6; ++seed) {
        const Course course(generate_level({seed, Difficulty::normal, Variant::sprint}, {}), {});
        const Level& level = course.level();
        for (std::size_t flag = 0; flag < level.flags.size(); ++flag) {
            const WayOut way = way_out_to(level, flag).value_or(WayOut{});
            EXPECT_TRUE(level.rooms[flag].contains(way.place));
            EXPECT_TRUE(level.rooms[flag + 1].contains(way.place + way.direction * 100));
            EXPECT_FALSE(course.world().overlaps(Rect::around(way.place, {16, 16})));
        }
    }
    EXPECT_FALSE(way_out_to(row_of_rooms(1, 8), 0).has_value());
}

TEST(SprintLook, APhoneThatIsHeldSidewaysShowsTheWholeRoom) {
    const Stage stage(generate_level({1, Difficulty::normal, Variant::sprint}, {}), {844, 390});
    const Rect room = stage.course.level().rooms.front();
    const Rect view = stage.scene.camera().view().grown(1);
    EXPECT_TRUE(view.contains(room.position()) && view.contains(room.position() + room.size()));
}

TEST(SprintLook, NothingIsPaintedOverTheLowestFloor) {
    Stage stage(row_of_rooms(1, 8));
    stage.cut_to({64, 200});
    const Biome biome = stage.scene.biome(stage.course.level());
    const DrawList& list = stage.paint();
    for (int x = 5; x < 960; x += 10) {
        Color last;
        for (const Figure& figure : list.figures)
            if (covers(list, figure, {x + 0.5, 615})) last = figure.top;
        ASSERT_EQ(last, palette_between(biome, biome, 0).turf) << x;
    }
}

} // namespace
} // namespace ledge::test
