// Kinds that a game registers, and what it decides for itself in a run.
#include "tests/support/levels.hpp"
#include "tests/support/map_files.hpp"

#include <ledge/level.hpp>
#include <ledge/maps.hpp>
#include <ledge/solver.hpp>

namespace ledge::test {
namespace {

using testing::HasSubstr;

void meet_fan(Encounter& at) {
    if (at.touches(at.thing.box))
        launch(at.run.hero, {at.run.hero.velocity.x, -at.thing.number_property("power").value_or(0)});
}

const ThingKind* fan() {
    static const ThingKind* const kind = *register_kind({.name = std::string("fan"), .meet = meet_fan});
    return kind;
}

Level level_with_fan(std::vector<Property> properties) {
    Level level = with(flat_level(),
                       Thing{.kind = fan(), .box = {150, 100, 100, 500}, .id = 9, .properties = std::move(properties)});
    level.goals = {{180, 60, 40, 40}};
    return level;
}

TEST(OwnKinds, ANameMustBeOneWordAndFree) {
    fan();
    for (const char* name : {"", "two words", "a#b", "FAN", "door", "solid", "end", "coin"})
        EXPECT_FALSE(register_kind({.name = name})) << name;
    for (const std::string_view role : role_names) EXPECT_FALSE(register_kind({.name = role})) << role;
    EXPECT_FALSE(register_kind({.name = "gem", .word_name = "with"}));
    EXPECT_EQ(find_kind("gem"), nullptr);
}

TEST(OwnKinds, OneThatTheSolverWouldMisjudgeIsRefused) {
    const auto solid = [](const Thing& thing) { return Collider{thing.box}; };
    const auto is_early = [](const PlacedThing&, const ledge::Run& run) { return run.ticks() < 1200; };
    for (const ThingKind& kind : std::initializer_list<ThingKind>{
             {.name = "toll", .influence = Influence::gives_way, .collider = solid},
             {.name = "laser", .influence = Influence::hurts},
             {.name = "late", .influence = Influence::none, .collider = solid, .is_there = is_early},
             {.name = "lever", .slot = ThingKind::Slot::of_lock, .influence = Influence::none},
             {.name = "raft", .moves = ThingKind::Moves::must, .collider = solid},
             {.name = "lamp", .number = {"power", 5}}})
        EXPECT_FALSE(register_kind(kind)) << kind.name;
    EXPECT_TRUE(register_kind({.name = "pillar", .influence = Influence::none, .collider = solid}));
}

TEST(OwnKinds, LoadFromAMapWithAllTheirPropertiesAndNoQuestion) {
    fan();
    const LoadedLevel loaded = load(
        {{"map",
          tmx(objects(R"(<object name="north" type="Fan" x="32" y="0" width="32" height="64">)" +
                      properties({{"power", "float", "1.5e+2"}, {"noisy", "bool", "true"}, {"sign", "string", "Hi"}}) +
                      "</object>"))}});
    ASSERT_EQ(loaded.level.things.size(), 1U);
    const Thing& thing = loaded.level.things.front();
    EXPECT_EQ(thing.kind, fan());
    EXPECT_EQ(thing.number_property("Power"), 150);
    EXPECT_EQ(thing.number_property("noisy"), 1);
    EXPECT_EQ(thing.property("sign"), "Hi");
    EXPECT_FALSE(thing.number_property("sign"));
    EXPECT_FALSE(thing.property("absent"));
    EXPECT_TRUE(loaded.guesswork.assumptions.empty());
    EXPECT_EQ(level_of(tiled_json(loaded.level)).things, loaded.level.things);
}

TEST(OwnKinds, ARuleOfAProjectCanNameOneAndGiveItAnyProperty) {
    fan();
    const Level level = level_of(tmx(objects(R"(<object type="Vent" x="32" y="0" width="32" height="64"/>)")),
                                 mapping_of(R"(roles.Vent = { role = "fan", power = 70 })"));
    ASSERT_EQ(level.things.size(), 1U);
    EXPECT_EQ(level.things.front().number_property("power"), 70);
}

TEST(OwnKinds, AnyTextOfAPropertySurvivesALevelFile) {
    const Level level =
        level_with_fan({{"a b", "line\none\r\n\"two\" # \\n \\"}, {"", ""}, {"with", "id"}, {"ü", "\t"}});
    const auto read = parse_level(level_text(level));
    ASSERT_TRUE(read) << read.error().message;
    EXPECT_EQ(*read, level);
    EXPECT_FALSE(parse_level("ledge-level 3\nbounds 0 0 99 99\nstart 9 9\ngoal 0 0 9 9\nfan 0 0 9 9 with power\nend"));
    EXPECT_FALSE(parse_level("ledge-level 3\nbounds 0 0 99 99\nstart 9 9\ngoal 0 0 9 9\nkey 0 0 9 9 with a b\nend"));
}

TEST(OwnKinds, TheSolverPlaysThemAndTheirReplayIsReadBack) {
    const Course course(level_with_fan({{"power", "300"}}), plain);
    const Solution solution = solve(course, {.finds_traps = false});
    ASSERT_EQ(solution.verdict, Verdict::beatable);
    const auto replay = parse_replay(replay_text(course, record(course, solution.route.inputs)));
    ASSERT_TRUE(replay);
    EXPECT_EQ(replay->level, course.level());
    EXPECT_TRUE(verify(*replay)->matches);
    EXPECT_EQ(solve(Course(level_with_fan({}), plain), {.budget = 100'000}).verdict, Verdict::undecided);
}

TEST(Ids, AreKeptInALevelFileAndLeaveItsCourseTheSame) {
    const Level plain_level = with(flat_level(), Lift{.box = {100, 500, 96, 14}, .travel = {50, 0}},
                                   slope({300, 600}, {400, 550}, 600), thing_at("key", {200, ground}));
    Level named = plain_level;
    named.colliders[0].id = 1;
    named.colliders[1].id = 2;
    named.lifts[0].id = 3;
    named.things[0].id = 4;
    EXPECT_EQ(*parse_level(level_text(named)), named);
    EXPECT_EQ(course_id(named, {}), course_id(plain_level, {}));
}

TEST(OwnSteps, AHazardOnlyReportsWhenTheGameSaysSo) {
    const Course course(with(flat_level(), Collider{.box = {200, 580, 50, 20}, .surface = Surface::hazard, .id = 5}),
                        plain);
    ledge::Run run = start_run(course);
    int hurt_ticks = 0;
    while (!run.finished && run.ticks() < 1000) {
        const RunEvents events = step(run, {.right = true}, course, {.hurt_causes_fall = false});
        hurt_ticks += events.hero.hurt_by.id == 5 ? 1 : 0;
    }
    EXPECT_TRUE(run.finished);
    EXPECT_EQ(run.falls, 0U);
    EXPECT_GT(hurt_ticks, 20);
}

TEST(OwnSteps, ARunButtonIsKeptInAReplayThatTheGamePlaysBack) {
    const Course course(flat_level(), plain);
    const OwnStep with_run_button = [&](ledge::Run& run, Input input) {
        Tuning tuning = course.tuning(run.changes);
        if (input.action4) tuning.top_speed *= 2;
        step(run, input, course, {.tuning = tuning});
    };
    Inputs inputs(260, {.right = true, .action4 = true});
    for (unsigned bit = 6; bit < Input::button_count; ++bit) inputs.insert(inputs.begin(), Input::from_bits(1U << bit));
    const auto replay = parse_replay(replay_text(course, record(course, inputs, with_run_button)));
    ASSERT_TRUE(replay);
    EXPECT_EQ(replay->recording.inputs, inputs);
    EXPECT_TRUE(replay->recording.claim.finished);
    EXPECT_EQ(play_through(course, inputs, with_run_button), replay->recording.claim);
    EXPECT_FALSE(verify(*replay)->matches);
}

TEST(OwnSteps, TheReplayOfAHeroMadeOfAnotherEnginesFiguresIsReadBack) {
    for (const double gravity : {600, 900, 1500, 2000})
        for (const double jump_speed : {250, 300, 420, 550}) {
            const Course course(flat_level(), Tuning::from({gravity, jump_speed, 120}));
            const auto replay = parse_replay(replay_text(course, record(course, Inputs(50, {.jump = true}))));
            ASSERT_TRUE(replay) << replay.error().message;
            EXPECT_TRUE(verify(*replay)->matches);
        }
}

TEST(PlainTunings, AreReadAsTheTomlLibraryReadsThem) {
    Feel feel = preset(1);
    feel.tile_size = 12;
    for (const std::string& text :
         {tuning_toml(feel), std::string("\xEF\xBB\xBF[ camera ] # c\r\nlook_ahead.x=1e2\r\n"),
          std::string("Movement.Dash = false"), std::string()}) {
        const auto read = parse_plain_tuning(text);
        ASSERT_TRUE(read) << read.error().message;
        EXPECT_TRUE(same_values(*read, parse_tuning(text, "t")));
    }
    EXPECT_EQ(parse_plain_tuning("\njump_height = 9000").error().in("t"),
              "t:2: jump_height must be a number from 16 to 400");
    EXPECT_THAT(parse_plain_tuning("look_ahead = { x = 1 }").error().in("t"), HasSubstr("t:1: expected"));
    EXPECT_THAT(parse_plain_tuning("tile_size = 0").error().message, HasSubstr("tile_size must be"));
}

} // namespace
} // namespace ledge::test
