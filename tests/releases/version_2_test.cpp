// All that users stored with 0.2.0 must open with the same result.
#include "tests/releases/release.hpp"

#include <ledge/maps/project.hpp>

namespace ledge::test {
namespace {

const Release second{LEDGE_ROOT "/tests/data/version-2"};

/// What the lab had when it saved `tuning.toml`.
Feel tuned_in_the_lab() {
    Feel feel = preset(1);
    feel.movement.air_jumps = 2;
    feel.movement.time_to_apex = 0.415;
    feel.movement.crouch = true;
    feel.camera.look_ahead.x = 100;
    return feel;
}

TEST(SecondRelease, EveryReplayGivesTheSameResult) { EXPECT_EQ(second.expect_same_replay_results(), 11); }

TEST(SecondRelease, EveryBestTimeIsFoundAndItsGhostFinishes) {
    const Level garden = parse_replay(second.text("assists.replay"))->level;
    const Seed adventure{4711, Difficulty::normal, Variant::adventure};
    EXPECT_EQ(second.ghost_ticks({.level = garden}, {.long_coyote = 1}), 1687U);
    EXPECT_EQ(second.ghost_ticks({.seed = {4711}}), 36'288U);
    EXPECT_EQ(second.ghost_ticks({.seed = adventure, .variant_is_chosen = true}), 50'398U);
}

TEST(SecondRelease, SettingsOpenWhole) {
    Settings expected{.muted = 1, .language = 2, .shake = 0, .high_contrast = 1, .unlimited_dashes = 1, .variant = 1};
    expected.keys.bind(Control::dash, code_named(Source::keys, "KeyC"));
    EXPECT_EQ(*parse_settings(second.text("settings")), expected);
}

TEST(SecondRelease, LevelsOpenWhole) {
    for (const char* name : {"adventure.ledge", "playground.ledge", "cave.ledge"})
        EXPECT_EQ(level_text(load_level(second.folder / name).level), second.text(name));
}

TEST(SecondRelease, AProjectGivesTheSameLevelAndHero) {
    const Project project = parse_project(second.text("ledge.toml"), second.folder / "ledge.toml");
    const LoadedLevel loaded = load_level(second.folder / "cave.tmx", project.mapping_for(second.folder / "cave.tmx"));
    EXPECT_EQ(level_text(loaded.level), second.text("cave.ledge"));
    EXPECT_EQ(hexadecimal(course_id(loaded.level, loaded.hero.value_or(Tuning{}))), "c628bfdb15ccd029");
}

TEST(SecondRelease, ATuningOpensWhole) {
    EXPECT_EQ(tuning_toml(parse_tuning(second.text("tuning.toml"), "tuning.toml")), tuning_toml(tuned_in_the_lab()));
}

TEST(SecondRelease, ATuningWithSixDashDirectionsOpensAsItWasPlayed) {
    EXPECT_EQ(tuning_toml(parse_tuning(second.text("six-directions.toml"), "six.toml")),
              tuning_toml(tuned_in_the_lab()));
}

TEST(SecondRelease, TheRunsThatLaterRulesChangeDoPlayDifferentlyUnderThem) {
    for (const char* name : {"ladder-in-pieces.replay", "small-hero.replay", "air-jump-on-a-rise.replay"}) {
        const auto [tuning, level, recording] = *parse_replay(second.text(name));
        const Course then = course_of(level, tuning, recording);
        const Course now(level, tuning);
        auto old_run = start_run(then);
        auto new_run = start_run(now);
        EXPECT_TRUE(std::ranges::any_of(recording.inputs, [&](Input input) {
            return step(old_run, input, then).place != step(new_run, input, now).place ||
                   old_run.coins != new_run.coins;
        })) << name;
    }
}

TEST(SecondRelease, TheLabsHistoryOpensWhole) {
    History history = *History::parse(second.text("lab"));
    EXPECT_EQ(tuning_toml(history.current()), tuning_toml(tuned_in_the_lab())) << "with 2 dash directions for its 6";
    history.redo();
    EXPECT_EQ(history.current().movement.top_speed, 330);
    EXPECT_FALSE(history.can_redo());
    for (int step = 0; step < 2; ++step) history.undo();
    EXPECT_EQ(tuning_toml(history.current()), tuning_toml(tuned_in_the_lab()));
    for (int step = 0; step < 4; ++step) history.undo();
    EXPECT_EQ(tuning_toml(history.current()), tuning_toml(preset(1)));
    history.undo();
    EXPECT_EQ(tuning_toml(history.current()), tuning_toml({}));
    EXPECT_FALSE(history.can_undo());
}

TEST(SecondRelease, EveryAdventureKeepsItsLevel) {
    EXPECT_EQ(second.expect_same_levels("adventure-seeds.txt", Variant::adventure), 885);
}

} // namespace
} // namespace ledge::test
