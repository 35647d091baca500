#include "game/generator/generator.hpp"
#include "game/generator/identity.hpp"
#include "game/generator/playground.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/texts.hpp"

#include <ledge/level/feel.hpp>
#include <ledge/level/replay.hpp>
#include <ledge/random.hpp>

#include <gmock/gmock.h>

#include <clocale>

namespace ledge::test {
namespace {

using testing::HasSubstr;

const std::string tiny_level =
    "ledge-level 1\nbounds 0 0 640 480\nstart 40 400\ngoal 600 336 32 64\nsolid 0 400 640 80\ncoin 12.75 300\nend\n";

std::string level_error(const std::string& text) { return parse_level(text).error().in("f"); }

TEST(Numbers, AreWrittenAndReadExactly) {
    EXPECT_EQ(decimal(-0.0000001).view(), "0");
    EXPECT_EQ(decimal(4294967295).view(), "4294967295");
    EXPECT_EQ(decimal(-100.05).view(), "-100.05");
    SeededRandom random(1);
    for (int i = 0; i < 20'000; ++i) {
        const double value = as_stored(random.range(-1, 1) * (i % 2 == 0 ? 1e7 : 10));
        ASSERT_EQ(parse_number(decimal(value)), value);
    }
    for (const char* text : {"", "-", ".", "1e3", "1,5", "1.2.3", "nan"})
        EXPECT_FALSE(parse_number(text).has_value()) << text;
    for (const char* text : {"-1", "1.0", "4294967296"}) EXPECT_FALSE(parse_whole(text).has_value()) << text;
}

TEST(Numbers, IgnoreADecimalCommaLocale) {
    ASSERT_NE(std::setlocale(LC_ALL, "de_DE.UTF-8"), nullptr);
    const auto level = parse_level(tiny_level);
    const std::string text = level_text(*level) + tuning_toml({}) + std::string(decimal(4711));
    std::setlocale(LC_ALL, "C");
    EXPECT_EQ(text, tiny_level + tuning_toml({}) + "4711");
}

TEST(LevelFile, HoldsEverythingInALevel) {
    Level roomy = playground();
    roomy.rooms = {{0, 0, 960.5, 640}};
    for (const Level& level : {generate_level({7, Difficulty::hard}, {}), roomy})
        EXPECT_EQ(*parse_level(level_text(level)), level);
}

TEST(LevelFile, ReadsTheSameHoweverItWasSavedOrTyped) {
    for (const std::string& text : as_people_save(tiny_level))
        EXPECT_EQ(level_text(*parse_level(text)), tiny_level) << text;
    EXPECT_EQ(level_text(*parse_level(replaced(tiny_level, "coin 12.75 300", "  COIN\t12.750  +300 # a note"))),
              tiny_level);
}

TEST(LevelFile, NamesTheLineAndTheCause) {
    EXPECT_EQ(level_error(replaced(tiny_level, "12.75", "12,75")),
              "f:6: expected a number from -10000000 to 10000000, found '12,75'");
    EXPECT_EQ(level_error(replaced(tiny_level, "coin", "con")), "f:6: unknown keyword 'con'");
    EXPECT_EQ(level_error(replaced(tiny_level, "300", "300 1")), "f:6: unexpected '1'");
    EXPECT_THAT(level_error(replaced(tiny_level, "level 1", "level 9")),
                HasSubstr("f:1: format version 9 needs a newer Ledge"));
    EXPECT_THAT(level_error(replaced(tiny_level, "end\n", "")), HasSubstr("cut off"));
    EXPECT_THAT(level_error(replaced(tiny_level, "goal", "flag")), HasSubstr("needs a goal"));
    EXPECT_THAT(level_error(replaced(tiny_level, "start 40", "start 4000")), HasSubstr("outside the level's bounds"));
    EXPECT_THAT(level_error(replaced(tiny_level, "640 80", "640 80 90 0")), HasSubstr("f:5: a shape's slanted edges"));
    EXPECT_THAT(level_error(replaced(tiny_level, "end", repeated("coin 1 1\n", 20'000))),
                HasSubstr("at most 16384 coins"));
}

std::string sample_replay(const Assists& assists = {}) {
    Level level = flat_level();
    level.coins = {{500, ground - 20}, {500, 50}};
    const Course course(level, {.top_speed = 310}, assists);
    Inputs inputs(100, {.right = true, .jump = true});
    inputs.resize(440, {.right = true});
    inputs.resize(play_through(course, inputs).ticks);
    return replay_text(course, record(course, inputs));
}

bool is_trusted(const std::string& text) {
    const auto replay = parse_replay(text);
    return replay && verify(*replay)->matches;
}

TEST(ReplayFile, StandsAloneAndMatches) {
    for (const std::string& text : as_people_save(sample_replay())) {
        const Verification result = *verify(*parse_replay(text));
        EXPECT_TRUE(result.matches && result.outcome.finished && !result.assisted);
        EXPECT_EQ(result.outcome.coins, 1U);
    }
    EXPECT_TRUE(verify(*parse_replay(sample_replay({.speed_percent = 70})))->assisted);
}

TEST(ReplayFile, MatchesForALevelAndATuningThatWereMadeInCode) {
    const Course course(with(flat_level(), floor_between(300, 400, ground - 10.0 / 3)),
                        Tuning::from({.gravity = 900, .jump_speed = 310, .run_speed = 120}));
    const auto replay = parse_replay(replay_text(course, record(course, Inputs(400, {.right = true, .jump = true}))));
    ASSERT_TRUE(replay) << replay.error().message;
    EXPECT_EQ(replay->tuning, course.base_tuning());
    EXPECT_TRUE(verify(*replay)->matches);
}

TEST(ReplayFile, AnyEditIsNoticed) {
    const std::string text = sample_replay({.speed_percent = 70});
    ASSERT_TRUE(is_trusted(text));
    for (const auto& [from, to] : {std::pair{"100rj", "99rj 1r"},
                                   {"100rj", "100ruj"},
                                   {"assists 70", "assists 100"},
                                   {"result 1 4", "result 1 3"},
                                   {"coin 500 50\n", "coin 500 51\n"},
                                   {"spring_height 260", "spring_height 261"},
                                   {"bounds", "seed 1 hard\nbounds"},
                                   {"replay 3", "replay 1"},
                                   {"rules 3", "rules 2"},
                                   {"rules 3", "rules 9"},
                                   {"\nend\n", "\n5r\nend\n"}})
        EXPECT_FALSE(is_trusted(replaced(text, from, to))) << to;
}

TEST(ReplayFile, CutOffAnywhereIsRefused) {
    const std::string text = sample_replay();
    for (std::size_t length = 0; length + 1 < text.size(); ++length)
        ASSERT_FALSE(parse_replay(text.substr(0, length))) << length;
}

TEST(ReplayFile, PastTwoHoursIsRefused) {
    EXPECT_THAT(parse_replay(replaced(sample_replay(), "100rj", "864000r 1")).error().message,
                HasSubstr("at most two hours"));
}

Level level_with_a_heap(std::size_t shapes) {
    Level level = flat_level();
    level.colliders.insert(level.colliders.end(), shapes, Collider{{70, ground - 50, 4, 4}, Surface::one_way});
    return level;
}

TEST(ReplayFile, ALongRunAmongManyShapesIsPlayedToItsEnd) {
    const Course course(level_with_a_heap(600), {});
    const Recording recording = record(course, Inputs(90'000));
    EXPECT_EQ(recording.claim.ticks, 90'000U);
    EXPECT_TRUE(verify({{}, course.level(), recording})->matches);
}

TEST(LevelFile, KeepsEveryCharacterOfANameAndTheCourseThatVersionOneGaveIt) {
    Level level = flat_level();
    for (const char* name : {"Level #2", "#", R"("a" # ""b)", "\"quoted\""}) {
        level.name = name;
        EXPECT_EQ(parse_level(level_text(level))->name, name);
    }
    Level as_version_1 = level;
    level.name = "#1 of #2";
    as_version_1.name = "1 of  2";
    EXPECT_EQ(course_id(level, {}), course_id(as_version_1, {}));
    EXPECT_THAT(level_error(replaced(level_text(level), "2\"", "2")), HasSubstr("f:2: the closing quote"));
}

TEST(ReplayFile, NamesASeedOnlyForThatSeedsOwnCourse) {
    Level level = generate_level({9, Difficulty::hard}, {});
    EXPECT_EQ(standard_seed(level, {}), (Seed{9, Difficulty::hard}));
    EXPECT_FALSE(standard_seed(level, {.dash_unlimited = true}).has_value());
    level.start.x = 57'000;
    EXPECT_FALSE(standard_seed(level, {}).has_value());
}

TEST(Fields, PresetsLieWithinTheirRanges) {
    for (std::size_t index = 0; index < preset_names.size(); ++index) {
        EXPECT_FALSE(find_conflict(preset(index).movement).has_value());
        for (const Field& field : fields())
            EXPECT_TRUE(field.get(preset(index)) >= field.low && field.get(preset(index)) <= field.high) << field.key;
    }
}

} // namespace
} // namespace ledge::test
