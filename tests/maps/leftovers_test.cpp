// Whatever label is added to something on the route, in any form that an editor can save, the level is no longer
// called beatable. The answer that Ledge offers then makes it so again.
#include "tests/support/ldtk_files.hpp"
#include "tests/support/project_folder.hpp"
#include "tests/support/texts.hpp"

#include <ledge/random.hpp>

#include <regex>

namespace ledge::test {
namespace {

/// A corridor too low to jump in, so that the route touches all of it. "@site " is where an attribute can go, and
/// "#site " where properties can.
const std::string tiled_corridor =
    R"(<map orientation="orthogonal" width="12" height="4" tilewidth="32" tileheight="32" @map >#map 
<tileset firstgid="1" name="set" tilewidth="32" tileheight="32" @tileset >#tileset 
 <tile id="0" @tile >#tile </tile>
 <tile id="1"><objectgroup><object width="32" height="32" @shape >#shape </object></objectgroup></tile></tileset>
<group @group >#group <layer name="Collision" width="12" height="4" @layer >#layer <data encoding="csv">
1,1,1,1,1,1,1,1,1,1,1,1, 1,1,1,1,1,1,1,1,1,1,1,1, 0,0,0,0,0,0,0,0,0,0,0,0, 1,1,2,2,0,0,0,0,0,0,1,1</data></layer></group>
<objectgroup @objects >#objects 
 <object id="1" type="start" x="16" y="96" @start >#start </object>
 <object id="2" type="goal" x="352" y="64" width="32" height="32" @goal >#goal </object>
 <object id="3" type="solid" x="128" y="96" width="64" height="32" @solid >#solid </object>
 <object id="4" type="Ground" x="192" y="96" width="64" height="32" @word >#word </object>
 <object id="5" type="one_way" x="256" y="96" width="64" height="8" @oneway >#oneway </object>
 <object id="6" type="coin" x="100" y="80" @coin >#coin </object>
 <object id="7" type="flag" x="140" y="64" width="16" height="32" @flag >#flag </object>
 <object id="8" type="key" x="180" y="70" width="16" height="16" @key >#key </object>
 <object id="9" type="door" x="300" y="64" width="8" height="32" @door >#door </object>
 <object id="10" type="ladder" x="220" y="64" width="16" height="32" @ladder >#ladder </object>
</objectgroup></map>)";

std::string filled(const std::string& text, const std::string& site = "", const std::string& content = "") {
    static const std::regex sites("[@#][a-z]+ ");
    return std::regex_replace(site.empty() ? text : replaced(text, site + " ", content), sites, "");
}

std::string unknown_word(SeededRandom& random) {
    std::string word = "Zq";
    while (word.size() < 6) word += static_cast<char>(random.integer('a', 'z'));
    return word;
}

void expect_a_question_that_can_be_answered(const Files& files, const std::string& change) {
    const ProjectFolder folder(files);
    std::string project = "hero = \"ledge\"\n";
    const LoadedLevel loaded = folder.levels(project).load(0);
    const Solution solution = loaded.lack().empty() ? solution_of(loaded) : Solution{};
    ASSERT_EQ(solution.verdict, Verdict::undecided) << change;
    ASSERT_FALSE(solution.hangs_on.empty() && loaded.candidates.empty()) << change;
    for (int round = 0; round < 4 && !folder.answers(project).empty(); ++round)
        project = with_answer(project, folder.answers(project).front(), "ledge.toml");
    EXPECT_THAT(folder.answers(project), testing::IsEmpty()) << change << "\n" << project;
    EXPECT_EQ(folder.idle_line(project), "") << change;
}

const std::vector<std::string> tiled_sites{"map",     "tileset", "tile", "shape", "group", "layer",
                                           "objects", "start",   "goal", "solid", "word",  "oneway",
                                           "coin",    "flag",    "key",  "door",  "ladder"};

TEST(Leftovers, ThePlainCorridorIsBeatable) {
    EXPECT_EQ(solution_of(load({{"map", filled(tiled_corridor)}})).verdict, Verdict::beatable);
}

TEST(Leftovers, AnyPropertyInTiledIsAQuestion) {
    SeededRandom random(1);
    const std::vector<std::string> forms{
        R"(value="soon"/>)",
        R"(value=""/>)",
        R"(type="bool" value="true"/>)",
        R"(type="bool" value="false"/>)",
        R"(type="int" value="3"/>)",
        R"(type="float" value="0"/>)",
        R"(type="color" value="#ff102030"/>)",
        R"(type="file" value="a.png"/>)",
        R"(type="object" value="6"/>)",
        R"(type="int" propertytype="Effect" value="0"/>)",
        R"(type="class" propertytype="Effect"/>)",
        R"(type="list"/>)",
        R"(type="list"><item value="soon"/></property>)",
        R"(type="class" propertytype="Effect"><properties><property name="hp" type="int" value="1"/></properties></property>)",
        ">two\nlines</property>"};
    for (const std::string& site : tiled_sites)
        for (const std::string& form : forms) {
            const std::string property =
                join({R"(<properties><property name=")", unknown_word(random), "\" ", form, "</properties>"});
            expect_a_question_that_can_be_answered({{"a.tmx", filled(tiled_corridor, "#" + site, property)}},
                                                   site + ": " + property);
        }
}

TEST(Leftovers, AnyClassOrNameInTiledIsAQuestion) {
    SeededRandom random(2);
    const std::set<std::string> classed_only{"map", "tileset", "tile", "layer"};
    const std::set<std::string> named_or_classed{"shape", "group", "objects"};
    for (const std::string& site : tiled_sites)
        for (const std::string attribute : {"class", "name"}) {
            if (!named_or_classed.contains(site) && classed_only.contains(site) != (attribute == "class")) continue;
            const std::string label = join({attribute, "=\"", unknown_word(random), "\""});
            expect_a_question_that_can_be_answered({{"a.tmx", filled(tiled_corridor, "@" + site, label)}},
                                                   site + ": " + label);
        }
    for (const std::string known :
         {"Collision", "start", "goal", "solid", "Ground", "one_way", "coin", "flag", "ladder"}) {
        const std::string longer = known + " " + unknown_word(random);
        expect_a_question_that_can_be_answered(
            {{"a.tmx", replaced(filled(tiled_corridor), "=\"" + known + "\"", "=\"" + longer + "\"")}}, longer);
    }
}

TEST(Leftovers, AnyFieldOrTagInLdtkIsAQuestion) {
    SeededRandom random(3);
    const std::string things = join({entity("Player", 8, 16, "#start "), ",", entity("Exit", 40, 16, "#goal "), ",",
                                     entity("coin", 24, 16, "#coin "), ",", entity("solid", 24, 32, "#solid ")});
    const std::string plain =
        project(world_of("Free", {room("A", 0, 0, R"("fieldInstances":[#level ],)" + layers(things, "0,0,0,1,0,1"))}));
    ASSERT_EQ(solution_of(load({{"map", filled(plain)}})).verdict, Verdict::beatable);
    for (const std::string site : {"start", "goal", "coin", "solid", "level"})
        for (const char* value :
             {"true", "false", "0", "2.5", R"("")", R"("soon")", R"(["a","b"])", "[null,3]", R"({"cx":1,"cy":0})",
              R"([{"cx":1,"cy":0}])", R"({"entityIid":"coin"})", R"({"tilesetUid":1,"x":0})"}) {
            const std::string added = field(unknown_word(random), value, "String");
            expect_a_question_that_can_be_answered({{"a.ldtk", filled(plain, "#" + site, added)}}, site + ": " + added);
        }
    for (const std::string name : {"Player", "Exit", "coin", "solid"}) {
        const std::string tagged = join({R"("__tags":[")", unknown_word(random), R"("],"iid":")", name});
        expect_a_question_that_can_be_answered({{"a.ldtk", replaced(filled(plain), R"("iid":")" + name, tagged)}},
                                               tagged);
    }
}

TEST(Leftovers, AnEnemyWithUnreadPropertiesIsAQuestionWhereverItIsInReach) {
    const auto with_enemy = [](const std::string& inside) {
        const std::string enemy = R"(<object class="enemy" x="0" y="0" width="8" height="8">)" + inside + "</object>";
        return solution_of(
                   load({{"map", tmx(objects(R"(<object class="solid" y="64" width="128" height="32"/>)" + enemy))}}))
            .verdict;
    };
    EXPECT_EQ(with_enemy(properties({{"travel_x", "int", "1"}})), Verdict::beatable);
    EXPECT_EQ(with_enemy(properties({{"travel_x", "int", "1"}, {"shoots", "bool", "true"}})), Verdict::undecided);
}

TEST(Leftovers, IgnoringTheRestSettlesNamesButNotProperties) {
    const auto answers_with = [](const std::string& site, const std::string& content) {
        return ProjectFolder({{"a.tmx", filled(tiled_corridor, site, content)}})
            .answers("hero = \"ledge\"\nroles.\"*\" = \"ignore\"");
    };
    EXPECT_THAT(answers_with("@solid", R"(name="Bob")"), testing::IsEmpty());
    EXPECT_THAT(answers_with("#solid", properties({{"hp", "int", "3"}})),
                testing::ElementsAre(R"(roles."hp=*" = "note")"));
}

} // namespace
} // namespace ledge::test
