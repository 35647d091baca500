#include "tests/support/map_files.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/texts.hpp"

#include <ledge/maps/file_search.hpp>

#include <gmock/gmock.h>

#include <fstream>

namespace ledge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Project, SetsRolesScaleAndMarkersHoweverItIsSaved) {
    for (const std::string& text :
         as_people_save("version = 1\nScale = 2\nstart = [1, 2.5]\n[roles]\n\"background\" = \"ONE_WAY\"\n")) {
        const Level level = level_of(tmx(tileset() + tile_layer("Background", bottom_row)), mapping_of(text));
        EXPECT_THAT(level.colliders, ElementsAre(Collider{{0, 128, 256, 64}, Surface::one_way}));
        EXPECT_EQ(level.start, (Vec2{2, 5}));
    }
}

TEST(Project, NamesTheLineTheCauseAndTheNearestWord) {
    const std::map<std::string, std::string> errors{
        {"[roles]\na = \"hazzard\"", "m:2: the role of 'a' must be one of: solid, one_way"},
        {"\nscale = 0", "m:2: scale must be a number from 0.01 to 100"},
        {"gaol = [1, 2]", "m:1: unexpected 'gaol'; did you mean 'goal'?"},
        {"[hero]\njump_sped = 3", "m:2: unexpected 'jump_sped'; did you mean 'jump_speed'?"},
        {"[hero]\njump_speed = 300", "needs a gravity"},
        {"hero.air_jumps = 1.5", "a whole number from 0 to 9"},
        {"hero.dash = 1", "m:1: dash must be true or false"},
        {R"(tiles.rock."5-2" = "solid")", "m:1: '5-2' must be tile ids"},
        {"roles.a = { speed = 3 }", "m:1: 'a' needs a role"},
        {"version = 3", "needs a newer Ledge"}};
    for (const auto& entry : errors) EXPECT_THAT(error_of([&] { mapping_of(entry.first); }), HasSubstr(entry.second));
}

TEST(Project, TheHeroSetsTheScaleAndHasOnlyTheMovesThatAreNamed) {
    const LoadedLevel loaded =
        load({{"map", tmx("")}},
             mapping_of("[hero]\nsize = [14, 16]\nrun_speed = 120\ngravity = 900\njump_speed = 300\nair_jumps = 1"));
    const Tuning hero = loaded.hero.value_or(Tuning{});
    EXPECT_EQ(loaded.scale, 2);
    EXPECT_TRUE(hero.width == 28 && hero.height == 32 && hero.top_speed == 240 && hero.air_jumps == 1);
    EXPECT_FALSE(hero.dash || hero.wall_jump || hero.drop_through || hero.coyote_time > 0);
    EXPECT_NEAR(hero.gravity(), 1800, 0.1);
    EXPECT_NEAR(hero.jump_speed(), 600, 0.1);
}

TEST(Project, AHeroWhoJumpsManyTimesTheirHeightGetsASmallerScale) {
    const LoadedLevel loaded = load(
        {{"map", tmx("")}}, mapping_of("hero = { size = [8, 8], run_speed = 100, gravity = 900, jump_height = 150 }"));
    EXPECT_NEAR(loaded.hero.value_or(Tuning{}).jump_height / loaded.scale, 150, 1e-3);
    EXPECT_THAT(map_error(tmx(""), mapping_of("hero = { size = [16, 16], run_speed = 2 }")),
                HasSubstr("run_speed must come to between"));
}

TEST(Project, GivesRolesAndSlopesByTileIdAndByProperty) {
    const std::string map =
        tmx(tileset(R"(<tile id="3">)" + properties({{"kind", "string", "ramp"}, {"L", "int", "8"}}) + "</tile>",
                    R"(name="rock")") +
            tile_layer("Ground", "0,0,0,0,0,0,0,0,1,2,3,4"));
    const Mapping mapping = mapping_of("[tiles.rock]\n\"1, 7-9\" = \"hazard\"\n2 = { slope = [0, 32] "
                                       "}\n[roles]\n\"kind=ramp\" = { slope = [\"{L}\", 0], slope_from_top = true }");
    EXPECT_THAT(level_of(map, mapping).colliders,
                testing::UnorderedElementsAre(Collider{{0, 64, 32, 32}}, Collider{{32, 64, 32, 32}, Surface::hazard},
                                              Collider{{64, 64, 32, 32}, Surface::solid, {32, 0}},
                                              Collider{{96, 64, 32, 32}, Surface::solid, {8, 0}}));
}

TEST(Project, MakesRealThingsOfAGamesOwnObjects) {
    const std::string map =
        tmx(objects(R"(<object class="Card" name="blue" x="8" y="8"/><object class="Goomba" x="9" y="9"/>)"
                    R"(<object class="boat" x="0" y="64" width="128" height="8">)" +
                    properties({{"speed", "int", "48"}}) + "</object>"));
    const LoadedLevel loaded =
        load({{"map", map}}, mapping_of("[roles]\nCard = { role = \"key\", lock = \"{name}\" }\n\"Koopa, Goo*\" = { "
                                        "role = \"enemy\", stompable = false }\n"
                                        "roles.boat = { role = \"lift\", width = 32 }"));
    EXPECT_TRUE(loaded.guesswork.assumptions.empty());
    EXPECT_EQ(loaded.level.things.at(0).word, "blue");
    EXPECT_EQ(loaded.level.things.at(1).number, 0);
    EXPECT_THAT(loaded.level.lifts, ElementsAre(Lift{{0, 64, 32, 8}, {96, 0}, 2}));
}

TEST(Project, TheFirstPatternInTheFileWins) {
    const std::string map = tmx(objects(R"(<object class="spike_deco" x="8" y="8" width="8" height="8"/>)"));
    EXPECT_EQ(level_of(map, mapping_of("[roles]\n'spike*' = 'hazard'\n'*_deco' = 'ignore'")).colliders.size(), 1U);
    EXPECT_EQ(level_of(map, mapping_of("[roles]\n'*_deco' = 'ignore'\n'spike*' = 'hazard'")).colliders.size(), 0U);
}

TEST(Project, APropertyIsReadWhateverItsPrefix) {
    for (const char* name : {"game:stompable", "game.stompable"}) {
        const std::string enemy =
            R"(<object class="enemy" x="8" y="8">)" + properties({{name, "bool", "false"}}) + "</object>";
        EXPECT_EQ(level_of(tmx(objects(enemy))).things.at(0).number, 0) << name;
    }
}

TEST(Project, InitAsksAboutALabelThatEndsInStart) {
    const Scratch folder;
    std::ofstream(folder / "a.tmx") << tmx(objects(R"(<object class="restart" x="8" y="8" width="8" height="8"/>)"));
    EXPECT_THAT(starter_project(folder / ""), HasSubstr("roles.restart = "));
}

TEST(Project, AGoalMayBeAnEdge) {
    EXPECT_THAT(level_of(tmx(""), mapping_of("goal = \"right-edge\"")).goals, ElementsAre(Rect{127, 0, 1, 96}));
    EXPECT_THAT(level_of(tmx(""), mapping_of("goal = \"Top-Edge\"")).goals, ElementsAre(Rect{0, 0, 128, 1}));
}

TEST(Project, KnowsItsMapsTheirOwnSettingsAndWhatMatchesNothing) {
    const Scratch folder;
    std::filesystem::create_directories(folder / "levels/deep");
    std::ofstream(folder / "levels/a.tmx") << tmx("");
    std::ofstream(folder / "levels/deep/B.TMX") << tmx(objects(R"(<object class="Goomba"/>)"));
    const auto project_of = [&](const std::string& text) { return parse_project(text, folder / "ledge.toml"); };
    const Project project = project_of("maps = [\"levels/**/*.tmx\"]\nmin_window = 120\nroles.goomba = "
                                       "\"enemy\"\n[map.\"levels\\\\a.tmx\"]\nmin_window = 60");
    EXPECT_THAT(project.maps(), ElementsAre(folder / "levels/a.tmx", folder / "levels/deep/B.TMX"));
    EXPECT_EQ(project.mapping_for(folder / "levels/deep/../a.tmx").min_window, 60);
    EXPECT_EQ(project.mapping_for(folder / "levels/deep/B.TMX").min_window, 120);

    const auto unmatched = [&](const std::string& text) {
        return find_unmatched(project_of(text), project.maps()).value_or(Error{}).message;
    };
    EXPECT_EQ(unmatched("roles.goomba = \"enemy\""), "");
    EXPECT_EQ(unmatched("roles.Gomba = \"enemy\""), "no map has anything called 'Gomba'; did you mean 'Goomba'?");
    EXPECT_THAT(unmatched("goal = \"rigth-edge\""), HasSubstr("did you mean 'right-edge'?"));
    EXPECT_THAT(unmatched("map.\"level/a.tmx\".goal = [1, 2]"), HasSubstr("did you mean 'levels/a.tmx'?"));
}

TEST(Patterns, StandForAnyLetters) {
    EXPECT_TRUE(fits_pattern("*a*b?", "xxAxaxbb") && fits_pattern("*", "") && fits_pattern("a**", "a"));
    EXPECT_FALSE(fits_pattern("*.tmx", "a.tmx~") || fits_pattern("?", "") || fits_pattern("", "a"));
}

} // namespace
} // namespace ledge::test
