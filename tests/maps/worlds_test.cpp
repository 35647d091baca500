#include "tests/support/ldtk_files.hpp"
#include "tests/support/project_folder.hpp"
#include "tests/support/texts.hpp"

namespace ledge::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string own_hero = "hero = \"ledge\"\n";
const std::string whole_level = layers(entity("Player", 8, 16) + "," + entity("Exit", 40, 16));

std::vector<std::string> names_in(const LevelSet& levels) {
    std::vector<std::string> names;
    for (const LevelSet::Entry& entry : levels.entries())
        names.push_back(entry.file.filename().string() + "#" + entry.level);
    return names;
}

/// A Tiled map of 8 by 4 tiles with a floor.
std::string hall(const std::string& list) {
    return R"(<map orientation="orthogonal" width="8" height="4" tilewidth="32" tileheight="32">)" +
           objects(R"(<object class="solid" y="96" width="256" height="32"/>)" + list) + "</map>";
}
std::string standing(const std::string& labels, int x, const std::string& inside = "") {
    return join({"<object ", labels, R"( y="64" width="32" height="32" x=")", decimal(x), "\">", inside, "</object>"});
}
std::string door_to(const std::string& target, int x) {
    return standing(R"(class="teleport")", x, properties({{"target", "string", target}}));
}
const std::string start = standing(R"(class="start")", 32);
const std::string goal = standing(R"(class="goal")", 224);

TEST(Worlds, LevelsThatLieApartAndEachHaveAStartAreSeparate) {
    const ProjectFolder folder(
        {{"a.ldtk", project(world_of("Free", {room("A", 0, 0, whole_level), room("B", 100, 0, whole_level)}))}});
    EXPECT_THAT(names_in(folder.levels()), ElementsAre("a.ldtk#A", "a.ldtk#B"));
    EXPECT_THAT(folder.answers(own_hero), IsEmpty());
    EXPECT_EQ(folder.levels().load(1).level.bounds, (Rect{200, 0, 96, 64}));
    EXPECT_THAT(names_in(folder.levels("map.'a.ldtk#A'.skip = true")), ElementsAre("a.ldtk#B"));
}

TEST(Worlds, LevelsThatTouchAndEachHaveAStartAreAsked) {
    const ProjectFolder folder(
        {{"a.ldtk", project(world_of("Free", {room("A", 0, 0, whole_level), room("B", 48, 0, whole_level)}))}});
    EXPECT_THAT(folder.answers(own_hero), ElementsAre(R"(levels = "separate")", R"(levels = "separate")"));
    EXPECT_THAT(folder.answers(own_hero + "levels = 'separate'"), IsEmpty());
    EXPECT_THAT(folder.answers(own_hero + "levels = 'joined'"), Contains(R"(map."a.ldtk#A".start = [8, 16])"));
}

TEST(Worlds, ATeleportJoinsLevelsAtAnyDepthAndLeavesASeparateOne) {
    const std::string door = entity("teleport", 40, 16, field("target", R"({"entityIid":"Arrival"})"));
    const std::string below = R"("worldDepth":1,)" + layers(entity("Arrival", 8, 16) + "," + entity("Exit", 40, 16));
    const ProjectFolder folder(
        {{"a.ldtk", project(world_of("Free", {room("A", 0, 0, layers(entity("Player", 8, 16) + "," + door)),
                                              room("B", 0, 0, below)}))}});
    const LoadedLevel joined = folder.levels(own_hero).load(0);
    EXPECT_EQ(solution_of(joined).verdict, Verdict::beatable);
    EXPECT_EQ(joined.place_text(joined.level.goals.at(0).foot()), "(40, 16) in 'B'");
    EXPECT_THAT(folder.answers(own_hero + "levels = 'separate'"), Contains(R"(goal = "teleport")"));
}

TEST(Worlds, ATiledWorldIsOneLevelAndItsMapsAreNoneOfTheirOwn) {
    for (const char* world : {R"({"maps":[{"fileName":"m0_0.tmx","x":0,"y":0},{"fileName":"m1_0.tmx","x":256,"y":0}]})",
                              R"({"patterns":[{"regexp":"m(\\d+)_(\\d+)\\.tmx","multiplierX":256}],"type":"world"})"}) {
        const ProjectFolder folder({{"all.world", world}, {"m0_0.tmx", hall(start)}, {"m1_0.tmx", hall(goal)}});
        EXPECT_THAT(names_in(folder.levels()), ElementsAre("all.world#"));
        EXPECT_THAT(folder.levels().load(0).level.goals, ElementsAre(Rect{480, 64, 32, 32}));
        EXPECT_EQ(folder.levels("levels = 'joined'\nmap.'m1_0.tmx'.start = [10, 96]").load(0).level.start,
                  (Vec2{266, 96}));
        EXPECT_THAT(names_in(folder.levels("levels = 'separate'")),
                    ElementsAre("all.world#m0_0.tmx", "all.world#m1_0.tmx"));
    }
}

TEST(Worlds, ABrokenWorldNamesTheCause) {
    const auto error_for = [](const std::string& world) {
        return error_of([&] { ProjectFolder({{"a.world", world}}).levels().load(0); });
    };
    EXPECT_THAT(error_for(R"({"maps":[{"fileName":"gone.tmx"}]})"), HasSubstr("gone.tmx: cannot be read"));
    EXPECT_THAT(error_for(R"({"maps":[{"fileName":"a.world"}]})"), HasSubstr("'a.world' is not a Tiled map"));
    EXPECT_THAT(error_for(R"({"patterns":[{"regexp":"(("}]})"),
                HasSubstr("a.world:1: '((' is not a regular expression"));
}

TEST(Worlds, DoorsJoinMapsAndKeysCarryOver) {
    const std::string lock = properties({{"lock", "string", "red"}});
    const std::string gate = R"(<object class="door" x="160" width="16" height="96">)" + lock + "</object>";
    const std::string house =
        hall(start + door_to("cave.tmx#entrance", 0) + standing(R"(name="back")", 96) + gate + goal);
    const std::string cave = standing(R"(name="entrance")", 0) + door_to("house.tmx#back", 224);
    const ProjectFolder folder({{"house.tmx", house}, {"cave.tmx", hall(cave + standing(R"(class="key")", 96, lock))}});
    EXPECT_THAT(names_in(folder.levels()), ElementsAre("house.tmx#"));
    EXPECT_THAT(folder.answers(own_hero), IsEmpty());
    EXPECT_EQ(solution_of(folder.levels().load(0)).verdict, Verdict::beatable);
    EXPECT_EQ(solution_of(ProjectFolder({{"house.tmx", house}, {"cave.tmx", hall(cave)}}).levels().load(0)).verdict,
              Verdict::no_route);
}

TEST(Worlds, ARoleMayGiveADoorItsTarget) {
    const std::string hatch = standing(R"(class="Hatch")", 128, properties({{"into", "string", "cave"}}));
    const ProjectFolder folder(
        {{"a.tmx", hall(start + hatch)}, {"cave.tmx", hall(standing(R"(name="in")", 0) + goal)}});
    const LevelSet levels = folder.levels(R"(roles.Hatch = { role = "teleport", target = "{into}.tmx#in" })");
    EXPECT_EQ(solution_of(levels.load(0)).verdict, Verdict::beatable);
}

TEST(Worlds, ADoorThatLeadsNowhereIsAQuestionWithTheCause) {
    for (const auto& [target, cause] :
         Files{{"gone.tmx#in", "gone.tmx: cannot be read"}, {"b.tmx#out", "'b.tmx' has no 'out'"}}) {
        const ProjectFolder folder(
            {{"a.tmx", hall(start + goal + door_to(target, 128))}, {"b.tmx", hall(start + goal)}});
        EXPECT_THAT(folder.levels().load(0).guesswork.assumptions.at(0).question, HasSubstr(cause));
    }
}

TEST(Worlds, AnEdgeIsOfferedForAllMapsOnlyIfNoneHasAGoal) {
    EXPECT_THAT(ProjectFolder({{"a.tmx", hall(start)}, {"b.tmx", hall(start)}}).answers(),
                Contains(R"(goal = "right-edge")"));
    EXPECT_THAT(ProjectFolder({{"a.tmx", hall(start + goal)}, {"b.tmx", hall(start)}}).answers(own_hero),
                ElementsAre(R"(map."b.tmx".goal = "right-edge")"));
}

TEST(Worlds, AGoalForAllMapsLeavesThoseAloneThatLackItsLabel) {
    const ProjectFolder folder(
        {{"a.tmx", hall(start + goal)}, {"b.tmx", hall(start + standing(R"(class="Home")", 128))}});
    EXPECT_THAT(folder.answers(own_hero + "goal = 'Home'"), IsEmpty());
}

TEST(Worlds, ADoorJustOutsideItsMapCanBeWalkedInto) {
    const ProjectFolder folder(
        {{"a.tmx", hall(start + door_to("b.tmx#in", 256))}, {"b.tmx", hall(standing(R"(name="in")", 0) + goal)}});
    EXPECT_EQ(solution_of(folder.levels().load(0)).verdict, Verdict::beatable);
}

TEST(Worlds, ALockedDoorLeadsOnOnceItsKeyIsTaken) {
    const std::string door =
        standing(R"(class="door")", 160, properties({{"lock", "string", "red"}, {"target", "string", "b.tmx#in"}}));
    const auto verdict_with = [&](const std::string& key) {
        const ProjectFolder folder(
            {{"a.tmx", hall(start + door + key)}, {"b.tmx", hall(standing(R"(name="in")", 0) + goal)}});
        return solution_of(folder.levels().load(0)).verdict;
    };
    EXPECT_EQ(verdict_with(standing(R"(class="key")", 96, properties({{"lock", "string", "red"}}))), Verdict::beatable);
    EXPECT_EQ(verdict_with(""), Verdict::no_route);
}

TEST(Worlds, TwoWholeLevelsThatShareARoomAreAsked) {
    const std::string level = hall(start + goal + door_to("shop.tmx#in", 0));
    const ProjectFolder folder({{"a.tmx", level}, {"b.tmx", level}, {"shop.tmx", hall(standing(R"(name="in")", 0))}});
    const std::string answer = folder.answers(own_hero).front();
    EXPECT_THAT(answer, HasSubstr(R"(levels = "separate")"));
    EXPECT_THAT(folder.answers(own_hero + answer), testing::Not(Contains(HasSubstr("levels"))));
}

TEST(Worlds, OneRoomOfAWorldHasNoHeroOfItsOwn) {
    const ProjectFolder folder(
        {{"a.tmx", hall(start + door_to("b.tmx#in", 128))}, {"b.tmx", hall(standing(R"(name="in")", 0) + goal)}});
    EXPECT_THAT(error_of([&] { folder.levels("\nmap.'b.tmx'.hero.jump_height = 20").load(0); }),
                HasSubstr(":2: 'b.tmx' is one room of a joined world"));
    EXPECT_TRUE(folder.levels("map.'a.tmx'.hero.jump_height = 20").load(0).hero.has_value());
}

TEST(Worlds, IgnoringTheRestDoesNotHideAMistypedTarget) {
    const ProjectFolder folder({{"a.tmx", hall(start + goal + door_to("uot", 128))}});
    EXPECT_THAT(folder.answers(own_hero + "roles.'*' = 'ignore'"), ElementsAre(R"(roles."target=uot" = "ignore")"));
}

} // namespace
} // namespace ledge::test
