// Corners of Tiled's and LDtk's formats.
#include "tests/support/map_files.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/texts.hpp"

#include <ledge/maps/tiled_export.hpp>

#include <gmock/gmock.h>

#include <fstream>

namespace ledge::test {
namespace {

using testing::ElementsAre;

TEST(TiledProperties, ATileObjectTakesItsTilesAndMayOverrideThem) {
    const auto surface = [](const std::string& own) {
        return level_of(tmx(tileset(R"(<tile id="0">)" + properties({{"oneway", "bool", "true"}}) + "</tile>") +
                            objects(R"(<object class="Collider" gid="1" y="64">)" + own + "</object>")))
            .colliders.at(0)
            .surface;
    };
    EXPECT_EQ(surface(""), Surface::one_way);
    EXPECT_EQ(surface(properties({{"oneway", "bool", "false"}})), Surface::solid);
}

TEST(TiledProperties, ABoolWithNoValueIsFalse) {
    EXPECT_TRUE(
        level_of(
            tmx(objects(
                R"(<object width="9" height="9"><properties><property name="solid" type="bool"/></properties></object>)")))
            .colliders.empty());
}

TEST(TiledProperties, ClassesOfTheProjectGiveDefaultsToObjectsAndToMembers) {
    const Scratch folder;
    std::ofstream(folder / "game.tiled-project")
        << R"({"propertyTypes":[{"name":"Body","members":[{"name":"solid","type":"bool","value":true}]},
        {"name":"Pillar","members":[{"name":"body","type":"class","propertyType":"Body","value":{}}]}]})";
    std::filesystem::create_directory(folder / "maps");
    const auto count = [&](const std::string& inside) {
        std::ofstream(folder / "maps/a.tmx")
            << tmx(objects(R"(<object class="Pillar" width="9" height="9">)" + inside + "</object>"));
        return load_level(folder / "maps/a.tmx").level.colliders.size();
    };
    EXPECT_EQ(count(""), 1U);
    EXPECT_EQ(count(R"(<properties><property name="body" type="class" propertytype="Body">)" +
                    properties({{"solid", "bool", "false"}}) + "</property></properties>"),
              0U);
}

TEST(TiledProperties, LedgesOwnClassesChangeNothingByTheirDefaults) {
    const Scratch folder;
    std::ofstream(folder / "a.tmx") << tmx(objects(
        R"(<object class="enemy"/><object class="hazard" width="99" height="9"/><object class="key"/><object class="door"/><object class="ice"/>)"));
    const LoadedLevel bare = load_level(folder / "a.tmx");
    std::ofstream(folder / "a.tiled-project") << tiled_project("types.xml");
    std::ofstream(folder / "types.xml") << tiled_object_types();
    EXPECT_EQ(load_level(folder / "a.tmx").level, bare.level);
    EXPECT_TRUE(bare.guesswork.assumptions.empty() && load_level(folder / "a.tmx").guesswork.assumptions.empty());
}

TEST(TiledReferences, ByIdAndByNameAreToldApart) {
    const auto target = [](const std::string& type) {
        return level_of(tmx(objects(R"(<object class="teleport">)" + properties({{"target", type, "7"}}) +
                                    R"(</object><object id="7" x="10"/><object id="8" name="7" x="20"/>)")))
            .things.at(0)
            .target.x;
    };
    EXPECT_EQ(target("object"), 10);
    EXPECT_EQ(target("string"), 20);
}

TEST(TiledTiles, AreFittedToTheGridAsTheirTilesetSays) {
    const auto box_with = [](const std::string& attributes) {
        return level_of(tmx(R"(<tileset firstgid="1" tilewidth="64" tileheight="32" )" + attributes + "/>" +
                            tile_layer("Ground", "0,0,0,0,0,0,0,0,1,0,0,0")))
            .colliders.at(0)
            .box;
    };
    EXPECT_EQ(box_with(""), (Rect{0, 64, 64, 32}));
    EXPECT_EQ(box_with(R"(tilerendersize="grid")"), (Rect{0, 64, 32, 32}));
    EXPECT_EQ(box_with(R"(tilerendersize="grid" fillmode="preserve-aspect-fit")"), (Rect{0, 72, 32, 16}));
}

TEST(TiledTiles, ACollisionShapeMayHaveAPropertyOrATemplate) {
    const std::string map = tmx(
        tileset(
            R"(<tile id="0"><objectgroup><object template="top.tx"/><object y="8" width="32" height="24"/></objectgroup></tile>)") +
        tile_layer("Ground", bottom_row));
    EXPECT_THAT(load({{"map", map},
                      {"top.tx", R"(<template><object width="32" height="8">)" +
                                     properties({{"deadly", "bool", "true"}}) + "</object></template>"}})
                    .level.colliders,
                testing::UnorderedElementsAre(Collider{{0, 64, 128, 8}, Surface::hazard}, Collider{{0, 72, 128, 24}}));
}

TEST(TiledLayers, ParallaxIsMultipliedThroughGroups) {
    const auto count = [](const std::string& inner) {
        return level_of(
                   tmx(tileset() + R"(<group parallaxx="2">)" + tile_layer("Ground", bottom_row, inner) + "</group>"))
            .colliders.size();
    };
    EXPECT_EQ(count(""), 0U);
    EXPECT_EQ(count(R"(parallaxx="0.5")"), 1U);
}

TEST(TiledExport, OfNegativePlacesIsAnInfiniteMap) {
    const Level level{.bounds = {-64, -64, 256, 256}, .start = {-8, 0}, .goals = {{0, 0, 8, 8}}};
    EXPECT_THAT(tiled_json(level), testing::HasSubstr(R"("infinite": true)"));
    EXPECT_EQ(level_of(tiled_json(level)), level);
}

std::string ldtk_with(const std::string& definition, const std::string& layer, const std::string& lift_fields = "") {
    const auto entity = [](const std::string& name, const std::string& x, const std::string& fields) {
        return join({R"({"__identifier":")", name, R"(","iid":")", name, R"(","__pivot":[0,0],"px":[)", x,
                     R"(,0],"width":32,"height":32,"fieldInstances":[)", fields, "]}"});
    };
    return join(
        {R"({"jsonVersion":"0.9.3","defaultGridSize":32,"defs":{"layers":[{"uid":1)", definition,
         R"(}],"tilesets":[{"uid":2,"tileGridSize":64,"enumTags":[{"enumValueId":"Solid","tileIds":[1]},{"enumValueId":"Decoration","tileIds":[2]}]}]},)",
         R"("levels":[{"identifier":"A","worldX":0,"worldY":0,"pxWid":128,"pxHei":128,"layerInstances":[{"__identifier":"Things","__type":"Entities","__gridSize":32,"entityInstances":[)",
         entity("Start", "0", ""), ",", entity("Goal", "96", ""),
         lift_fields.empty() ? "" : "," + entity("Lift", "32", lift_fields),
         R"(]},{"__identifier":"Tiles","__type":"Tiles","__gridSize":32,"__cWid":4,"__cHei":4,"layerDefUid":1,"__tilesetDefUid":2)",
         layer, R"(,"gridTiles":[{"px":[32,64],"t":2},{"px":[32,64],"t":1},{"px":[32,64],"t":2}]}]}]})"});
}

TEST(LdtkTiles, KeepTheirCollisionWhenStackedAndTheirSizeWhenLarge) {
    EXPECT_THAT(level_of(ldtk_with("", "")).colliders, ElementsAre(Collider{{32, 64, 64, 64}}));
    EXPECT_THAT(level_of(ldtk_with(R"(,"tilePivotX":0.5,"tilePivotY":1)", "")).colliders,
                ElementsAre(Collider{{16, 32, 64, 64}}));
}

TEST(LdtkLayers, WithParallaxOrHiddenAreNoGround) {
    EXPECT_TRUE(level_of(ldtk_with(R"(,"parallaxFactorX":0.5)", "")).colliders.empty());
    EXPECT_TRUE(level_of(ldtk_with("", R"(,"visible":false)")).colliders.empty());
}

TEST(LdtkLifts, FollowAReferenceAtASpeedThatIsAWord) {
    const Level level = level_of(ldtk_with(
        "", "",
        R"({"__identifier":"goesTo","__value":[{"entityIid":"Goal"}]},{"__identifier":"speed","__value":"Fast"})"));
    EXPECT_EQ(level.lifts.at(0).travel, (Vec2{64, 0}));
    EXPECT_EQ(level.goals.size(), 1U);
}

} // namespace
} // namespace ledge::test
