#include "game/generator/generator.hpp"
#include "game/generator/playground.hpp"
#include "src/maps/read/map.hpp"
#include "tests/support/map_files.hpp"
#include "tests/support/texts.hpp"

#include <ledge/maps/tiled_export.hpp>

namespace ledge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Collider floor_row{{0, 64, 128, 32}};
const std::string slope_tile =
    R"(<tile id="0"><objectgroup><object x="0" y="32"><polygon points="0,0 32,-16 32,0"/></object></objectgroup></tile>)";

std::string tmj(const std::string& tilesets, const std::string& layers) {
    return R"({"type":"map","orientation":"orthogonal","width":4,"height":3,"tilewidth":32,"tileheight":32,"tilesets":[)" +
           tilesets + "],\n\"layers\":[" + layers +
           R"(,{"type":"objectgroup","objects":[{"type":"start","x":16,"y":32,"point":true},{"class":"goal","x":96,"y":0,"width":32,"height":32}]}]})" +
           "\n";
}
const std::string json_tileset = R"({"firstgid":1,"tilewidth":32,"tileheight":32})";

TEST(Tiled, EveryEncodingAndCompressionInBothFormatsGivesOneLevel) {
    const Level expected = level_of(tmx(tileset() + tile_layer("Ground", bottom_row)));
    EXPECT_THAT(expected.colliders, ElementsAre(floor_row));
    const std::string json_layer = R"({"type":"tilelayer","name":"Ground","width":4,"height":3,)";
    const std::string xml_layer = tileset() + R"(<layer name="Ground" width="4" height="3">)";
    for (const auto& [compression, data] :
         {std::pair<std::string, std::string>{"", "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAQAAAAEAAAABAAAA"},
          {"zlib", "eJxjYMAPGNEwAABYAAU="},
          {"gzip", "H4sIAAAAAAACA2NgwA8Y0TAAkAlTszAAAAA="},
          {"zstd", "KLUv/QRYXQAAGAAAAQIAu06IAAvCg+d+"}}) {
        EXPECT_EQ(level_of(tmx(join({xml_layer, R"(<data encoding="base64" compression=")", compression, "\">\n ", data,
                                     "\n</data></layer>"}))),
                  expected);
        EXPECT_EQ(level_of(tmj(json_tileset, join({json_layer, R"("encoding":"base64","compression":")", compression,
                                                   R"(","data":")", data, "\"}"}))),
                  expected);
    }
    EXPECT_EQ(level_of(tmx(xml_layer + "<data>" + repeated("<tile/>", 8) + repeated(R"(<tile gid="1"/>)", 4) +
                           "</data></layer>")),
              expected);
    for (const std::string& text : as_people_save(tmj(json_tileset, json_layer + "\"data\":[" + bottom_row + "]}")))
        EXPECT_EQ(level_of(text), expected);
    for (const std::string& text : as_people_save(tmx(tileset() + tile_layer("GROUND", bottom_row))))
        EXPECT_EQ(level_of(text), expected);
}

TEST(Tiled, TheFlagBitsFlipATilesCollisionShape) {
    const auto shape_with = [](std::uint32_t flags) {
        return level_of(tmx(tileset(slope_tile) +
                            tile_layer("Ground", "0,0,0,0,0,0,0,0," + std::to_string(flags | 1U) + ",0,0,0")))
            .colliders.at(0);
    };
    const Rect lower_half{0, 80, 32, 16};
    EXPECT_EQ(shape_with(0), (Collider{lower_half, Surface::solid, {16, 0}}));
    EXPECT_EQ(shape_with(0x1000'0000), shape_with(0));
    EXPECT_EQ(shape_with(flipped_x), (Collider{lower_half, Surface::solid, {0, 16}}));
    EXPECT_EQ(shape_with(flipped_y), (Collider{{0, 64, 32, 16}, Surface::solid, {}, {16, 0}}));
    EXPECT_EQ(shape_with(flipped_diagonally), (Collider{{16, 64, 16, 32}, Surface::solid, {32, 0}}));
    EXPECT_EQ(shape_with(flipped_diagonally | flipped_x), (Collider{{0, 64, 16, 32}, Surface::solid, {0, 32}}));
}

TEST(Tiled, InfiniteMapsJoinTheirChunks) {
    const Level level = level_of(
        tmx(tileset() + R"(<layer name="Walls"><data encoding="csv"><chunk x="0" y="2" width="2" height="1">1,1</chunk>
        <chunk x="-2" y="2" width="2" height="1">0,1</chunk></data></layer>)",
            R"(infinite="1")"));
    EXPECT_THAT(level.colliders, ElementsAre(Collider{{-32, 64, 96, 32}}));
    EXPECT_EQ(level.bounds.left, -32);
    EXPECT_EQ(level.bounds.bottom(), 96);
}

TEST(Tiled, GroupsHandDownTheirOffsetsNamesAndVisibility) {
    const std::string inner =
        R"(<group offsetx="1">)" + tile_layer("a", bottom_row, R"(offsety="2")") + "</group></group>";
    EXPECT_THAT(level_of(tmx(tileset() + R"(<group name="Terrain" offsetx="10">)" + inner)).colliders,
                ElementsAre(Collider{{11, 66, 128, 32}}));
    EXPECT_TRUE(level_of(tmx(tileset() + R"(<group name="Terrain" visible="0">)" + inner)).colliders.empty());
    EXPECT_EQ(level_of(tmx(tileset() + R"(<group name="Collision" visible="0">)" + inner)).colliders.size(), 1U);
}

TEST(Tiled, TileObjectsFollowTheirAlignmentSizeAndRotation) {
    const auto box_of = [](const std::string& alignment, const std::string& attributes) {
        return level_of(tmx(tileset(R"(<tile id="0" type="solid"/>)", "objectalignment=\"" + alignment + "\"") +
                            objects(R"(<object gid="1" x="64" y="64" )" + attributes + "/>")))
            .colliders.at(0)
            .box;
    };
    EXPECT_EQ(box_of("unspecified", ""), (Rect{64, 32, 32, 32}));
    EXPECT_EQ(box_of("topright", R"(width="20" height="10")"), (Rect{44, 64, 20, 10}));
    EXPECT_EQ(box_of("center", R"(width="20" height="10")"), (Rect{54, 59, 20, 10}));
    EXPECT_EQ(box_of("bottomleft", R"(width="20" height="10" rotation="90")"), (Rect{64, 64, 10, 20}));
}

TEST(Tiled, LargeTilesStandOnTheirCellAndHeedTheTileOffset) {
    const std::string large =
        R"(<tileset firstgid="1" tilewidth="64" tileheight="48"><tileoffset x="2" y="3"/></tileset>)";
    EXPECT_EQ(level_of(tmx(large + tile_layer("Solid", "0,0,0,0,0,0,0,0,1,0,0,0"))).colliders.at(0).box,
              (Rect{2, 51, 64, 48}));
}

TEST(Tiled, PolygonsAndLinesBecomeSlopesAndFloors) {
    const auto shapes_of = [](const std::string& object) { return level_of(tmx(objects(object))).colliders; };
    EXPECT_THAT(shapes_of(R"(<object class="solid" x="0" y="96"><polygon points="0,0 32,-32 64,-32 64,0"/></object>)"),
                ElementsAre(slope({0, 96}, {32, 64}, 96), Collider{{32, 64, 32, 32}}));
    EXPECT_THAT(shapes_of(R"(<object type="one_way" x="0" y="50" width="64"/>)"),
                ElementsAre(Collider{{0, 50, 64, 4}, Surface::one_way}));
    EXPECT_THAT(shapes_of(R"(<object type="solid" x="8" y="50"><polyline points="0,0 20,-10"/></object>)"),
                ElementsAre(Collider{{8, 40, 20, 14}, Surface::solid, {10, 0}, {0, 10}}));
    // A C shape is two strips high where it is open.
    EXPECT_EQ(
        shapes_of(
            R"(<object class="solid" x="0" y="8"><polygon points="0,0 30,0 30,9 10,9 10,20 30,20 30,29 0,29"/></object>)")
            .size(),
        3U);
}

TEST(Tiled, TemplatesAndTilesetsInEitherFormatAreFoundFromTheirOwnFolders) {
    const Files files{
        {"map",
         tmx(objects(
             R"(<object template="things/gem.tj" x="32" y="64"/><object template="things\pad.tx" x="64" y="64" width="10"/>)"))},
        {"things/gem.tj",
         R"({"type":"template","tileset":{"firstgid":5,"source":"../art/items.tsx"},"object":{"gid":6,"width":16,"height":16}})"},
        {"things/pad.tx", R"(<template><object class="spring" width="40" height="8"/></template>)"},
        {"art/items.tsx",
         R"(<tileset tilewidth="16" tileheight="16"><image source="missing.png"/><tile id="1" class="coin"/></tileset>)"}};
    const Level level = load(files).level;
    EXPECT_THAT(level.coins, ElementsAre(Vec2{40, 56}));
    EXPECT_THAT(level.colliders, ElementsAre(Collider{{64, 64, 10, 8}, Surface::spring}));
}

TEST(Tiled, Version1JsonKeepsPropertiesInObjects) {
    const std::string old_tileset =
        R"({"firstgid":1,"tilewidth":32,"tileheight":32,"tileproperties":{"0":{"collides":true}},"tiles":{"1":{"type":"coin"}}})";
    const Level level = level_of(tmj(
        old_tileset, R"({"type":"tilelayer","name":"World","width":4,"height":3,"data":[0,2,3,0,0,0,0,0,1,1,1,1]})"));
    EXPECT_THAT(level.colliders, ElementsAre(floor_row));
    EXPECT_EQ(level.coins.size(), 1U);
}

TEST(Tiled, IsScaledFromItsTileSizeAndReportsInItsOwnPixels) {
    const LoadedLevel loaded =
        load({{"map", replaced(tmx(""), R"(tilewidth="32" tileheight="32")", R"(tilewidth="64" tileheight="64")")}});
    EXPECT_EQ(loaded.level.start, (Vec2{8, 16}));
    EXPECT_EQ(loaded.place_text(loaded.level.start), "(16, 32)");
}

TEST(Tiled, ALiftFollowsTheObjectThatItNames) {
    const Level level = level_of(tmx(objects(
        R"(<object type="MovingPlatform" x="0" y="64" width="32" height="8"><properties><property name="path" type="object" value="7"/>
        <property name="speed" value="20"/></properties></object><object id="7" x="5" y="5"><polyline points="0,0 30,-40"/></object>)")));
    EXPECT_THAT(level.lifts, ElementsAre(Lift{{0, 64, 32, 8}, {30, -40}, 2.5}));
}

TEST(Tiled, ALiftsPathIsNoFloorAndItsNumbersMustBeNumbers) {
    const std::string map = tmx(objects(
        R"(<object x="8" y="64" width="32" height="8"><properties><property name="path" value="rail"/><property name="seconds" value="1.5"/></properties></object>)"
        R"(<object id="7" name="rail" x="8" y="64"><polyline points="0,0 50,0"/></object>)",
        R"(name="Moving Platforms")"));
    const Level level = level_of(map);
    EXPECT_EQ(level.lifts.at(0).travel, (Vec2{50, 0}));
    EXPECT_TRUE(level.colliders.empty());
    EXPECT_THAT(map_error(replaced(map, "1.5", "1,5")), HasSubstr("map:2: 'seconds' must be a number"));
}

TEST(TiledExport, LoadsBackAsTheSameLevel) {
    Level odd = playground();
    odd.bounds = odd.bounds.grown(7.25);
    odd.rooms = {{0, 0, 500, 500}};
    for (const Level& level : {generate_level({1, Difficulty::hard}, {}), generate_level({UINT32_MAX}, {}), odd})
        EXPECT_EQ(level_text(level_of(tiled_json(level))), level_text(level));
}

TEST(TiledErrors, NameTheFileThePlaceAndTheCause) {
    EXPECT_EQ(map_error(replaced(tmx(""), "orthogonal", "isometric")),
              "map:1: the map is 'isometric', but only orthogonal maps can be played");
    EXPECT_EQ(map_error(tmx(R"(<tileset firstgid="1" source="gone.tsx"/>)")),
              "map:2: tileset gone.tsx: cannot be read");
    EXPECT_EQ(map_error(tmx(tileset() + tile_layer("a", "1,1"))),
              "map:2: layer 'a' needs 12 cells, but its data has 2");
    EXPECT_EQ(map_error(tmx(objects(R"(<object x="1,5"/>)"))), "map:2: 'x' must be a number up to 1e10, but is '1,5'");
    EXPECT_EQ(map_error(tmx(tile_layer("a", bottom_row))), "map:2: tile 1 is in no tileset");
    EXPECT_THAT(map_error(tmx("\n<layer>")), HasSubstr("map:3: not valid XML"));
    EXPECT_THAT(map_error(tmj("", "\n{,}")), HasSubstr("map:3: not valid JSON"));
    EXPECT_EQ(map_error(""), "map: the file is empty");
    const Files cycle{{"map", tmx(objects(R"(<object template="a.tx"/>)"))},
                      {"a.tx", "<template>\n<object template=\"a.tx\"/></template>"}};
    EXPECT_THAT(error_of([&] { load(cycle); }), HasSubstr("a.tx:2: template cycle"));
}

TEST(TiledErrors, PastALimitAMapIsRefused) {
    EXPECT_THAT(map_error(tmx(R"(<layer width="100000" height="100000"><data/></layer>)")),
                HasSubstr("limit of 16000000 cells"));
    EXPECT_THAT(map_error(tmx(objects(repeated("<object/>", 50'001)))), HasSubstr("limit of 50000 objects"));
    EXPECT_THAT(map_error(tmx(repeated("<group>", 100) + repeated("</group>", 100))),
                HasSubstr("deeper than the limit of 64"));
    EXPECT_THAT(map_error("{\"a\":" + repeated("[", 100'000)), HasSubstr("deeper than the limit of 64"));
    EXPECT_THAT(map_error(tmx(objects(R"(<object type="solid" x="2e7" width="1" height="1"/>)"))),
                HasSubstr("within 10000000 units"));
    EXPECT_THAT(
        map_error(tmx(
            R"(<layer width="1" height="1"><data encoding="base64" compression="zlib">eJxjYMAPGNEwAABYAAU=</data></layer>)")),
        HasSubstr("unpacks to more"));
}

} // namespace
} // namespace ledge::test
