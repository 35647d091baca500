// Every answer that Ledge offers works, and goes to the right place in the file.
#include "tests/support/project_folder.hpp"
#include "tests/support/texts.hpp"

#include <ledge/random.hpp>

namespace ledge::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

class RandomMap {
public:
    explicit RandomMap(std::uint32_t seed) : random_(seed) {}

    std::string text() {
        std::string tiles;
        for (int id = 0; id < 3; ++id)
            tiles += join({R"(<tile id=")", decimal(id), "\" ", sometimes("class"), ">", some_properties(), "</tile>"});
        std::string body = some_properties() + tileset(tiles, R"(name="set")");
        for (std::uint32_t layers = below(3); layers-- > 0;)
            body += tile_layer(label(), "0,0,0,0,0,3,0,0,1,1,2,4", layer_flags());
        for (std::uint32_t layers = 1 + below(2); layers-- > 0;) {
            std::string list = some_properties();
            for (std::uint32_t count = 1 + below(4); count-- > 0;) list += object();
            body += objects(list, sometimes("name") + layer_flags());
        }
        const std::string map = tmx(body);
        return below(3) == 0 ? map.substr(0, map.rfind("<objectgroup>")) + "</map>" : map;
    }

private:
    std::uint32_t below(std::uint32_t limit) { return random_.next_u32() % limit; }

    std::string one_of(std::initializer_list<const char*> texts) {
        return texts.begin()[below(static_cast<std::uint32_t>(texts.size()))];
    }

    std::string word() {
        return one_of({"solid", "Ground",   "Collision", "Platform", "Spikes",      "saw",       "Background",
                       "fg",    "Door",     "key",       "Exit",     "goal",        "start",     "Player",
                       "Spawn", "entrance", "Coin",      "Items",    "enemy",       "Bat",       "Elevator",
                       "lift",  "Portal",   "teleport",  "spring",   "Rope",        "breakable", "ladder",
                       "water", "Slope",    "Crate",     "Fred",     "Gr\xC3\xBCn", "a,b",       "x*",
                       " pad ", "level",    "map",       "hero",     "Things",      "Ability"});
    }
    std::string label() { return below(4) == 0 ? word() + " " + word() : word(); }
    std::string sometimes(const std::string& attribute) {
        return below(2) == 0 ? join({attribute, "=\"", label(), "\" "}) : "";
    }
    std::string layer_flags() { return one_of({"", "", "", "", R"( visible="0")", R"( parallaxx="0.5")"}); }

    std::string some_properties() {
        std::string list;
        for (std::uint32_t count = below(4) == 0 ? 1 + below(2) : 0; count-- > 0;)
            list += join({R"(<property name=")",
                          one_of({"hp", "speed", "solid", "collides", "type", "target", "path", "lock", "travel_x",
                                  "to", "damage", "leftTop", "rightTop", "a,b"}),
                          "\" ",
                          one_of({R"(type="int" value="40")", R"(type="int" value="1")", R"(type="object" value="2")",
                                  R"(type="int" value="0")"}),
                          "/>"});
        if (below(12) == 0)
            list += join({R"(<property name=")", one_of({"solid", "kind", "material", "to", "oneWay"}), R"(" value=")",
                          one_of({"false", "true", "lava", "Fred"}), R"("/>)"});
        return list.empty() ? "" : "<properties>" + list + "</properties>";
    }

    std::string object() {
        return join(
            {R"(<object id=")", decimal(++last_id_), R"(" x=")", decimal(below(4) * 32), R"(" y="64" )",
             sometimes("class"), sometimes("name"),
             one_of({"", R"(width="32" height="32")", R"(width="96" height="8")", R"(gid="2" width="32" height="32")"}),
             ">", some_properties(), "</object>"});
    }

    SeededRandom random_;
    int last_id_ = 0;
};

TEST(Answers, EachOneThatIsOfferedRemovesItsQuestionAndAllTogetherRemoveAll) {
    const std::vector<std::string> beginnings{"", "[hero]\njump_height = 100\n", "[roles]\n",
                                              "[map.\"b.tmx\"]\nmin_window = 1"};
    // Each repeat of the test, as by --gtest_repeat, takes other maps.
    constexpr std::uint32_t maps = 120;
    static std::uint32_t seed = 0;
    for (std::uint32_t left = maps; left > 0; --left) {
        ++seed;
        const std::string map = RandomMap(seed).text();
        const ProjectFolder folder({{"a.tmx", map}, {"b.tmx", tmx("")}});
        std::string project = beginnings[seed % beginnings.size()];
        SCOPED_TRACE(join({"seed ", decimal(seed), ": ", map}));
        if (error_of([&] { folder.answers(project); }) != "no error") continue; // Such as an enemy with no speed.
        for (const std::string& answer : folder.answers(project)) {
            const std::string pasted = project + "\n" + pastable_answer(project, answer);
            ASSERT_THAT(folder.answers(pasted), Not(Contains(answer))) << pasted;
            ASSERT_EQ(folder.idle_line(pasted), "") << pasted;
        }
        for (int round = 0; round < 40 && !folder.answers(project).empty(); ++round) {
            project = with_answer(project, folder.answers(project).front(), "ledge.toml");
            ASSERT_EQ(folder.idle_line(project), "") << project;
        }
        ASSERT_THAT(folder.answers(project), testing::IsEmpty()) << project;
    }
}

TEST(Answers, GoIntoTheirOwnTableAndKeepCommentsAndLineEnds) {
    const std::string before = "\xEF\xBB\xBF# Mine\r\nversion = 2\r\n\r\n# Who\r\n[roles] # all\r\n\"Gr\xC3\xBCn\" = "
                               "\"solid\" # why\r\n\r\n[map.\"a.tmx\"]\r\nmin_window = 1";
    const auto with = [&](const std::string& answer) { return with_answer(before, answer, "ledge.toml"); };
    EXPECT_EQ(with(R"(goal = "Door")"), replaced(before, "2\r\n", "2\r\ngoal = \"Door\"\r\n"));
    EXPECT_EQ(with(R"(roles."a b" = "hazard")"), replaced(before, "why\r\n", "why\r\n\"a b\" = \"hazard\"\r\n"));
    EXPECT_EQ(with("roles.\"Gr\xC3\xBCn\" = { role = \"lift\" }"),
              replaced(before, "\"solid\"", "{ role = \"lift\" }"));
    EXPECT_EQ(with(R"(map."a.tmx".goal = [1, 2])"), before + "\r\ngoal = [1, 2]\r\n");
    EXPECT_THAT(error_of([&] { with(R"(roles.Goo = "hazzard")"); }), HasSubstr("did you mean 'hazard'?"));
    EXPECT_THAT(error_of([&] { with("[hero]"); }), HasSubstr("an answer is one line"));
}

TEST(Answers, FindAWayIntoATableInBraces) {
    const std::string text = with_answer("roles = { Bush = \"ignore\" }\n", R"(roles.Goo = "hazard")", "ledge.toml");
    EXPECT_EQ(parse_project(text, "m").mapping.roles.size(), 2U);
}

TEST(Answers, ALineWithNoEffectIsAnErrorOnThatLine) {
    const std::string goo = R"(<object class="Goo" name="first" y="64" width="8" height="8">)" +
                            properties({{"burns", "string", "always"}}) + "</object>";
    const ProjectFolder folder({{"a.tmx", tmx(tileset("", R"(name="set")") + tile_layer("Ground", bottom_row) +
                                              objects(goo) + objects(R"(<object class="coin"/>)", R"(name="Items")"))},
                                {"b.tmx", tmx("")}});
    const std::map<std::string, std::string> errors{
        {"roles.burns = 'hazard'",
         R"(1: 'burns' has no effect, as that property is never true. For any value, write "burns=*")"},
        {"roles.Goo = 'solid'\nroles.'G*o' = 'hazard'", "2: 'G*o' has no effect: the rule on line 1 goes before it"},
        {"roles.Items = 'hazard'", "1: 'Items' has no effect: all that it names has a role of its own"},
        {"roles.'Items/*' = 'hazard'", "1: 'Items/*' has no effect"},
        {"[map.'b.tmx']\nroles.Goo = 'ignore'", "2: for 'b.tmx': 'Goo' has no effect"},
        {"tiles.set.7 = 'hazard'", "1: '7' has no effect: no map uses those tiles"},
        {"\ngoal = 'Gou'", "2: no map has a goal called 'Gou'"},
        {"map.'a.tmx#Cave'.skip = true", "1: 'a.tmx' has no level 'Cave'"}};
    for (const auto& [text, error] : errors) EXPECT_THAT(folder.idle_line(text), HasSubstr(error));
    EXPECT_EQ(folder.idle_line("roles.'burns=*' = 'hazard'\ntiles.set.0 = 'solid'\ntiles.set.7 = 'hazard'"), "");
    EXPECT_THAT(error_of([] { mapping_of("roles.Goo = { role = 'coin', lock = 'red' }"); }),
                HasSubstr("m:1: lock has no effect on the role coin"));
}

} // namespace
} // namespace ledge::test
