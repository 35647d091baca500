#include "tests/support/map_files.hpp"
#include "tests/support/texts.hpp"

namespace ledge::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

std::string entity(std::string_view name, int x, int y, std::string_view fields = "") {
    return join({R"({"__identifier":")", name, R"(","__grid":[1,1],"__pivot":[0.5,1],"width":16,"height":16,"px":[)",
                 decimal(x), ",", decimal(y), R"(],"fieldInstances":[)", fields, "]}"});
}

/// Three by two cells of 16, with a floor.
std::string layers(std::string_view entities, std::string_view cells = "0,0,0,1,1,1") {
    return join(
        {R"("layerInstances":[{"__identifier":"Things","__type":"Entities","__gridSize":16,"entityInstances":[)",
         entities,
         R"(]},{"__identifier":"Grid","__type":"IntGrid","__gridSize":16,"__cWid":3,"__cHei":2,"layerDefUid":1,"intGridCsv":[)",
         cells, "]}]"});
}

std::string room(std::string_view name, int x, int y, std::string_view content) {
    return join({R"({"identifier":")", name, R"(","pxWid":48,"pxHei":32,"worldX":)", decimal(x), R"(,"worldY":)",
                 decimal(y), ",", content, "}"});
}

std::string project(std::string_view world) {
    return join(
        {R"({"jsonVersion":"1.5.3","defaultGridSize":16,"defs":{"layers":[{"uid":1,"intGridValues":[{"value":1,"identifier":"Walls"},)",
         R"({"value":2,"identifier":"ladder"},{"value":3,"identifier":"water"}]}]},)", "\n", world, "}\n"});
}

std::string world_of(std::string_view layout, std::initializer_list<std::string_view> rooms) {
    std::string list;
    for (const std::string_view one : rooms) list += join({list.empty() ? "" : ",", one});
    return join({R"("worldLayout":")", layout, R"(","levels":[)", list, "]"});
}

const std::string with_player = layers(entity("Player", 8, 16));
const std::string with_exit = layers(entity("Exit", 40, 16));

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
        load({{"map", project(world_of("Free", {room("Far", 500, 0, layers("")),
                                                room("A", 0, 0, layers(entity("Player", 8, 16), "0,0,0,1,0,1")),
                                                room("B", 48, 16, with_exit)}))}});
    EXPECT_THAT(loaded.level.rooms, ElementsAre(Rect{0, 0, 96, 64}, Rect{96, 32, 96, 64}));
    EXPECT_THAT(loaded.level.colliders, Contains(Collider{{96, 0, 96, 32}}));
    EXPECT_THAT(loaded.level.colliders, Contains(Collider{{32, 56, 32, 8}, Surface::hazard}));
    EXPECT_EQ(loaded.place_text({110, 64}), "(55, 32), which is (7, 16) in 'B'");
    EXPECT_THAT(loaded.notes, ElementsAre(HasSubstr("2 of 3 levels")));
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

} // namespace
} // namespace ledge::test
