#include "tests/support/map_files.hpp"
#include "tests/support/texts.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> answers_for(const std::string& map, const std::string& project = "") {
    std::vector<std::string> answers;
    for (const Assumption& assumption : load({{"map", map}}, mapping_of(project)).guesswork.assumptions)
        answers.push_back(assumption.answer);
    return answers;
}

std::string box(const std::string& labels, const std::string& inside = "") {
    return "<object " + labels + R"( y="64" width="32" height="32">)" + inside + "</object>";
}

const std::string floor_layer = tileset() + tile_layer("Ground", bottom_row);

TEST(Questions, PlainWordsNeedNone) {
    const std::string map =
        tmx(floor_layer + tile_layer("Background", bottom_row) + tile_layer("BG decoration 2", bottom_row) +
            objects(box(R"(name="Left Wall")") + box(R"(name="Spikes")") + box(R"(class="Coin")") +
                    box(R"(name="sign")") + box(R"(class="Checkpoint")")));
    EXPECT_THAT(answers_for(replaced(replaced(map, R"(type="start")", R"(name="Player")"), R"(class="goal")",
                                     R"(name="Exit")")),
                IsEmpty());
}

TEST(Questions, EachGuessHasAnAnswerThatSettlesIt) {
    const std::string marked = tileset(R"(<tile id="0">)" + properties({{"collides", "bool", "true"}}) + "</tile>");
    const std::map<std::string, std::string> expected{
        {floor_layer + objects(box(R"(class="fake_wall")")), R"(roles.fake_wall = "solid")"},
        {floor_layer + objects(box(R"(class="enemy wall")")), R"(roles."enemy wall" = "solid")"},
        {floor_layer + objects(box(R"(class="Collider" name="lava")")), R"(roles.Collider = "solid")"},
        {floor_layer + objects(box(R"(name="wall")", properties({{"secret", "bool", "true"}}))),
         R"(roles.wall = "solid")"},
        {objects(box(R"(class="Quicksand")"), R"(name="Collision")"), R"(roles.Quicksand = "solid")"},
        {floor_layer + objects(box(R"(name="Zombie")")), R"(roles.Zombie = "enemy")"},
        {floor_layer + objects(R"(<object name="say &quot;hi&quot;"/>)"), R"(roles."say \"hi\"" = "ignore")"},
        {floor_layer + objects(box(R"(class="Wall")", properties({{"hp", "int", "3"}}))), R"(roles.Wall = "solid")"},
        {floor_layer + objects(box(R"(class="Wall")", properties({{"material", "string", "lava"}}))),
         R"(roles."material=lava" = "hazard")"},
        {floor_layer + objects(box(R"(class="solid")", properties({{"active", "bool", "false"}}))),
         R"(roles."active=*" = "note")"},
        {floor_layer + objects(box(R"(class="Spikes")", properties({{"retracts", "bool", "true"}}))),
         R"(roles.Spikes = "hazard")"},
        {floor_layer + objects(box(R"(class="Gem")", properties({{"grants", "string", "wings"}}))),
         R"(roles.Gem = "coin")"},
        {floor_layer + objects(box(R"(class="Enemy")", properties({{"canStomp", "bool", "false"}}))),
         R"(roles."canStomp=*" = "note")"},
        {floor_layer + objects(box(R"(class="key" name="red")")), R"(roles.key = { role = "key", lock = "{name}" })"},
        {floor_layer + objects(box(R"(class="Raft")"), R"(name="Enemies")"), R"(roles.Enemies = "enemy")"},
        {floor_layer + objects(box(R"(class="ShadowKnight")")), R"(roles.ShadowKnight = "ignore")"},
        {floor_layer + objects(R"(<object class="Climbable Wall" width="32" height="64"/>)"),
         R"(roles."Climbable Wall" = "ladder")"},
        {floor_layer + tile_layer("FG Terrain", bottom_row), R"(roles."FG Terrain" = "ignore")"},
        {floor_layer + tile_layer("Solids", "0,0,0,0,0,1,0,0,0,0,0,0"), R"(roles.Ground = "solid")"},
        {floor_layer + tile_layer("Collision", "0,0,0,0,0,0,0,0,1,1,1,0"), R"(roles.Ground = "ignore")"},
        {floor_layer + R"(<group name="Terrain">)" + tile_layer("Goo", bottom_row) + "</group>",
         R"(roles.Goo = "solid")"},
        {tileset(R"(<tile id="1" class="ladder"/>)") + tile_layer("Ground", bottom_row) +
             tile_layer("Background", "0,0,0,0,0,2,0,0,0,0,0,0"),
         R"(roles."Background/*" = "ignore")"},
        {floor_layer + tile_layer("Collision FG", bottom_row), R"(roles."Collision FG" = "ignore")"},
        {floor_layer + tile_layer("forest_BG_trees", bottom_row), R"(roles.forest_BG_trees = "ignore")"},
        {floor_layer + tile_layer("Spikes", bottom_row, R"(parallaxx="0.5")"), R"(roles.Spikes = "ignore")"},
        {floor_layer + objects(box(R"(name="exit sign")")), R"(roles."exit sign" = "ignore")"},
        {floor_layer + objects(box(R"(class="Tom, Ann*")")), R"(roles."Tom? Ann?" = "ignore")"},
        {floor_layer + objects(box(R"(class="one_way left")")), R"(roles."one_way left" = "one_way")"},
        {floor_layer + objects(box(R"(class="water")", properties({{"solid", "bool", "true"}}))),
         R"(roles."solid=*" = "note")"},
        {floor_layer + objects(box(R"(class="ice")", properties({{"solid", "bool", "false"}}))),
         R"(roles."solid=*" = "note")"},
        {floor_layer + tile_layer("Goo", bottom_row), R"(roles.Goo = "ignore")"},
        {floor_layer + tile_layer("Draft", bottom_row, R"(visible="0")"), R"(roles.Draft = "ignore")"},
        {floor_layer + tile_layer("Platforms", bottom_row), R"(roles.Platforms = "solid")"},
        {marked + tile_layer("Ground", "0,0,0,0,0,2,0,0,1,1,1,1"), R"(roles."Ground/*" = "ignore")"},
        {tileset() + tile_layer("Collision", "0,0,0,0,0,2,0,0,1,1,1,1", R"(visible="0")"),
         R"(roles."Collision/*" = "solid")"},
        {tileset(R"(<tile id="0" class="Slope">)" + properties({{"left", "int", "0"}, {"right", "int", "9"}}) +
                 "</tile>") +
             tile_layer("Ground", bottom_row),
         R"(roles.Slope = { role = "solid", slope = ["{left}", "{right}"] })"}};
    for (const auto& [body, answer] : expected) {
        EXPECT_THAT(answers_for(tmx(body)), ElementsAre(answer));
        EXPECT_THAT(answers_for(tmx(body), answer), IsEmpty()) << answer;
        EXPECT_EQ(level_of(tmx(body), mapping_of(answer)), level_of(tmx(body))) << answer;
    }
}

TEST(Questions, ArtOverItsCollisionAndPropertiesOfLooksNeedNone) {
    const std::string looks =
        properties({{"color", "string", "#fff"}, {"z", "int", "3"}, {"isSpike", "bool", "false"}});
    EXPECT_THAT(
        answers_for(tmx(floor_layer + tile_layer("Collision", bottom_row) + objects(box(R"(class="Wall")", looks)) +
                        objects(box(R"(class="solid")", properties({{"author", "string", "me"}}))))),
        IsEmpty());
}

TEST(Questions, APoolWithASpeedIsNotTakenForASaw) {
    const std::string map = tmx(objects(R"(<object class="lava" y="64" width="128" height="32">)" +
                                        properties({{"speed", "float", "20"}}) + "</object>"));
    EXPECT_EQ(load({{"map", map}}).guesswork.assumptions.at(0).stake, Assumption::Stake::anything);
    EXPECT_THAT(level_of(map, mapping_of("roles.lava = \"hazard\"")).colliders,
                ElementsAre(Collider{{0, 64, 128, 32}, Surface::hazard}));
}

TEST(Questions, AnExitThatMayBeLockedOrLeadBackIsAsked) {
    const auto with_exits = [](const std::string& exits) {
        return replaced(tmx(floor_layer + objects(exits)), R"(class="goal")", R"(class="coin")");
    };
    EXPECT_THAT(answers_for(with_exits(box(R"(class="Exit")", properties({{"lock", "string", "gold"}})))),
                ElementsAre(R"(goal = "Exit")"));
    EXPECT_THAT(
        answers_for(with_exits(box(R"(class="Exit" name="way in")") + box(R"(class="Exit" name="onward" x="96")"))),
        ElementsAre(R"(goal = "onward")"));
    EXPECT_THAT(answers_for(with_exits(box(R"(class="Exit")") + box(R"(class="Exit" x="96")"))), IsEmpty());
}

TEST(Questions, APlatformWithAnUnknownWayIsNeverOutOfReach) {
    for (const std::string& platform :
         {box(R"(class="Elevator")"), box(R"(class="Platform")", properties({{"moveX", "int", "9"}}))})
        EXPECT_TRUE(load({{"map", tmx(floor_layer + objects(platform))}}).guesswork.assumptions.at(0).may_go_anywhere);
}

TEST(Questions, AnAnswerMayBePastedUnderAnyTable) {
    const std::string answers =
        "roles.Fred = \"solid\"\ngoal = \"Portal\"\nhero.spring_height = 99\nmap.\"a.tmx\".start = [1, 2]\n";
    for (const char* table :
         {"[hero]\nrun_speed = 100\n", "[roles]\ngoal2 = \"goal\"\n", "[tiles.rock]\n1 = \"solid\"\n",
          "[map.\"a.tmx\"]\n", "[roles.Bush]\nrole = \"coin\"\n"}) {
        const Mapping mapping = parse_project(table + answers, "m").mapping_for("a.tmx");
        EXPECT_EQ(mapping.goal, parse_marker("Portal")) << table;
        EXPECT_EQ(mapping.start, parse_marker("1,2")) << table;
        EXPECT_EQ(mapping.hero.at("spring_height"), 99) << table;
        EXPECT_EQ(std::ranges::count(mapping.roles, "Fred", &RoleRule::labels), 1) << table;
    }
}

TEST(Questions, WhatIsKnownHoldsNoGuess) {
    const LoadedLevel loaded = load({{"map", tmx(floor_layer + objects(box(R"(class="fake_wall")")))}});
    EXPECT_EQ(loaded.level.colliders.size(), 2U);
    EXPECT_THAT(loaded.guesswork.known.colliders, ElementsAre(Collider{{0, 64, 128, 32}}));
    EXPECT_THAT(loaded.guesswork.assumptions.at(0).guess.colliders, ElementsAre(Collider{{0, 64, 32, 32}}));
}

TEST(Questions, TheRestIsSceneryLeavesOtherGuessesOpen) {
    EXPECT_THAT(answers_for(tmx(floor_layer + objects(box(R"(class="Fred")") + box(R"(class="killing_floor")"))),
                            R"(roles."*" = "ignore")"),
                ElementsAre(R"(roles.killing_floor = "hazard")"));
}

TEST(Questions, SeveralStartsAndAnUnknownSpringAreAsked) {
    EXPECT_THAT(answers_for(tmx(objects(R"(<object class="start" x="100" y="64"/>)"))),
                ElementsAre("start = [100, 64]"));
    EXPECT_THAT(answers_for(tmx(objects(box(R"(class="spring")"))), "hero.jump_height = 108"),
                ElementsAre("hero.spring_height = 260"));
}

TEST(Questions, WhatIsBuriedIsNamed) {
    EXPECT_THAT(load({{"map", tmx(floor_layer + objects(R"(<object class="coin" x="60" y="80"/>)"))}}).notes,
                ElementsAre("the coin at (60, 80) is buried inside the ground"));
}

TEST(Questions, ALadderThroughTheGroundOfAnotherGameMayBeClimbed) {
    const std::string map = tmx(objects(
        R"(<object class="solid" y="32" width="128" height="16"/><object class="ladder" x="48" y="32" width="32" height="64"/>)"));
    const std::string hero = "hero.jump_height = 100\n";
    EXPECT_THAT(answers_for(map, "hero = 'ledge'"), IsEmpty());
    EXPECT_THAT(answers_for(map, hero), ElementsAre("ladders_pass_ground = true"));
    EXPECT_THAT(answers_for(map, hero + "ladders_pass_ground = false"), IsEmpty());
    EXPECT_THAT(level_of(map, mapping_of(hero + "ladders_pass_ground = true")).colliders,
                ElementsAre(Collider{{0, 32, 48, 16}}, Collider{{80, 32, 48, 16}},
                            Collider{{48, 32, 32, 64}, Surface::ladder}));
}

TEST(Questions, AnotherGamesHeroMayBreakBlocksInOtherWays) {
    const std::string map = tmx(objects(box(R"(class="breakable")")));
    const std::string answer = R"(roles.breakable = { role = "breakable", by_head_or_dash = true })";
    EXPECT_THAT(answers_for(map, "hero.jump_height = 100"), ElementsAre(answer));
    EXPECT_THAT(answers_for(map, "hero.jump_height = 100\n" + answer), IsEmpty());
}

TEST(Questions, AnAbilityThatNamesNoMoveIsAskedAbout) {
    const std::string map = tmx(objects(box(R"(class="Ability")", properties({{"kind", "string", "Dash"}}))));
    const std::string rule = R"(roles."kind=Dash" = { role = "ability", gives = "dash" })";
    EXPECT_THAT(answers_for(map, "hero = 'ledge'"), ElementsAre(R"(roles.Ability = "ignore")"));
    EXPECT_THAT(answers_for(map, "hero = 'ledge'\n" + rule), IsEmpty());
    EXPECT_EQ(level_of(map, mapping_of(rule)).things.at(0).word, "dash");
}

} // namespace
} // namespace ledge::test
