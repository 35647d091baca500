#include "game/generator/generator.hpp"
#include "game/view/backdrop.hpp"
#include "game/view/font.hpp"
#include "tests/view/stage.hpp"

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

TEST(Backdrop, LeavesNoColumnUncoveredAtAnyPlaceOrZoom) {
    for (const double x : {-100.5, 1706.67, 56'000.0})
        for (const double zoom : {0.5, 1.25, 2.0}) {
            Camera2D camera;
            camera.set_zoom(zoom);
            camera.center_on({x, 700});
            DrawList list;
            Painter world(list, screen_size);
            world.set_transform(camera.transform());
            const Palette palette = palette_at(x);
            paint_backdrop({world, camera.view(), palette, {}, 1, 0}, 700);
            for (int column = 0; column < 960; ++column) {
                ASSERT_TRUE(color_at(list, {column + 0.5, 0.5}).has_value());
                const Color foot = color_at(list, {column + 0.5, 639.5}).value_or(palette.horizon);
                ASSERT_TRUE(foot != palette.horizon && foot != palette.far_hills) << x << " " << zoom << " " << column;
            }
        }
}

TEST(Scene, ShowsGroundAndNeverSkyBeyondTheLevelsEdges) {
    for (const Vec2 size : {Vec2{360, 900}, Vec2{3000, 600}}) {
        Stage stage(flat_level(), size);
        const Palette palette = palette_at(0);
        for (const double x : {0.5, size.x / 2, size.x - 0.5}) {
            const Color color = color_at(stage.paint(), {x, size.y - 0.5}).value_or(white);
            EXPECT_TRUE(color.b < palette.soil.r && color.g <= palette.soil.g) << size.x << " " << x;
        }
    }
}

TEST(Scene, CullsAgainstWhatIsReallyVisible) {
    Stage usual(generate_level({1}, {}));
    Stage wide(generate_level({1}, {}), {3840, 640});
    EXPECT_LT(usual.paint().figures.size(), 600U);
    EXPECT_GT(wide.paint().figures.size(), 2 * usual.paint().figures.size());
}

TEST(Scene, TheCameraLeadsByAtLeast80UnitsAtTopSpeed) {
    Level level = small_level({floor_between(0, 9000)});
    level.bounds.width = 9000;
    level.goals[0].left = 8900;
    Stage stage(level);
    for (int tick = 0; tick < 600; ++tick) stage.tick({.right = true});
    EXPECT_GE(stage.scene.camera().center().x - stage.run.hero.position.x, 80);
}

TEST(Scene, AfterAFallTheCameraAndTheHeroAreAtTheFlagAtOnce) {
    Level level = small_level({floor_between(0, 4000)});
    level.bounds.width = 9000;
    level.goals[0].left = 8900;
    level.flags = {{1000, 0, 16, ground}};
    Stage stage(level);
    while (!stage.tick({.right = true}).respawned()) {}
    EXPECT_EQ(stage.scene.camera().center(0).x, 1008);
    EXPECT_EQ(stage.scene.camera().look_ahead().x, 0);
    EXPECT_EQ(stage.scene.hero().position(0).x, 1008);
}

TEST(Scene, OnlyOpenEdgesGetTurf) {
    const auto edges = find_open_edges(World({{{0, 0, 100, 50}}, {{100, 0, 100, 50}}, {{50, -20, 30, 20}}}));
    double tops = 0;
    for (const OpenEdge& edge : edges) {
        if (edge.side == OpenEdge::Side::top && edge.from.y == 0) tops += edge.to.x - edge.from.x;
        EXPECT_FALSE(edge.from.x == 100 && edge.to.x == 100);
    }
    EXPECT_EQ(tops, 170);
}

TEST(Palette, EachRegionHasItsOwnAndTheyBlendWithoutAJump) {
    for (int x = 0; x < 57'600; x += 10) ASSERT_LE(std::abs(palette_at(x).sky.b - palette_at(x + 10).sky.b), 2) << x;
    for (int region = 1; region < region_kinds; ++region)
        EXPECT_NE(palette_at((region + 0.5) * region_width).turf, palette_at((region - 0.5) * region_width).turf);
}

TEST(Font, HasUmlautsAndMarksWhatItLacks) {
    std::string_view text = "äß\xE2\x82\xAC\xFFz";
    for (const int expected : {0xE4, 0xDF, int{'?'}, int{'?'}, int{'z'}}) EXPECT_EQ(take_glyph(text), expected);
    EXPECT_EQ(text_width("1111", 10), text_width("8080", 10));
    for (Glyph glyph = '!'; glyph <= '~'; ++glyph)
        for (const OutlineStep& step : glyph_outline(glyph))
            ASSERT_TRUE(step.x > -0.07 && step.x < glyph_advance(glyph) + 0.1 && step.y > -1 && step.y < 0.26) << glyph;
}

} // namespace
} // namespace ledge::test
