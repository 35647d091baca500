// The forms in which Tiled saves a property's value.
#include "tests/support/project_folder.hpp"

namespace ledge::test {
namespace {

const std::string types = R"({"propertyTypes":[
    {"name":"Effect","type":"enum","storageType":"int","values":["wet","deadly"],"valuesAsFlags":false},
    {"name":"Effects","type":"enum","storageType":"int","values":["wet","cold","deadly"],"valuesAsFlags":true},
    {"name":"Pool","type":"class","members":[{"name":"effect","type":"int","propertyType":"Effect","value":0}]}]})";

std::string json_map(const std::string& property) {
    return R"({"orientation":"orthogonal","width":4,"height":3,"tilewidth":32,"tileheight":32,"layers":[{"type":"objectgroup","objects":[)"
           R"({"type":"start","x":16,"y":32},{"type":"goal","x":96,"y":32},{"y":64,"width":8,"height":8,"properties":[{"name":"a",)" +
           property + "}]}]}]}";
}

std::string xml_map(const std::string& property) {
    return tmx(objects(R"(<object y="64" width="8" height="8"><properties><property name="a" )" + property +
                       "</property></properties></object>"));
}

bool is_deadly(const std::string& map) {
    const ProjectFolder folder({{"game.tiled-project", types}, {map.starts_with('{') ? "a.tmj" : "a.tmx", map}});
    return !folder.levels(R"(roles."a*=deadly" = "hazard")").load(0).level.colliders.empty();
}

TEST(TiledValues, EnumsAreReadByNameWhetherSavedAsNumbersOrFlags) {
    EXPECT_TRUE(is_deadly(xml_map(R"(type="int" propertytype="Effect" value="1">)")));
    EXPECT_FALSE(is_deadly(xml_map(R"(type="int" propertytype="Effect" value="0">)")));
    EXPECT_TRUE(is_deadly(xml_map(R"(type="int" propertytype="Effects" value="5">)")));
    EXPECT_FALSE(is_deadly(xml_map(R"(type="int" propertytype="Effects" value="3">)")));
    EXPECT_TRUE(is_deadly(xml_map(R"(propertytype="Effects" value="wet,deadly">)")));
    EXPECT_TRUE(is_deadly(json_map(R"("type":"class","propertytype":"Pool","value":{"effect":1})")));
    EXPECT_FALSE(is_deadly(json_map(R"("type":"class","propertytype":"Pool","value":{})")));
}

TEST(TiledValues, EveryItemOfAListCounts) {
    EXPECT_TRUE(
        is_deadly(xml_map(R"(type="list"><item value="wet"/><item type="list"><item value="deadly"/></item>)")));
    EXPECT_TRUE(is_deadly(xml_map(R"(type="list"><item type="int" propertytype="Effect" value="1"/>)")));
    EXPECT_TRUE(
        is_deadly(json_map(R"("type":"list","value":[{"type":"int","value":3},{"type":"string","value":"deadly"}])")));
    EXPECT_FALSE(is_deadly(json_map(R"("type":"list","value":[{"type":"string","value":"wet"}])")));
}

} // namespace
} // namespace ledge::test
