#include "tests/support/ldtk_files.hpp"
#include "tests/support/texts.hpp"

namespace ledge::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Ldtk, ReadsIntGridAndEntitiesWithPivotsAndFields) {
    const std::string things =
        join({entity("Player", 8, 16), ",", entity("Exit", 40, 16), ",",
              entity("Thing", 24, 16, R"({"__identifier":"type","__value":"Gem"})"), ",",
              entity("Elevator", 24, 16, R"({"__identifier":"to_where","__value":[{"cx":1,"cy":0}]})")});
    const Level level = level_of(project(world_of("Free", {room("A", 0, 0, layers(things, "0,2,3,1,1,1"))})));
    EXPECT_EQ(level.start, (Vec2{16, 32}));
    EXPECT_THAT(level.goals, ElementsAre(Rect{64, 0, 32, 32}));
    EXPECT_THAT(level.coins, ElementsAre(Vec2{48, 16}));
    EXPECT_THAT(level.colliders, ElementsAre(Collider{{0, 32, 96, 32}}, Collider{{32, 0, 32, 32}, Surface::ladder}));
    EXPECT_EQ(level.lifts.at(0).travel, (Vec2{0, -32}));
}

TEST(Ldtk, LevelsThatAdjoinAreOneSpaceOfRoomsInRock) {
    const LoadedLevel loaded =
        load({{"map", project(world_of("Free", {room("A", 0, 0, layers(entity("Player", 8, 16), "0,0,0,1,0,1")),
                                                room("B", 48, 16, with_exit)}))}});
    EXPECT_THAT(loaded.level.rooms, ElementsAre(Rect{0, 0, 96, 64}, Rect{96, 32, 96, 64}));
    EXPECT_THAT(loaded.level.colliders, Contains(Collider{.box = {96, 0, 96, 32}, .wall_jump = false}));
    EXPECT_THAT(loaded.level.colliders, Contains(Collider{{32, 56, 32, 8}, Surface::hazard}));
    EXPECT_EQ(loaded.place_text({110, 64}), "(55, 32), which is (7, 16) in 'B'");
    EXPECT_TRUE(loaded.guesswork.assumptions.empty());
}

TEST(Ldtk, LinearLayoutsAndExternalLevelFiles) {
    Files files{
        {"map", project(world_of("LinearHorizontal",
                                 {room("A", -1, -1, with_player),
                                  room("B", -1, -1, R"("layerInstances":null,"externalRelPath":"map/B.ldtkl")")}))},
        {"map/B.ldtkl", room("B", -1, -1, with_exit)}};
    EXPECT_THAT(load(files).level.colliders, ElementsAre(Collider{{0, 32, 192, 32}}));
    files["map"] = replaced(files["map"], "Horizontal", "Vertical");
    EXPECT_EQ(load(files).level.bounds, (Rect{0, 0, 96, 128}));
    files.erase("map/B.ldtkl");
    EXPECT_EQ(error_of([&] { load(files); }), "map:2: level file map/B.ldtkl: cannot be read");
}

TEST(Ldtk, TheLevelThatIsAskedForGivesTheStart) {
    const std::string text = project(
        world_of("Free", {room("A", 0, 0, with_player), room("B", 48, 0, with_player), room("C", 96, 0, with_exit)}));
    EXPECT_EQ(level_of(text).start, (Vec2{16, 32}));
    EXPECT_EQ(level_of(text, {.level = "b"}).start, (Vec2{112, 32}));
}

TEST(Ldtk, OfSeveralWorldsOneIsChosen) {
    const auto world = [](std::string_view name, int x) {
        return join({R"({"identifier":")", name, "\",",
                     world_of("Free", {room("A", x, 0, with_player), room("B", x + 48, 0, with_exit)}), "}"});
    };
    const std::string text =
        project(join({R"("levels":[],"worlds":[)", world("Over", 0), ",", world("Under", 16), "]"}));
    EXPECT_EQ(level_of(text).start.x, 16);
    EXPECT_EQ(level_of(text, {.level = "under"}).start.x, 48);
    EXPECT_THAT(map_error(text, {.level = "Moon"}), HasSubstr("no level or world 'Moon'"));
}

TEST(Ldtk, BadProjectsAreRefusedWithTheCause) {
    const std::string good = project(world_of("Free", {room("A", 0, 0, with_player)}));
    EXPECT_THAT(map_error(replaced(good, "1.5.3", "0.7.2")), HasSubstr("map:1: LDtk '0.7.2' is not supported"));
    EXPECT_THAT(map_error(replaced(good, "0,0,0,1", "0,1")), HasSubstr("map:2: layer 'Grid' needs 6 whole numbers"));
    EXPECT_THAT(map_error(room("A", 0, 0, with_player)), HasSubstr("open the .ldtk file"));
}

/// A layer of tiles from a tileset in which tile 1 is tagged as a spike, and tile 2 has custom data.
std::string with_tiles(std::string_view type, std::string_view tiles) {
    const std::string layer = join({R"("layerInstances":[{"__identifier":"Tiles","__type":")", type,
                                    R"(","__gridSize":16,"__cWid":3,"__cHei":2,"__tilesetDefUid":7,")",
                                    type == "Tiles" ? "gridTiles" : "autoLayerTiles", R"(":[)", tiles, "]},"});
    const std::string both = layers(entity("Player", 8, 16) + "," + entity("Exit", 40, 16));
    return replaced(
        project(world_of("Free", {room("A", 0, 0, replaced(both, R"("layerInstances":[)", layer))})), R"("defs":{)",
        R"("defs":{"tilesets":[{"uid":7,"identifier":"Set","tileGridSize":16,"customData":[{"tileId":2,"data":"ladder"}],)"
        R"("enumTags":[{"enumValueId":"Spike","tileIds":[1]}]}],)");
}

TEST(Ldtk, TilesAreFlipped) {
    const Mapping slope = mapping_of("tiles.Set.0 = { slope = [0, 16] }");
    const auto with_flips = [&](std::string_view flips) {
        return level_of(with_tiles("Tiles", join({R"({"px":[16,0],"t":0,"f":)", flips, "}"})), slope).colliders.front();
    };
    EXPECT_EQ(with_flips("0").top, (Slant{32, 0}));
    EXPECT_EQ(with_flips("1").top, (Slant{0, 32}));
    EXPECT_EQ(with_flips("2").bottom, (Slant{32, 0}));
}

TEST(Ldtk, TagsAndCustomDataCountInEveryKindOfLayerAndOffTheGrid) {
    for (const char* type : {"Tiles", "AutoLayer"})
        EXPECT_THAT(level_of(with_tiles(type, R"({"px":[16,0],"t":2,"f":0},{"px":[-4,2],"t":1,"f":0})")).colliders,
                    testing::IsSupersetOf(
                        {Collider{{32, 0, 32, 32}, Surface::ladder}, Collider{{-8, 4, 32, 32}, Surface::hazard}}))
            << type;
}

TEST(Ldtk, EveryElementOfAnArrayCanBeNamed) {
    const std::string things = join({entity("Player", 8, 16), ",", entity("Exit", 40, 16), ",",
                                     entity("Pool", 24, 16, field("effects", R"(["wet","deadly"])"))});
    EXPECT_THAT(level_of(project(world_of("Free", {room("A", 0, 0, layers(things))})),
                         mapping_of(R"(roles."effects=deadly" = "hazard")"))
                    .colliders,
                Contains(Collider{{32, 0, 32, 32}, Surface::hazard}));
}

} // namespace
} // namespace ledge::test
