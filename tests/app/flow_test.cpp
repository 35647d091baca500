#include "game/generator/generator.hpp"
#include "tests/support/test_host.hpp"

#include <ledge/solver.hpp>

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Flow, TheIntroEndsByItselfOrAtAKey) {
    TestHost host;
    Player patient(host, {.seed = {4711}});
    Player hasty(host, {.seed = {4711}});
    EXPECT_EQ(patient.app.phase(), Phase::intro);
    EXPECT_THAT(patient.text(), HasSubstr("Seed4711"));
    patient.wait(2.1);
    hasty.tap(Key::space);
    EXPECT_EQ(patient.app.phase(), Phase::start);
    EXPECT_EQ(hasty.app.phase(), Phase::start);
    EXPECT_THAT(hasty.text(), HasSubstr("RunSpaceJumpShiftDash"));
}

TEST(Flow, SpaceOrEnterStartsTheRunWithoutJumping) {
    for (const Key key : {Key::space, Key::enter}) {
        TestHost host;
        Player player(host);
        player.app.key(key, true);
        player.wait(0.2);
        EXPECT_EQ(player.app.phase(), Phase::playing);
        EXPECT_EQ(player.hero().position.y, ground);
    }
}

TEST(Flow, ABotFinishesAWholeLevelByKeysAlone) {
    const Inputs route = solve(Course(generate_level({4711}, {}), {.ladders = false})).route.inputs;
    TestHost host;
    Player player(host, {.seed = {4711}, .intro = false});
    player.tap(Key::enter);
    player.play(route);
    EXPECT_EQ(player.app.phase(), Phase::finished);
    EXPECT_EQ(player.run().coins, player.app.session().course().level().coins.size());
}

TEST(Flow, AJumpPressedAtTheFlagDoesNotDismissTheResult) {
    TestHost host;
    Player player(host);
    player.run_to_goal();
    for (int i = 0; i < 5; ++i) {
        player.tap(Key::space);
        player.wait(0.1);
    }
    player.app.key(Key::right, false);
    player.wait(0.5);
    player.app.key(Key::space, true, true);
    EXPECT_EQ(player.app.phase(), Phase::finished);
    player.tap(Key::space);
    EXPECT_EQ(player.app.phase(), Phase::playing);
    EXPECT_EQ(player.run().ticks(), 0U);
}

TEST(Flow, AKeyHeldThroughTheGoalDoesNotMoveTheResultsFocus) {
    TestHost host;
    Player player(host);
    player.run_to_goal();
    player.wait(1);
    const std::size_t first = player.app.menu().focus();
    player.app.key(Key::right, true, true);
    EXPECT_EQ(player.app.menu().focus(), first);
}

TEST(Flow, ANewTuningResizesASeedsLevelButNoOther) {
    TestHost host;
    Player seeded(host, {.seed = {7}, .intro = false});
    Player edited(host, seeded_flat_level(7));
    for (Player* player : {&seeded, &edited}) player->app.set_feel({.movement = plain});
    EXPECT_TRUE(seeded.app.session().course().level() == generate_level({7}, plain));
    EXPECT_EQ(edited.app.session().course().level().colliders.size(), 1U);
}

TEST(Flow, TheMusicOfTheSettingsStopsWithTheFocus) {
    TestHost host;
    Player player(host);
    Synth& synth = player.app.services().synth;
    player.tap(Key::enter);
    player.tap(Key::escape);
    player.choose("Settings");
    synth.drop_pending();
    EXPECT_FALSE(synth.is_silent());
    player.app.set_focus(false);
    synth.drop_pending();
    EXPECT_TRUE(synth.is_silent());
}

TEST(Flow, AReplaysControlsFadeWhileItPlaysAndComeBackAtAnyInput) {
    TestHost host;
    const Recording film = record(Course(flat_level(), {}), Inputs(to_ticks(30)));
    Player viewer(host, {.purpose = Launch::Purpose::watch, .level = flat_level(), .recording = film});
    const auto shows_controls = [&] { return viewer.text().find("Mute") != std::string::npos; };
    EXPECT_TRUE(shows_controls());
    viewer.wait(3, 15);
    EXPECT_FALSE(shows_controls());
    viewer.choose("Pause");
    EXPECT_TRUE(shows_controls());
    EXPECT_EQ(viewer.app.phase(), Phase::playing) << "a button that cannot be seen is not pressed";
    viewer.wait(3, 15);
    viewer.tap(Key::h);
    EXPECT_TRUE(shows_controls());
    viewer.tap(Key::space);
    viewer.wait(3, 15);
    EXPECT_TRUE(shows_controls());
}

TEST(Flow, OnlyTheFlagsThatWereTouchedCount) {
    Level level = flat_level();
    level.flags = {{900, ground - 64, 16, 64}, {100, ground - 64, 16, 64}};
    Session session(Course(level, {}), {});
    session.restart(Inputs(60, {.right = true}));
    EXPECT_FALSE(session.has_touched(0));
    EXPECT_TRUE(session.has_touched(1));
}

TEST(Flow, AutomaticIsTheSystemsLanguageEvenAfterAnotherWasAskedFor) {
    TestHost host;
    Player player(host, {.level = flat_level(), .intro = false, .preferences = {Language::english, Language::german}});
    player.choose("Einstellungen");
    player.choose("Sprache", 0.95);
    EXPECT_EQ(player.app.services().language(), Language::english);
}

TEST(Flow, TheResultSpeaksGermanAndNewLevelWrapsTheSeed) {
    TestHost host;
    Launch launch = seeded_flat_level(UINT32_MAX);
    launch.preferences.language = Language::german;
    Player player(host, launch);
    player.finish();
    for (const char* word : {"Geschafft!", "KeinAbsturz", "Neustart", "NeuesLevel", "Gold"})
        EXPECT_THAT(player.text(), HasSubstr(word));
    EXPECT_THAT(host.announced, HasSubstr("Geschafft! Zeit: 0:03."));
    player.choose("Seed kopieren");
    EXPECT_EQ(host.clipboard, "4294967295-normal");
    player.choose("Neues Level");
    EXPECT_EQ(player.seed(), Seed{0});
    EXPECT_EQ(player.app.phase(), Phase::playing);
}

TEST(Flow, PausingStopsTheClockInMidJumpAndLetsTheHostSleep) {
    TestHost host;
    Player player(host);
    player.tap(Key::enter);
    player.app.key(Key::space, true);
    player.wait(0.2);
    const Character before = player.hero();
    player.app.set_focus(false);
    player.app.advance(120);
    player.app.services().synth.drop_pending();
    EXPECT_EQ(player.app.phase(), Phase::paused);
    EXPECT_TRUE(player.app.is_still());
    player.tap(Key::escape);
    EXPECT_EQ(player.hero(), before);
    EXPECT_FALSE(player.app.is_still());
}

TEST(Flow, TheStartScreenOffersTodayASeedAndTheDifficulty) {
    TestHost host;
    Player player(host, {.seed = {1}, .intro = false});
    player.choose("Today's level");
    EXPECT_EQ(player.seed(), Seed{20'261'231});
    player.choose("Enter a seed");
    for (int i = 0; i < 9; ++i) player.choose("9");
    player.tap(Key::backspace);
    player.tap(Key::digit_1);
    player.choose("OK");
    player.choose("Difficulty");
    EXPECT_EQ(player.seed(), (Seed{999'999'991, Difficulty::hard}));
}

TEST(Flow, TheSolverPlaysBehindTheStartScreenUnlessMotionIsReduced) {
    for (const bool reduced : {false, true}) {
        TestHost host;
        Player player(host, {.seed = {1}, .intro = false, .preferences = {.reduced_motion = reduced}});
        player.wait(4);
        EXPECT_EQ(player.app.is_still(), reduced);
        EXPECT_EQ(player.run().ticks(), 0U);
    }
}

TEST(Flow, MedalsGoByThePar) {
    EXPECT_EQ(medal_for(1000, 1000), Medal::gold);
    EXPECT_EQ(medal_for(1001, 1000), Medal::silver);
    EXPECT_EQ(medal_for(1251, 1000), Medal::bronze);
    EXPECT_EQ(medal_for(1751, 1000), Medal::none);
}

TEST(Flow, TheBestRunIsAGhostWithTimesAtTheFlags) {
    TestHost host;
    Launch launch{.level = flat_level(), .intro = false};
    launch.level->flags = {{600, 0, 16, ground}};
    Player player(host, launch);
    player.finish(1);
    player.tap(Key::r);
    player.app.key(Key::right, true);
    player.wait(2);
    ASSERT_NE(player.app.session().ghost(), nullptr);
    EXPECT_NEAR(player.hero().position.x - player.app.session().ghost()->run.hero.position.x, 300, 1);
    EXPECT_THAT(player.text(), HasSubstr("-1.00ahead"));
}

TEST(Flow, TheSameTimeAsTheGhostsIsATie) {
    TestHost host;
    Launch launch{.level = flat_level(), .intro = false};
    launch.level->flags = {{600, 0, 16, ground}};
    Player player(host, launch);
    player.finish();
    player.tap(Key::r);
    player.app.key(Key::right, true);
    player.wait(2);
    EXPECT_THAT(player.text(), testing::AllOf(HasSubstr("tied"), Not(HasSubstr("ahead"))));
}

TEST(Flow, ASavedReplayVerifiesCanBeRacedAndCanBeWatched) {
    TestHost host;
    Player player(host);
    player.finish(6);
    player.choose("Save replay");
    const auto replay = parse_replay(host.exported);
    EXPECT_TRUE(verify(*replay)->matches);
    EXPECT_TRUE((Launch{.level = gap_level(10)}).race(*replay).has_value());
    EXPECT_FALSE(Launch{}.race(*replay).has_value());

    Launch launch{.purpose = Launch::Purpose::watch};
    launch.use_replay(*replay);
    Player viewer(host, launch);
    viewer.tap(Key::right);
    EXPECT_EQ(viewer.run().ticks(), 600U);
    viewer.tap(Key::up);
    viewer.wait(0.5);
    viewer.tap(Key::space);
    viewer.wait(1);
    EXPECT_EQ(viewer.run().ticks(), 720U);
    viewer.tap(Key::space);
    viewer.wait(3);
    EXPECT_TRUE(viewer.run().finished);
}

TEST(Flow, ThereIsNoSoundUntilThePlayerStartsAndNoneWhenMuted) {
    TestHost host;
    Player player(host);
    const Synth& synth = player.app.services().synth;
    player.tap(Key::down);
    player.tap(Key::up);
    player.wait(1);
    EXPECT_TRUE(synth.is_silent());
    player.tap(Key::enter);
    EXPECT_FALSE(synth.is_silent());
    player.tap(Key::m);
    player.app.services().synth.drop_pending();
    player.tap(Key::space);
    player.wait(0.1);
    EXPECT_TRUE(synth.is_silent());
    EXPECT_THAT(player.text(), Not(HasSubstr("Soundon")));
}

TEST(Flow, TheChosenVariantIsRememberedUnlessALaunchNamesOne) {
    TestHost host;
    Player first(host, {.seed = {4711}, .intro = false});
    first.choose("Variant");
    EXPECT_EQ(first.seed(), (Seed{4711, Difficulty::normal, Variant::adventure}));
    EXPECT_EQ(Player(host, {.seed = {5}, .variant_is_chosen = false, .intro = false}).seed(),
              (Seed{5, Difficulty::normal, Variant::adventure}));
    EXPECT_EQ(Player(host, {.seed = {5}, .variant_is_chosen = true, .intro = false}).seed(), Seed{5});
}

} // namespace
} // namespace ledge::test
