#include "tests/support/map_files.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/texts.hpp"

#include <ledge/ledge.hpp>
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

Tuning hero_of(const std::string& text) {
    const LoadedLevel loaded = load({{"map", tmx("")}}, mapping_of(text));
    return loaded.hero.value_or(Tuning{}).scaled(1 / loaded.scale);
}

TEST(Project, TheHeroIsTheOneThatTheLibraryMakesOfTheSameFigures) {
    for (const Physics physics :
         {Physics{900, 300, 120, 14, 16}, Physics{1300, 900, 200, 34, 60}, Physics{900, 520, 100, 8, 8}}) {
        const Tuning given =
            hero_of(join({"[hero]\ngravity = ", decimal(physics.gravity),
                          "\njump_speed = ", decimal(physics.jump_speed), "\nrun_speed = ", decimal(physics.run_speed),
                          "\nsize = [", decimal(physics.width), ", ", decimal(physics.height), "]"}));
        const Tuning made = Tuning::from(physics);
        EXPECT_NEAR(given.unit, made.unit, 1e-9);
        for (const Field& field : fields()) EXPECT_NEAR(field.get({given}), field.get({made}), 1e-4) << field.key;
    }
}

TEST(Project, AMeasuredJumpHasTheGivenHeightsAndLengths) {
    const Tuning hero =
        hero_of("[hero]\nsize = [10, 24]\nrun_speed = 112\nhighest_jump = [104, 110]\nlowest_jump = [42, 50]");
    const World floor({{{-1000, 0, 4000, 50}}});
    const auto measure = [&](int ticks_held) {
        Character me;
        for (int tick = 0; tick < 30; ++tick) step(me, {.right = true}, hero, floor);
        const double take_off = me.position.x;
        double height = 0;
        for (int tick = 0; tick == 0 || !me.grounded(); ++tick) {
            step(me, {.right = true, .jump = tick < ticks_held}, hero, floor);
            height = std::max(height, -me.position.y);
        }
        return Vec2{height, me.position.x - take_off};
    };
    EXPECT_LT(length(measure(1000) - Vec2{104, 110}), 1.5) << measure(1000);
    EXPECT_LT(length(measure(1) - Vec2{42, 50}), 1.5) << measure(1);
    EXPECT_THAT(
        error_of([] { mapping_of("[hero]\nrun_speed = 100\nhighest_jump = [64, 64]\nlowest_jump = [16, 60]"); }),
        HasSubstr("must be from 11 to 35 long"));
}

TEST(Project, TheHeroIsAQuestionUnlessItIsGivenOrTheMapIsLedgesOwn) {
    const auto is_asked = [](const std::string& map, const Mapping& mapping) {
        return load({{"map", map}}, mapping).hero_question.has_value();
    };
    EXPECT_FALSE(is_asked(tmx(""), {}));
    EXPECT_TRUE(is_asked(replaced(tmx(""), R"(type="start")", R"(type="Player")"), {}));
    for (const char* text : {"", "hero.other_moves = true"}) EXPECT_TRUE(is_asked(tmx(""), mapping_of(text))) << text;
    for (const char* text : {"hero = 'ledge'", "hero.from = 'ledge'", "hero.run_speed = 200"})
        EXPECT_FALSE(is_asked(tmx(""), mapping_of(text))) << text;
}

TEST(Project, ABoxIsFlippedAndTurnedWithItsTileOrObject) {
    const Mapping mapping = mapping_of("roles.Spike = { role = 'hazard', box = [4, 0, 8, 6] }");
    const std::string spike = tileset(R"(<tile id="0" class="Spike"/>)");
    const auto box_in = [&](const std::string& body) { return level_of(tmx(body), mapping).colliders.at(0).box; };
    EXPECT_EQ(box_in(spike + tile_layer("Tiles", "1,0,0,0,0,0,0,0,0,0,0,0")), (Rect{4, 0, 8, 6}));
    EXPECT_EQ(box_in(spike + tile_layer("Tiles", "1073741825,0,0,0,0,0,0,0,0,0,0,0")), (Rect{4, 26, 8, 6}));
    EXPECT_EQ(box_in(spike + objects(R"(<object gid="2147483649" y="32" width="32" height="32"/>)")),
              (Rect{20, 0, 8, 6}));
    EXPECT_EQ(box_in(objects(R"(<object class="Spike" x="64" width="32" height="32" rotation="90"/>)")),
              (Rect{58, 4, 6, 8}));
}

TEST(Project, AStartThatIsGivenInsideTheGroundIsOnTopOfIt) {
    EXPECT_EQ(level_of(tmx(tileset() + tile_layer("Ground", bottom_row)), {.start = Vec2{40, 96}}).start,
              (Vec2{40, 64}));
}

} // namespace
} // namespace ledge::test
