// All that users stored with 0.1.0 must open with the same result.
#include "tests/releases/release.hpp"
#include "tests/support/texts.hpp"

#include <ledge/maps/project.hpp>

namespace ledge::test {
namespace {

const Release first{LEDGE_ROOT "/tests/data/version-1"};

TEST(FirstRelease, EveryReplayGivesTheSameResult) { EXPECT_EQ(first.expect_same_replay_results(), 9); }

TEST(FirstRelease, EveryBestTimeIsFoundAndItsGhostFinishes) {
    const Level garden = load_level(first.folder / "garden.tmx").level;
    EXPECT_EQ(first.ghost_ticks({.level = garden}), 1242U);
    EXPECT_EQ(first.ghost_ticks({.level = garden}, {.game_speed = 70, .long_coyote = 1, .unlimited_dashes = 1}), 1687U);
    EXPECT_EQ(first.ghost_ticks({.level = garden, .feel = preset(1)}), 1926U);
    EXPECT_EQ(first.ghost_ticks({.seed = {4711}}), 36'936U);
}

TEST(FirstRelease, SettingsOpenWhole) {
    const Settings settings = *parse_settings(first.text("settings"));
    EXPECT_EQ(settings.assists(), (Assists{70, true, true}));
    const std::string migrated = replaced(first.text("settings"), "settings 1", "settings 2");
    EXPECT_EQ(settings_text(settings), replaced(migrated, "key left", "variant 0\nkey left"));
}

TEST(FirstRelease, LevelsAndMapsGiveTheSameLevels) {
    for (const char* name : {"garden.ledge", "playground.ledge", "mapped.ledge"})
        EXPECT_EQ(level_text(load_level(first.folder / name).level), first.text(name));
    for (const char* name : {"garden.tmx", "garden.tmj"})
        EXPECT_EQ(level_text(load_level(first.folder / name).level), first.text("garden.ledge"));
    const Mapping mapping = parse_project(first.text("mapping.toml"), "mapping.toml").mapping;
    EXPECT_EQ(level_text(load_level(first.folder / "garden.tmx", mapping).level), first.text("mapped.ledge"));
}

TEST(FirstRelease, ATuningOpensWhole) {
    Feel expected = preset(2);
    expected.camera.look_ahead.x = 100;
    expected.movement.dash = false;
    EXPECT_EQ(tuning_toml(parse_tuning(first.text("tuning.toml"), "tuning.toml")), tuning_toml(expected));
}

TEST(FirstRelease, EverySeedKeepsItsLevelUnderEveryPreset) {
    EXPECT_EQ(first.expect_same_levels("seeds.txt", Variant::classic), 480);
}

TEST(FirstRelease, TheMedalsParHasMovedByAtMostATenthInTheMedian) {
    std::istringstream lines(first.text("pars.txt"));
    std::vector<double> ratios;
    std::uint32_t number = 0;
    double ticks = 0;
    for (std::string difficulty; lines >> difficulty >> number >> ticks;) {
        const Seed seed{number, parse_difficulty(difficulty).value_or(Difficulty::normal)};
        const Course course(generate_level(seed, {}), {});
        GoalSearch search(course);
        while (search.work()) {}
        ASSERT_FALSE(search.route().empty()) << difficulty << " " << number;
        ratios.push_back(static_cast<double>(search.route().size()) / ticks);
    }
    ASSERT_EQ(ratios.size(), 18U);
    std::ranges::sort(ratios);
    EXPECT_NEAR(ratios[ratios.size() / 2], 1, 0.1);
}

} // namespace
} // namespace ledge::test
