// An unfinished run outlives a restart, the game and other runs.
#include "game/app/runs/retention.hpp"
#include "game/generator/generator.hpp"
#include "tests/support/test_host.hpp"
#include "tests/support/texts.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Launch named_level(int number) {
    Level level = flat_level();
    level.name = "Level " + std::to_string(number);
    return {.level = level, .intro = false};
}

/// Runs to and fro from wherever the game is, and pauses.
void play_on(Player& player, double seconds) {
    for (int half = 0; half < 2 * seconds; ++half) {
        player.hold({.left = half % 2 == 1, .right = half % 2 == 0, .jump = half % 3 == 0});
        player.wait(0.5, 20);
    }
    player.hold({});
    player.tap(Key::escape);
}

void play_for(Player& player, double seconds) {
    player.choose(player.app.phase() == Phase::start ? "Play" : "Restart");
    play_on(player, seconds);
}

/// In whole seconds, the longest first.
std::vector<std::uint32_t> stored_runs(const TestHost& host) {
    std::vector<std::uint32_t> seconds;
    for (const auto& [name, text] : host.files)
        if (name.starts_with("run-")) seconds.push_back(parse_kept_run(text)->ticks() / ticks_per_second);
    std::ranges::sort(seconds, std::greater());
    return seconds;
}

class KeptRuns : public testing::Test {
protected:
    /// Plays in a game that is then closed.
    Character play(const Launch& launch, double seconds) {
        Player player(host, launch);
        play_for(player, seconds);
        return player.hero();
    }

    TestHost host;
};

TEST_F(KeptRuns, ContinueComesFirstWithTheLevelAndTheTimeAndBringsItsSeed) {
    const Seed seed{4711, Difficulty::hard, Variant::adventure};
    const Character hero = play({.seed = seed, .variant_is_chosen = true, .intro = false}, 3);
    Player later(host, {.seed = {99}, .intro = false});
    EXPECT_THAT(later.text(), HasSubstr("Continue0:03.004711\xB7Hard\xB7"
                                        "AdventurePlay"));
    later.tap(Key::enter);
    EXPECT_EQ(later.app.phase(), Phase::paused);
    EXPECT_EQ(later.seed(), seed);
    EXPECT_EQ(later.hero(), hero);
}

TEST_F(KeptRuns, ACrashCostsAtMostTwoSecondsAndTheRunStillVerifies) {
    {
        Player player(host);
        player.tap(Key::enter);
        player.wait(7.9);
    }
    Player later(host);
    later.tap(Key::enter);
    EXPECT_EQ(later.run().ticks(), to_ticks(6));
    later.finish();
    later.choose("Save replay");
    EXPECT_TRUE(verify(*parse_replay(host.exported))->matches);
    EXPECT_THAT(stored_runs(host), ElementsAre());
}

TEST_F(KeptRuns, AnotherNamedLevelIsPlayedFirstAndDestroysNothing) {
    const Character hero = play({.level = generate_level({1}, {}), .intro = false}, 12);
    play(named_level(2), 12);
    Player other(host, named_level(3));
    EXPECT_EQ(other.focused(), "Play");
    other.finish(15);

    Player back(host, {.level = generate_level({1}, {}), .intro = false});
    back.tap(Key::enter);
    EXPECT_EQ(back.hero(), hero);
    EXPECT_EQ(Player(host, named_level(2)).focused(), "Continue");
}

TEST_F(KeptRuns, ALevelThatWasPickedOnThisPageIsContinuedFirstUntilAnotherIsPicked) {
    Player player(host, named_level(1));
    player.choose("Today's level");
    play_for(player, 1);
    Player later(host, named_level(1));
    EXPECT_EQ(later.focused(), "Continue");
    later.choose("Enter a seed");
    later.type("5");
    later.tap(Key::enter);
    EXPECT_EQ(later.focused(), "Play");
}

TEST_F(KeptRuns, ATapBesideTheMenuContinuesToo) {
    const Character hero = play(named_level(1), 2);
    Player later(host, named_level(1));
    later.tap_at({480, 250});
    EXPECT_EQ(later.hero(), hero);
}

TEST_F(KeptRuns, NoNumberOfShortRunsPushesOutALongOne) {
    Player player(host);
    play_for(player, 60);
    const Character hero = player.hero();
    for (const double seconds : {50, 11, 30, 13, 12, 1, 2}) play_for(player, seconds);
    EXPECT_THAT(stored_runs(host), ElementsAre(60, 50, 30, 12, 2));
    player.choose("Earlier runs");
    player.tap(Key::enter);
    EXPECT_EQ(player.hero(), hero);
}

TEST_F(KeptRuns, ARestartSaysThatTheOldRunIsKeptOnlyIfItIs) {
    Player player(host);
    player.tap(Key::enter);
    player.wait(3);
    player.tap(Key::r);
    EXPECT_THAT(std::exchange(host.announced, ""), HasSubstr("old run is kept"));
    player.wait(1);
    player.tap(Key::r);
    EXPECT_EQ(host.announced, "");
}

TEST_F(KeptRuns, AFinishForgetsOnlyShorterRunsOnItsOwnLevel) {
    play(named_level(2), 1);
    Player player(host, named_level(1));
    for (const double seconds : {40, 11}) play_for(player, seconds);
    player.choose("Restart");
    player.finish(20);
    EXPECT_THAT(stored_runs(host), ElementsAre(40, 1));
}

TEST_F(KeptRuns, OfTooManyTheLongestAndTheLatestStay) {
    for (int level = 0; level < 24; ++level) play(named_level(level), level % 2 == 0 ? 30 - level : 1);
    play(named_level(99), 0.5);
    const auto seconds = stored_runs(host);
    EXPECT_EQ(seconds.size(), most_runs + 1);
    EXPECT_EQ(std::ranges::count_if(seconds, [](std::uint32_t length) { return length > 1; }), 12);
    for (const int level : {23, 99}) EXPECT_NE(Player(host, named_level(level)).item("Continue"), nullptr);
}

TEST_F(KeptRuns, TwoGamesThatContinueOneRunEachKeepTheirOwn) {
    play(named_level(1), 12);
    Player one(host, named_level(1));
    Player two(host, named_level(1));
    for (Player* player : {&one, &two}) player->choose("Continue");
    for (const auto& [player, seconds] : {std::pair{&one, 30}, {&two, 1}, {&one, 1}}) {
        player->choose("Resume");
        play_on(*player, seconds);
    }
    EXPECT_THAT(stored_runs(host), ElementsAre(43, 13));
}

TEST_F(KeptRuns, AreOfferedOnlyUnderTheirOwnTuning) {
    play({.seed = {1}, .feel = preset(1), .intro = false}, 1);
    EXPECT_EQ(Player(host, {.seed = {2}, .intro = false}).item("Continue"), nullptr);
    EXPECT_NE(Player(host, {.seed = {2}, .feel = preset(1), .intro = false}).item("Continue"), nullptr);
}

TEST_F(KeptRuns, GoOnUnderTheRulesThatTheyBeganWith) {
    play(named_level(1), 1);
    host.files["run-1"] = replaced(host.files["run-1"], "rules 3", "rules 2");
    Player later(host, named_level(1));
    later.choose("Continue");
    EXPECT_EQ(later.app.session().course().tuning().revision, 2U);
    later.choose("Restart");
    EXPECT_EQ(later.app.session().course().tuning().revision, newest_revision);
}

TEST_F(KeptRuns, ReadTheSameHoweverTheyWereSaved) {
    const Character hero = play(named_level(1), 2);
    for (const std::string& text : as_people_save(std::string(host.files["run-1"]))) {
        host.files["run-1"] = text;
        Player later(host, named_level(1));
        later.choose("Continue");
        EXPECT_EQ(later.hero(), hero);
    }
}

TEST_F(KeptRuns, OneThatIsDamagedOrNewerIsReportedAndLeftAsItIs) {
    play(named_level(1), 2);
    const std::string text = host.files["run-1"];
    for (const std::string& bad : {std::string(), text.substr(0, text.size() - 9), replaced(text, "run 1", "run 9"),
                                   replaced(text, "\nend", " 9000r\nend")}) {
        host.files = {{"run-1", bad}};
        Player later(host, named_level(1));
        if (later.item("Continue") != nullptr) later.choose("Continue");
        later.wait(0.1);
        EXPECT_THAT(std::exchange(host.announced, ""), HasSubstr("left untouched: run-1"));
        later.finish(5);
        EXPECT_EQ(host.files["run-1"], bad);
    }
}

TEST_F(KeptRuns, WithFullStorageTheGameSaysSoOnceAndKeepsThemWhileItRuns) {
    host.writable = false;
    Player player(host);
    play_for(player, 3);
    EXPECT_THAT(std::exchange(host.announced, ""), HasSubstr("Cannot save"));
    player.choose("Resume");
    play_on(player, 10);
    EXPECT_EQ(host.announced, "");
    const Character hero = player.hero();
    play_for(player, 1);
    player.choose("Earlier run");
    EXPECT_EQ(player.hero(), hero);
}

TEST_F(KeptRuns, AnAssistAppliesAtOnceAndMarksTheRunForGood) {
    Player player(host);
    play_for(player, 1);
    for (const char* label : {"Settings", "Assists"}) player.choose(label);
    player.keep_down(Key::left, 10);
    EXPECT_THAT(host.announced, HasSubstr("now counts as assisted"));
    for (const char* label : {"Back", "Back", "Resume"}) player.choose(label);
    player.wait(1);
    EXPECT_EQ(player.run().ticks(), to_ticks(1.5));
    player.app.set_focus(false);

    host.files.erase("settings");
    Player later(host);
    later.choose("Continue");
    later.finish();
    later.choose("Save replay");
    const auto verification = verify(*parse_replay(host.exported));
    EXPECT_TRUE(verification->matches && verification->assisted);
    EXPECT_FALSE(Saves(host).best_run(Course(flat_level(), {})));
    EXPECT_TRUE(Saves(host).best_run(Course(flat_level(), {}, {.long_coyote = true})));
    later.tap(Key::r);
    EXPECT_FALSE(later.app.session().course().assists().any());
}

TEST_F(KeptRuns, OnceADamagedOneIsSetAsideItsNameServesTheNextRun) {
    host.files["run-1"] = "nonsense";
    Player player(host);
    for (const char* label : {"Settings", "Set damaged saves aside", "Back"}) player.choose(label);
    play_for(player, 1);
    player.choose("Start screen");
    EXPECT_TRUE(player.item("Continue") != nullptr && host.files.contains("run-1"));
    EXPECT_EQ(host.files["run-1.damaged"], "nonsense");
}

TEST_F(KeptRuns, GoingBackToAnEarlierRunLosesNeither) {
    Player player(host);
    for (const double seconds : {60, 50}) play_for(player, seconds);
    for (const char* label : {"Earlier run", "Resume"}) player.choose(label);
    play_on(player, 1);
    play_for(player, 1);
    EXPECT_THAT(stored_runs(host), ElementsAre(61, 50, 1));
}

TEST_F(KeptRuns, TheRunThatAReloadInterruptedComesBeforeAnOlderOneOnThePagesLevel) {
    Player player(host, named_level(1));
    play_for(player, 1);
    for (const char* label : {"Start screen", "Today's level"}) player.choose(label);
    play_for(player, 2);
    Player later(host, named_level(1));
    later.tap(Key::enter);
    EXPECT_EQ(later.hero(), player.hero());
}

TEST_F(KeptRuns, ADesignersReloadsCrowdOutNothing) {
    play(named_level(2), 11);
    Player designer(host);
    play_for(designer, 12);
    for (int version = 1; version < 20; ++version) {
        designer.app.set_level(with(flat_level(), floor_between(0, version)));
        play_for(designer, 15);
    }
    EXPECT_THAT(stored_runs(host), ElementsAre(15, 12, 11));
}

TEST_F(KeptRuns, OneThatCannotBeStoredDisplacesNoFileAndIsStoredOnceThereIsRoom) {
    Player player(host);
    play_for(player, 5);
    host.writable = false;
    for (const double seconds : {20, 1}) play_for(player, seconds);
    EXPECT_THAT(stored_runs(host), ElementsAre(5));
    player.choose("Quit");
    EXPECT_FALSE(host.has_quit);

    host.writable = true;
    for (const char* label : {"Back", "Quit"}) player.choose(label);
    EXPECT_TRUE(host.has_quit);
    EXPECT_THAT(stored_runs(host), ElementsAre(20, 5, 1));
}

TEST_F(KeptRuns, AfterAFailedSaveAGameDoesNotWriteOverAnothersRun) {
    for (const char* label : {"Resume", "Restart"}) {
        host.files.clear();
        host.writable = false;
        Player player(host, named_level(1));
        play_for(player, 3);
        host.writable = true;
        play(named_level(2), 30);
        player.choose(label);
        play_on(player, 1);
        EXPECT_EQ(stored_runs(host).at(0), 30U) << label;
        EXPECT_GE(stored_runs(host).at(1), 3U) << label;
    }
}

} // namespace
} // namespace ledge::test
