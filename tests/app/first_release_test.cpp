// All that users stored with the first release must open with the same result.
#include "game/generator/generator.hpp"
#include "game/generator/identity.hpp"
#include "tests/support/test_host.hpp"
#include "tests/support/texts.hpp"

#include <ledge/maps.hpp>
#include <ledge/maps/project.hpp>

#include <gmock/gmock.h>

#include <sstream>

namespace ledge::test {
namespace {

const std::filesystem::path first_release = LEDGE_ROOT "/tests/data/version-1";

std::string stored(const std::string& name) { return read_file(first_release / name); }

Seed seed_of(std::uint32_t number, const std::string& difficulty) {
    return {number, parse_difficulty(difficulty).value_or(Difficulty::normal)};
}

TEST(FirstRelease, EveryReplayGivesTheSameResult) {
    std::istringstream lines(stored("replays.txt"));
    int count = 0;
    for (std::string name, json; lines >> name >> json; ++count) {
        const Replay replay = or_throw(parse_replay(stored(name)), name);
        const std::string now = verification_json(*verify(replay), replay.level, replay.tuning);
        json.pop_back(); // Later keys may follow.
        EXPECT_THAT(now, testing::StartsWith(json)) << name;
        const Course course = course_of(replay.level, replay.tuning, replay.recording);
        EXPECT_TRUE(verify(*parse_replay(replay_text(course, replay.recording)))->matches) << name << ", saved again";
    }
    EXPECT_EQ(count, 9);
}

TEST(FirstRelease, EveryBestTimeIsFoundAndItsGhostFinishes) {
    const Level garden = load_level(first_release / "garden.tmx").level;
    const std::string assisted = settings_text({.game_speed = 70, .long_coyote = 1, .unlimited_dashes = 1});
    for (const auto& [launch, settings, ticks] :
         {std::tuple{Launch{.level = garden}, settings_text({}), 1242U},
          {Launch{.level = garden}, assisted, 1687U},
          {Launch{.level = garden, .feel = preset(1)}, settings_text({}), 1926U},
          {Launch{.seed = {4711}}, settings_text({}), 36'936U}}) {
        TestHost host;
        host.files["settings"] = settings;
        for (const auto& file : std::filesystem::directory_iterator(first_release))
            if (const std::string name = file.path().filename(); name.starts_with("best-"))
                host.files[name] = stored(name);
        const Player player(host, launch);
        const Ghost* ghost = player.app.session().ghost();
        ASSERT_NE(ghost, nullptr);
        const Outcome outcome = play_through(ghost->course, ghost->inputs);
        EXPECT_TRUE(outcome.finished);
        EXPECT_EQ(outcome.ticks, ticks);
    }
}

TEST(FirstRelease, SettingsOpenWhole) {
    const Settings settings = *parse_settings(stored("settings"));
    EXPECT_EQ(settings.assists(), (Assists{70, true, true}));
    const std::string migrated = replaced(stored("settings"), "settings 1", "settings 2");
    EXPECT_EQ(settings_text(settings), replaced(migrated, "key left", "variant 0\nkey left"));
}

TEST(FirstRelease, LevelsAndMapsGiveTheSameLevels) {
    for (const char* name : {"garden.ledge", "playground.ledge", "mapped.ledge"})
        EXPECT_EQ(level_text(load_level(first_release / name).level), stored(name));
    for (const char* name : {"garden.tmx", "garden.tmj"})
        EXPECT_EQ(level_text(load_level(first_release / name).level), stored("garden.ledge"));
    const Mapping mapping = parse_project(stored("mapping.toml"), "mapping.toml").mapping;
    EXPECT_EQ(level_text(load_level(first_release / "garden.tmx", mapping).level), stored("mapped.ledge"));
}

TEST(FirstRelease, ATuningOpensWhole) {
    Feel expected = preset(2);
    expected.camera.look_ahead.x = 100;
    expected.movement.dash = false;
    EXPECT_EQ(tuning_toml(parse_tuning(stored("tuning.toml"), "tuning.toml")), tuning_toml(expected));
}

TEST(FirstRelease, EverySeedKeepsItsLevelUnderEveryPreset) {
    std::istringstream lines(stored("seeds.txt"));
    int count = 0;
    std::uint32_t number = 0;
    for (std::string name, difficulty, course; lines >> name >> difficulty >> number >> course; ++count) {
        const Tuning tuning =
            preset(static_cast<std::size_t>(std::ranges::find(preset_names, name) - preset_names.begin())).movement;
        ASSERT_EQ(hexadecimal(course_id(generate_level(seed_of(number, difficulty), tuning), tuning)), course)
            << name << " " << difficulty << " " << number;
    }
    EXPECT_EQ(count, 480);
}

TEST(FirstRelease, NoMedalHasBecomeHarderOrEasier) {
    std::istringstream lines(stored("pars.txt"));
    int count = 0;
    std::uint32_t number = 0;
    std::size_t ticks = 0;
    for (std::string difficulty; lines >> difficulty >> number >> ticks; ++count) {
        const Course course(generate_level(seed_of(number, difficulty), {}), {});
        GoalSearch search(course);
        while (search.work()) {}
        EXPECT_EQ(search.route().size(), ticks) << difficulty << " " << number;
    }
    EXPECT_EQ(count, 18);
}

} // namespace
} // namespace ledge::test
