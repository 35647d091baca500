#include "game/generator/generator.hpp"
#include "tests/view/stage.hpp"

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

Level level_with(std::vector<Collider> colliders, std::vector<Thing> things = {}) {
    colliders.push_back({{0, 512, 960, 128}});
    return {.bounds = {0, 0, 960, 640},
            .start = {64, 512},
            .goals = {{930, 0, 16, 512}},
            .colliders = std::move(colliders),
            .things = std::move(things)};
}

TEST(Caves, TheWallIsFarDarkerThanRockInEveryRegionAndEveryBlend) {
    for (int x = 0; x < 57'600; x += 50)
        ASSERT_GT(brightness(palette_at(x).soil), 2.4 * brightness(palette_at(x).cave)) << x;
}

TEST(Caves, AMouthIsAnArchThatShowsTheSkyUnderItsBrow) {
    Stage stage(level_with({{{400, 0, 560, 300}}}));
    const auto is_rock = [&](Vec2 place) { return brightness(stage.color_of(place)) < 110; };
    EXPECT_TRUE(is_rock({390, 290}));
    EXPECT_FALSE(is_rock({403, 410}));
    EXPECT_TRUE(is_rock({600, 410}));
}

TEST(Caves, ThePiecesOfOneRoofAndTheShelvesUnderItAreOneCave) {
    Level level = level_with({{{200, 0, 200, 200}}, {{400, 0, 300, 240}}, {{300, 400, 200, 32}}});
    level.seed = Seed{};
    const Course course(level, {});
    const auto caves = find_caves(find_open_edges(course.world()), course);
    ASSERT_EQ(caves.size(), 1U);
    EXPECT_EQ(caves[0].area, (Rect{200, 0, 500, 640}));
    EXPECT_EQ(caves[0].mouths[0].lip, 200);
    EXPECT_EQ(caves[0].mouths[1].lip, 240);
}

TEST(Turf, StopsWhereIceABeltWaterOrSpikesLie) {
    Stage stage(level_with({{{700, 496, 64, 16}, Surface::hazard}},
                           {make_thing("ice", {200, 488, 96, 24}), make_thing("conveyor", {350, 488, 96, 24}),
                            make_thing("water", {500, 448, 96, 64})}));
    const Color turf = palette_at(0).turf;
    for (const double x : {250, 400, 550, 730}) EXPECT_NE(stage.color_of({x, 519}), turf) << x;
    for (const double x : {150, 320, 470, 650, 800}) EXPECT_EQ(stage.color_of({x, 519}), turf) << x;
}

TEST(Masonry, MarksWhatGivesNoWallJumpInHighContrastToo) {
    for (const bool high_contrast : {false, true}) {
        Stage stage(level_with({{{256, 320, 128, 192}}, {.box = {512, 320, 128, 192}, .wall_jump = false}}));
        stage.scene.set_options({.high_contrast = high_contrast});
        const auto has_joint = [&](double x) {
            return brightness(stage.color_of({x, 416})) < brightness(stage.color_of({x, 420})) - 10;
        };
        EXPECT_FALSE(has_joint(310));
        EXPECT_TRUE(has_joint(566));
    }
}

TEST(Water, GrowsDarkerWithDepthThroughStackedBoxes) {
    Stage stage(level_with({}, {make_thing("water", {300, 384, 200, 64}), make_thing("water", {300, 448, 200, 64})}));
    EXPECT_GT(brightness(stage.color_of({400, 400})), brightness(stage.color_of({400, 460})) + 20);
}

TEST(SpikedEnemy, IsBrighterThanAnyLeavesRockOrCaveWall) {
    Thing enemy = make_thing("enemy", Rect::standing_on({400, 512}, {28, 24}));
    enemy.number = 0;
    Stage stage(level_with({}, {enemy}));
    const double hide = brightness(stage.color_of(stage.course.things()[0].box_at(0).foot() - Vec2{0, 6}));
    for (int region = 0; region < region_kinds; ++region) {
        const Palette palette = palette_at((region + 0.5) * region_width);
        for (const Color behind : {palette.leaves, palette.soil, palette.cave})
            EXPECT_GT(hide, brightness(behind) + 60);
    }
}

TEST(Spikes, PointAwayFromTheWallThatTheySitOnEvenInACorner) {
    for (const double way : {-1.0, 1.0}) {
        const double face = 432 + way * 32;
        Stage stage(
            level_with({{{400, 300, 64, 212}}, {Rect::standing_on({face + way * 8, 512}, {16, 32}), Surface::hazard}}));
        // A spike's base is as wide as its share of the strip, and its tip is narrow.
        EXPECT_EQ(stage.color_of({face + way * 3, 492}), white);
        EXPECT_EQ(stage.color_of({face + way * 17, 488}), white);
        EXPECT_NE(stage.color_of({face + way * 17, 493}), white);
    }
}

TEST(Planks, AreHeldByAWallOrElseByWhatIsNearerOfGroundAndCeiling) {
    const Course course(level_with({{{0, 0, 400, 64}}, {{0, 64, 64, 300}}}), {});
    using Kind = Support::Kind;
    const auto supports = [&](Vec2 corner) {
        return supports_of({{corner.x, corner.y, 96, 12}, Surface::one_way}, course);
    };
    EXPECT_EQ(supports({64, 160})[0].kind, Kind::bracket);
    EXPECT_EQ(supports({64, 160})[1].kind, Kind::rope);
    EXPECT_NEAR(supports({64, 160})[1].to.y, 60, 4);
    EXPECT_EQ(supports({200, 420})[1].kind, Kind::post);
    EXPECT_NEAR(supports({600, 160})[1].to.y, 520, 8);
    // It does not hang by one end and stand on the other.
    for (const Support& support : supports({350, 160})) EXPECT_EQ(support.kind, Kind::post);
}

TEST(Planks, StandOnNothingThatCrumblesAndHangFromNoPlank) {
    const Collider upper{{200, 280, 96, 12}, Surface::one_way};
    const Collider lower{{200, 376, 96, 12}, Surface::one_way};
    const Course course(with(flat_level(), upper, lower, make_thing("crumbling", {200, 500, 96, 16})), {});
    for (const Support& support : supports_of(lower, course)) {
        EXPECT_EQ(support.kind, Support::Kind::post);
        EXPECT_NEAR(support.to.y, ground, 12);
    }
}

} // namespace
} // namespace ledge::test
