// No slip of a finger costs a run, a setting or the way back.
#include "tests/support/printers.hpp"
#include "tests/support/test_host.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using Kind = PointerEvent::Kind;
using testing::HasSubstr;

class Paused : public testing::Test {
protected:
    void SetUp() override {
        player.tap(Key::enter);
        player.app.key(Key::right, true);
        player.wait(2);
        player.app.key(Key::right, false);
        player.tap(Key::escape);
        hero = player.hero();
    }

    TestHost host;
    Player player{host, seeded_flat_level(7)};
    Character hero;
};

TEST_F(Paused, NoDoubleTapOnAnyItemOfAnyMenuEndsTheRun) {
    for (const Vec2 size : {Vec2{390, 260}, Vec2{844, 390}, Vec2{390, 844}, Vec2{960, 640}})
        for (const double across : {0.1, 0.5, 0.9}) {
            player.app.resize(size, 1);
            for (const char* label : {"Settings", "Sound", "Back", "Back"}) {
                const Vec2 at = player.place_of(label, {across, 0.5});
                player.tap_at(at);
                player.wait(0.25);
                player.tap_at(at + Vec2{3, -3});
            }
            ASSERT_NE(player.item("Resume"), nullptr);
            EXPECT_EQ(player.hero(), hero);
        }
}

TEST_F(Paused, ARestartCanBeTakenBackEvenAfterASecondOne) {
    player.choose("Restart");
    player.wait(0.3);
    player.tap(Key::r);
    player.tap(Key::escape);
    player.choose("Earlier run");
    EXPECT_EQ(player.hero(), hero);
    EXPECT_EQ(player.app.phase(), Phase::paused);
    player.finish();
    player.choose("Save replay");
    EXPECT_TRUE(verify(*parse_replay(host.exported))->matches);
}

TEST_F(Paused, TheStartScreenContinuesTheRunEvenFromAnotherLevel) {
    for (const char* label : {"Start screen", "Today's level", "Continue"}) player.choose(label);
    EXPECT_EQ(player.hero(), hero);
    EXPECT_EQ(player.seed(), Seed{7});
}

TEST_F(Paused, QuittingNeedsNoQuestionSinceTheRunIsKept) {
    player.choose("Quit");
    EXPECT_TRUE(host.has_quit);
    EXPECT_NE(Player(host, seeded_flat_level(7)).item("Continue"), nullptr);
}

TEST_F(Paused, QuittingAsksFirstWhereTheRunCannotBeKept) {
    host.writable = false;
    player.tap(Key::escape);
    player.wait(0.1);
    player.tap(Key::escape);
    player.choose("Quit");
    player.tap(Key::enter);
    EXPECT_FALSE(host.has_quit);
    player.choose("Quit");
    player.choose("Quit");
    EXPECT_TRUE(host.has_quit);
}

TEST_F(Paused, AScrollOrACancelledDragOnASliderChangesNothing) {
    for (const char* label : {"Settings", "Sound"}) player.choose(label);
    const auto swipe = [&](Vec2 by, Kind end) {
        const Vec2 at = player.place_of("Music", {0.2, 0.8});
        player.finger(Kind::down, 1, at);
        for (const double share : {0.1, 0.5, 1.0}) player.finger(Kind::move, 1, at + by * share);
        player.finger(end, 1, at + by);
    };
    swipe({12, 60}, Kind::up);
    swipe({0, 3}, Kind::cancel);
    swipe({60, 0}, Kind::cancel);
    EXPECT_FALSE(host.files.contains("settings"));
    swipe({600, 0}, Kind::up);
    EXPECT_EQ(parse_settings(host.files["settings"])->music, 100U);
}

TEST_F(Paused, BackIsOnEveryPageOfAMenu) {
    player.app.resize({360, 240}, 1);
    for (const char* label : {"Settings", "Keyboard"}) player.choose(label);
    ASSERT_EQ(player.app.menu().items().back().kind, MenuItem::Kind::pager);
    for (const char* label : {"Left", "Dash", "Defaults"}) {
        player.place_of(label);
        EXPECT_TRUE(player.app.menu().is_shown(*player.item("Back")));
    }
}

TEST_F(Paused, CopiedIsSaidOnlyOnceTheHostSaysSo) {
    host.copy_answer.reset();
    player.choose("Copy seed");
    EXPECT_EQ(host.announced, "");
    player.app.services().report_copy(false);
    EXPECT_EQ(host.announced, "Copying is not allowed here: 7-normal");
}

/// The labels and places of the menu's buttons.
std::vector<std::pair<std::string, Rect>> buttons_of(const Player& player) {
    std::vector<std::pair<std::string, Rect>> buttons;
    for (const MenuItem& item : player.app.menu().items()) buttons.emplace_back(item.label, item.rect);
    return buttons;
}

TEST_F(Paused, ARestartMovesNoButtonOfThePauseMenu) {
    const auto before = buttons_of(player);
    player.choose("Restart");
    player.tap(Key::escape);
    EXPECT_EQ(buttons_of(player), before);
}

TEST_F(Paused, ClosingACardGivesTheFocusBackToTheButtonThatOpenedIt) {
    for (const char* label : {"Settings", "Assists"}) player.choose(label);
    player.tap(Key::escape);
    EXPECT_EQ(player.focused(), "Assists");
    player.tap(Key::escape);
    EXPECT_EQ(player.focused(), "Settings");
}

TEST(StartScreen, NoChoiceOfALevelMovesAButton) {
    for (const Vec2 size : {Vec2{390, 844}, Vec2{844, 390}, Vec2{960, 640}})
        for (const Launch& launch : {Launch{.level = flat_level(), .intro = false}, seeded_flat_level(7),
                                     Launch{.seed = {7}, .intro = false}}) {
            TestHost host;
            Player player(host, launch);
            player.app.resize(size, 1);
            const auto before = buttons_of(player);
            for (const char* label : {"Difficulty", "Today's level", "Today's level", "Variant", "Original level"}) {
                if (player.item(label) != nullptr) player.choose(label);
                EXPECT_EQ(buttons_of(player), before) << label;
            }
        }
}

TEST(StartScreen, LeavesEscapeAndSwipesToThePageAndAsksForAClick) {
    TestHost host;
    Player player(host);
    EXPECT_FALSE(player.app.key(Key::escape, true));
    player.app.set_focus(false);
    EXPECT_THAT(player.text(), HasSubstr("Clickheretoplay"));
    player.finger(Kind::down, 1, {300, 250});
    player.finger(Kind::move, 1, {400, 250});
    player.finger(Kind::up, 1, {400, 250});
    EXPECT_EQ(player.app.phase(), Phase::start);
}

TEST(StartScreen, OffersNoFullScreenWhereThereIsNone) {
    TestHost host;
    host.has_full_screen = false;
    Player player(host);
    EXPECT_TRUE(std::ranges::all_of(player.app.menu().items(), &MenuItem::is_listed));
    for (const char* label : {"Settings", "Picture"}) player.choose(label);
    EXPECT_EQ(player.item("Full screen"), nullptr);
}

TEST(LateGhost, NeverInterruptsARun) {
    TestHost host;
    Launch with_ghost{.level = flat_level(), .recording = record(Course(flat_level(), {}), Inputs(10))};
    Player waiting(host, {.seed = {1}, .intro = false});
    Player running(host, {.seed = {1}, .intro = false});
    running.tap(Key::enter);
    for (Player* player : {&waiting, &running}) player->app.adopt_ghost(with_ghost);
    EXPECT_NE(waiting.app.session().ghost(), nullptr);
    EXPECT_EQ(running.seed(), Seed{1});
    running.tap(Key::escape);
    for (const char* label : {"Start screen", "Original level"}) running.choose(label);
    EXPECT_NE(running.app.session().ghost(), nullptr);
}

} // namespace
} // namespace ledge::test
