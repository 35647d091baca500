#include "src/maps/roles/clues.hpp"
#include "tests/support/map_files.hpp"
#include "tests/support/texts.hpp"

namespace ledge::test {
namespace {

using testing::HasSubstr;

std::string_view role_of(const Labels& labels) {
    const auto finding = find_role(labels, {});
    return finding ? finding->name() : "none";
}

TEST(Roles, UsualWordsAreRecognisedWhateverTheirCase) {
    const std::map<std::string, std::string> expected{{"COLLISIONS", "solid"},      {"mainPlayer", "start"},
                                                      {"Spawn Point", "start"},     {"EnemySpawn", "enemy"},
                                                      {"one-way", "one_way"},       {"Goomba", "none"},
                                                      {"CoinEntity", "coin"},       {"gems2", "coin"},
                                                      {"Moving Platforms", "lift"}, {"Player Death Zones", "hazard"},
                                                      {"Background", "ignore"},     {"check_point", "flag"},
                                                      {"Level End", "goal"},        {"Door", "door"},
                                                      {"monkey", "none"},           {"not solid", "none"}};
    for (const auto& [name, role] : expected) EXPECT_EQ(role_of({.name = name}), role) << name;
}

TEST(Roles, TheLastWordSaysWhatAThingIs) {
    const std::map<std::string, std::string> expected{{"exit sign", "ignore"},        {"Boss Floor", "solid"},
                                                      {"PlayerCollision", "solid"},   {"Foreground Collision", "solid"},
                                                      {"start platform", "platform"}, {"CoinBlock", "solid"},
                                                      {"spike wall", "hazard"},       {"Exit Door", "goal"}};
    for (const auto& [name, role] : expected) EXPECT_EQ(role_of({.name = name}), role) << name;
}

TEST(Roles, AGuessedStartOrGoalYieldsToOneThatIsCalledSo) {
    EXPECT_EQ(level_of(tmx(objects(R"(<object name="CrabSpawn" x="70"/><object name="patrol end" x="40"/>)"))),
              level_of(tmx("")));
}

TEST(Roles, ALayerOfSpikesHurtsEvenIfItsTilesCollide) {
    const std::string colliding =
        tileset(R"(<tile id="0"><properties><property name="collides" value="true"/></properties></tile>)");
    EXPECT_EQ(level_of(tmx(colliding + tile_layer("Spikes", bottom_row))).colliders.at(0).surface, Surface::hazard);
}

TEST(Roles, EachCollisionShapeOfATileMayHaveItsOwn) {
    const std::string spiked = tileset(
        R"(<tile id="0"><objectgroup><object class="hazard" width="32" height="8"/><object y="8" width="32" height="24"/></objectgroup></tile>)");
    EXPECT_THAT(level_of(tmx(spiked + tile_layer("Ground", bottom_row))).colliders,
                testing::UnorderedElementsAre(Collider{{0, 64, 128, 8}, Surface::hazard}, Collider{{0, 72, 128, 24}}));
}

TEST(Roles, PropertiesCountOnlyWhenTheySayYes) {
    EXPECT_EQ(role_of({.properties = {{"isSpike", "true"}, {"collides", "true"}}}), "hazard");
    EXPECT_EQ(role_of({.properties = {{"bodyType", "static"}, {"oneWay", "true"}}}), "one_way");
    EXPECT_EQ(role_of({.properties = {{"ladder", "false"}, {"coins", "12"}}}), "none");
    EXPECT_EQ(role_of({.class_name = "Item", .properties = {{"type", "Key"}}}), "key");
    EXPECT_EQ(role_of({.class_name = "coin", .name = "lava gem"}), "coin");
}

TEST(Roles, TheLayerDecidesForThingsThatSayNothing) {
    const std::string colliding =
        tileset(R"(<tile id="0"><properties><property name="collides" value="true"/></properties></tile>)");
    const std::string mixed = "0,0,0,0,2,2,0,0,1,1,0,0";
    const auto solid_area = [](const std::string& body) {
        double area = 0;
        for (const Collider& c : level_of(tmx(body)).colliders) area += c.box.width * c.box.height / (32 * 32);
        return area;
    };
    EXPECT_EQ(solid_area(tileset() + tile_layer("Ground", mixed)), 4);
    EXPECT_EQ(solid_area(colliding + tile_layer("Ground", mixed)), 2);
    EXPECT_EQ(solid_area(colliding + tile_layer("Foreground", mixed)), 2);
    EXPECT_EQ(solid_area(colliding + tile_layer("Foreground", mixed) + tile_layer("Ground", "1,0,0,0,0,0,0,0,0,0,0,0")),
              1);
    EXPECT_EQ(solid_area(tileset() + tile_layer("Ground", bottom_row) +
                         tile_layer("Collision", "0,0,0,0,0,0,0,0,1,1,1,0", R"(visible="0")")),
              3);
    EXPECT_EQ(solid_area(tileset() + tile_layer("Tile Layer 1", mixed)), 4);
    EXPECT_EQ(solid_area(tileset() + tile_layer("Tile Layer 1", mixed) + tile_layer("Tile Layer 2", mixed)), 0);
}

TEST(Roles, EverythingIsAccountedFor) {
    const auto roles = load({{"map", tmx(tileset() + tile_layer("Water", bottom_row) +
                                         objects(R"(<object name="Bat"/><object name="Fred"/>)", R"(name="Misc")"))}})
                           .roles;
    std::string account;
    for (const RoleCount& count : roles)
        account +=
            join({count.name(), " ", decimal(static_cast<double>(count.tiles + count.objects)), " ", count.rule, "; "});
    EXPECT_EQ(account, "start 1 class 'start'; goal 1 class 'goal'; enemy 1 name 'Bat'; water 4 layer name 'Water'; "
                       "ignore 1 nothing recognised in layer 'Misc'; ");
}

TEST(Roles, AMissingStartOrGoalSaysHowToGiveOne) {
    const std::string doored = replaced(tmx(""), R"(class="goal")", R"(class="Door")");
    EXPECT_THAT(map_error(doored), HasSubstr("no goal found: add an object of class 'goal', or pass --goal X,Y"));
    EXPECT_THAT(map_error(doored, {.goal = parse_marker("Gate")}),
                HasSubstr("Likely lines for ledge.toml: goal = \"Door\""));
    EXPECT_EQ(level_of(doored, {.goal = parse_marker("door")}), level_of(tmx("")));
    const Level moved = level_of(doored, {.start = parse_marker("5, 6"), .goal = parse_marker("100,40")});
    EXPECT_EQ(moved.start, (Vec2{5, 6}));
    EXPECT_EQ(moved.goals.at(0).center(), (Vec2{100, 40}));
}

} // namespace
} // namespace ledge::test
