#include "tests/support/map_files.hpp"
#include "tests/support/random_levels.hpp"

#include <ledge/maps.hpp>

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

std::string with_properties(const std::string& head, const std::string& list) {
    return "<object " + head + "><properties>" + list + "</properties></object>";
}

TEST(TiledThings, AreKnownByTheirClassesAndProperties) {
    const Level level = level_of(
        tmx(objects(with_properties(R"(class="Switch" x="8" y="32")",
                                    R"(<property name="lock" value="Gate 1"/><property name="seconds" value="2.5"/>)") +
                    with_properties(R"(class="enemy" x="40" y="8" width="20" height="10")",
                                    R"(<property name="stompable" type="bool" value="false"/>)") +
                    with_properties(R"(class="teleport" x="64" y="0" width="8" height="8")",
                                    R"(<property name="target" type="object" value="9"/>)") +
                    R"(<object id="9" x="100" y="50"><point/></object>)")));
    ASSERT_EQ(level.things.size(), 3U);
    EXPECT_TRUE(level.things[0].kind->name == "switch" && level.things[0].word == "Gate 1" &&
                level.things[0].number == 2.5);
    EXPECT_TRUE(level.things[1].box == (Rect{40, 8, 20, 10}) && level.things[1].number == 0 && !level.things[1].way);
    EXPECT_EQ(level.things[2].target, (Vec2{100, 50}));
}

TEST(TiledThings, FollowALineToAndFroOrAPolygonRound) {
    for (const std::string shape : {"polyline", "polygon"}) {
        const std::string path = R"(<property name="path" type="object" value="9"/>)";
        const Level level = level_of(
            tmx(objects(with_properties(R"(class="hazard" width="8" height="8")", path) +
                        with_properties(R"(class="lift" width="8" height="8")", path) +
                        R"(<object id="9" x="4" y="4"><)" + shape + R"( points="0,0 50,0 50,40"/></object>)")));
        for (const Way& way : {level.things.at(0).way.value_or(Way{}), level.lifts.at(0).way()})
            EXPECT_TRUE(way.travel == (Vec2{50, 40}) && way.via.size() == 1 && way.loops == (shape == "polygon"));
    }
}

TEST(TiledThings, OfEveryKindSurviveAnExport) {
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        SeededRandom random(seed);
        const Level level = random_level(random, 20);
        const Level read = level_of(tiled_json(level));
        EXPECT_EQ(read.things, level.things);
        EXPECT_EQ(read.lifts, level.lifts);
    }
}

TEST(LdtkThings, AreKnownByTheirNamesAndFields) {
    const auto entity = [](const std::string& name, int x, const std::string& fields) {
        return R"({"__identifier":")" + name + R"(","iid":")" + name + R"(","__pivot":[0,0],"__grid":[)" +
               std::to_string(x / 16) + R"(,1],"px":[)" + std::to_string(x) +
               R"(,16],"width":16,"height":16,"fieldInstances":[)" + fields + "]}";
    };
    const Level level = level_of(
        R"({"jsonVersion":"1.5.3","defaultGridSize":16,"defs":{},"levels":[{"identifier":"A","worldX":0,"worldY":0,"pxWid":160,"pxHei":64,"layerInstances":[{"__identifier":"Things","__type":"Entities","__gridSize":16,"entityInstances":[)" +
        entity("Start", 0, "") + "," + entity("Goal", 144, "") + "," +
        entity("Key", 16, R"({"__identifier":"lock","__value":"Gold"})") + "," +
        entity("Enemy", 32, R"({"__identifier":"path","__value":[{"cx":4,"cy":1},{"cx":4,"cy":0}]})") + "," +
        entity("Teleport", 96, R"({"__identifier":"target","__value":{"entityIid":"Key"}})") + "]}]}]}");
    ASSERT_EQ(level.things.size(), 3U);
    EXPECT_EQ(level.things[0].word, "Gold");
    EXPECT_EQ(level.things[1].way.value_or(Way{}).travel, (Vec2{64, -32}));
    EXPECT_EQ(level.things[2].target, (Vec2{48, 64}));
}

} // namespace
} // namespace ledge::test
