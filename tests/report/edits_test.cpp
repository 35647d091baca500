// What a click or a form does to `ledge.toml`.
#include "tests/report/game_folder.hpp"

namespace ledge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string with_hero(const std::string& text, const std::map<std::string, std::string>& values) {
    const Project project = parse_project(text, "ledge.toml");
    return edited(text, giving_hero(values, project, project.mapping_for("a.tmx")), "ledge.toml");
}

Mapping mapping_of(const std::string& text) { return parse_project(text, "ledge.toml").mapping; }

const std::vector<std::string> ways_to_give_a_hero{
    "",
    "hero = \"ledge\"\n",
    "[hero]\nfrom = \"ledge\"\n",
    "map.\"*\".hero = { gravity = 700, jump_speed = 250 }\n",
    "hero.gravity = 700\nhero.jump_speed = 250\n",
    "hero = { size = [10, 20], top_speed = 90, gravity = 700, jump_speed = 250 } # mine\n[roles]\nGoo = \"hazard\"\n",
    "\xEF\xBB\xBFhero = { run_speed = 90, highest_jump = [50, 60], lowest_jump = [20, 35] }\r\n",
    "[hero]\r\nrun_speed = 90\r\nhighest_jump = [\r\n  50,\r\n  60,\r\n]\r\nlowest_jump = [20, 35]",
};

TEST(Edits, TheFormsFiguresTakeThePlaceOfAnyEarlierOnes) {
    for (const std::string& text : ways_to_give_a_hero) {
        const Mapping mapping =
            mapping_of(with_hero(text, {{"run_speed", "120"}, {"gravity", "900"}, {"jump_height", "44"}}));
        auto figures = mapping.hero;
        figures.erase("width");
        figures.erase("height");
        EXPECT_EQ(figures, (std::map<std::string, double>{{"run_speed", 120}, {"gravity", 900}, {"jump_height", 44}}))
            << text;
        EXPECT_FALSE(mapping.has_ledges_hero) << text;
    }
}

TEST(Edits, LedgesHeroTakesThePlaceOfAnyOther) {
    for (const std::string& text : ways_to_give_a_hero) {
        const Mapping mapping = mapping_of(with_hero(text, {}));
        EXPECT_TRUE(mapping.has_ledges_hero && mapping.hero.empty()) << text;
    }
}

TEST(Edits, WhatTheFormDoesNotTouchStays) {
    EXPECT_EQ(
        with_hero("# Ours.\r\n[hero]\r\ngravity = 700\r\njump_speed = 250 # measured\r\nrun_speed = 90 # a guess\r\n",
                  {{"run_speed", "120"}}),
        "# Ours.\r\n[hero]\r\ngravity = 700\r\njump_speed = 250 # measured\r\nrun_speed = 120 # a guess\r\n");
    EXPECT_EQ(
        with_hero("# Ours.\nhero = { size = [10, 20], run_speed = 90 } # measured\nscale = 2\n", {{"size", "[8, 9]"}}),
        "# Ours.\n# measured\nhero.run_speed = 90\nhero.size = [8, 9]\nscale = 2\n");
}

TEST(Edits, WhatGivesWayStaysAsAComment) {
    EXPECT_EQ(with_hero("hero.gravity = 700\nhero.jump_speed = 250 # measured\n", {{"jump_height", "40"}}),
              "hero.gravity = 700\n# hero.jump_speed = 250 # measured\nhero.jump_height = 40\n");
}

TEST(Edits, ALevelsOwnHeroIsChangedAndNoOther) {
    EXPECT_EQ(with_hero("hero.jump_height = 50\n[map.\"a.tmx\"]\nhero.jump_height = 70\n", {{"jump_height", "10"}}),
              "hero.jump_height = 50\n[map.\"a.tmx\"]\nhero.jump_height = 10\n");
}

TEST(Edits, OneThatWouldSpoilTheProjectIsRefused) {
    EXPECT_THROW(with_hero("", {{"run_speed", "0"}}), InputError);
    EXPECT_THROW(edited("", {{"roles.Goo = \"hazzard\""}}, "ledge.toml"), InputError);
}

TEST(Edits, APlacedStartIsWhereItWasPutInAnyRoom) {
    const GameFolder island("island");
    island.write("ledge.toml", "hero = { size = [12, 16] }\n");
    for (const std::size_t room : {1U, 0U, 1U}) {
        const MapSources before = island.maps();
        const LoadedLevel loaded = before.load(0);
        const Vec2 place = (loaded.rooms.at(room).box.position() + Vec2{100, 48}) * loaded.scale;
        island.apply(placing(Role::start, place, loaded, before.entries()[0].mapping));
        EXPECT_EQ(island.maps().load(0).level.start, place);
    }
    EXPECT_THAT(read_file(island / "ledge.toml"), HasSubstr("# map.\"beach.tmx\".start"));
}

std::vector<Inquiry> inquiries_in(const GameFolder& game, std::size_t level) {
    const MapSources maps = game.maps();
    return inquiries_of(examine(maps, level, maps.load(level), {}, {}), maps.entries()[level].mapping);
}

TEST(Inquiries, EachChoiceSettlesItsQuestion) {
    constexpr std::size_t thicket = 2;
    const Inquiry thistle = inquiries_in(GameFolder(), thicket).front();
    EXPECT_EQ(thistle.text, "Is 'Thistle' only scenery?");
    EXPECT_EQ(thistle.area.size(), 2U);
    std::vector<std::string> texts;
    for (const Choice& choice : thistle.choices) {
        texts.push_back(choice.text);
        const GameFolder game;
        game.apply({{choice.answer}});
        for (const Assumption& left : game.maps().load(thicket).guesswork.assumptions)
            EXPECT_NE(left.label, "Thistle") << choice.text;
    }
    EXPECT_THAT(texts, ElementsAre("Yes: Scenery", "Solid", "One-way", "Hazard", "Enemy", "Coin"));
}

TEST(Inquiries, APropertyThatOthersMayShareIsOfferedNoRole) {
    const GameFolder game;
    game.replace("meadow.tsx", R"(type="Thistle"/>)",
                 R"(type="saw"><properties><property name="fury" value="3"/></properties></tile>)");
    const std::vector<Inquiry> all = inquiries_in(game, 2);
    const auto about_fury =
        std::ranges::find_if(all, [](const Inquiry& one) { return one.text.find("fury") != std::string::npos; });
    ASSERT_NE(about_fury, all.end());
    EXPECT_THAT(about_fury->choices, ElementsAre(testing::Field(&Choice::answer, HasSubstr("note"))));
}

TEST(Inquiries, TheHeroComesBeforeAMissingGoal) {
    const GameFolder game;
    game.write("ledge.toml", "");
    game.replace("meadow.tsx", "Exit", "Banner");
    const std::vector<Inquiry> all = inquiries_in(game, 0);
    ASSERT_EQ(all.size(), 2U);
    EXPECT_EQ(all[0].topic, Inquiry::Topic::hero);
    EXPECT_EQ(all[1].text, "Where is the goal?");
    EXPECT_THAT(all[1].choices, testing::Contains(testing::Field(&Choice::text, "The right edge")));
}

} // namespace
} // namespace ledge::test
