#include "tests/support/test_host.hpp"
#include "tests/support/texts.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using testing::HasSubstr;

std::uint32_t best_ticks(TestHost& host, const Assists& assists = {}) {
    return Saves(host).best_run(Course(flat_level(), {}, assists)).value_or(Recording{}).claim.ticks;
}

TEST(Saves, SettingsReadTheSameHoweverTheyWereSaved) {
    Settings settings{.music = 10, .language = 2, .reduced_motion = 2, .game_speed = 50};
    settings.pad.bind(Control::mute, static_cast<std::uint8_t>(PadButton::lb));
    for (const std::string& text : as_people_save(settings_text(settings))) EXPECT_EQ(*parse_settings(text), settings);
}

TEST(Saves, OnlyAFasterRunReplacesTheBest) {
    TestHost host;
    Player player(host);
    player.finish(1);
    const std::uint32_t first = best_ticks(host);
    player.finish(2);
    EXPECT_EQ(best_ticks(host), first);
    EXPECT_THAT(player.text(), HasSubstr("Best0:04."));
    player.finish();
    EXPECT_EQ(best_ticks(host), first - 120);
    EXPECT_THAT(player.text(), HasSubstr("Newbest!"));
}

TEST(Saves, AnAssistedRunIsMarkedSlowedAndKeptApart) {
    TestHost host;
    Player player(host);
    player.finish(1);
    const std::uint32_t unassisted = best_ticks(host);
    player.app.services().settings.game_speed = 50;
    player.tap(Key::r);
    player.wait(1);
    EXPECT_EQ(player.run().ticks(), 60U);
    player.finish();
    player.choose("Save replay");
    EXPECT_THAT(player.text(), HasSubstr("Assisted"));
    EXPECT_TRUE(verify(*parse_replay(host.exported))->assisted);
    EXPECT_EQ(best_ticks(host), unassisted);
    EXPECT_EQ(best_ticks(host, {.long_coyote = true}), unassisted - 60);
}

TEST(Saves, TwoGamesDoNotUndoEachOther) {
    TestHost host;
    Player one(host);
    Player two(host);
    two.tap(Key::enter);
    one.finish();
    const std::uint32_t record = best_ticks(host);
    two.finish(1);
    EXPECT_EQ(best_ticks(host), record);

    one.tap(Key::m);
    two.app.services().settings.high_contrast = 1;
    two.wait(0.1);
    const Settings stored = *parse_settings(host.files["settings"]);
    EXPECT_TRUE(stored.muted == 1 && stored.high_contrast == 1);
}

TEST(Saves, ADamagedOrNewerFileIsKeptAndReported) {
    TestHost intact;
    Player first(intact);
    first.finish(1);
    first.tap(Key::m);
    for (const auto& [name, text] : intact.files) {
        std::vector<std::string> bad{
            "", text.substr(0, text.size() / 2),
            replaced(text, text.substr(0, text.find('\n')), text.substr(0, text.find(' ')) + " 9")};
        if (name.starts_with("best-")) bad.push_back(replaced(text, "\n120 ", "\n119 "));
        for (const std::string& content : bad) {
            TestHost host;
            host.files[name] = content;
            Player player(host);
            player.wait(0.1);
            EXPECT_THAT(host.announced, HasSubstr("left untouched: " + name));
            player.finish();
            player.tap(Key::m);
            EXPECT_EQ(host.files[name], content);
        }
    }
}

TEST(Saves, WithNoWayToSaveTheGameSaysSoAndRemembersForNow) {
    TestHost host;
    host.writable = false;
    Player player(host);
    player.finish();
    EXPECT_THAT(player.text(), HasSubstr("Cannotsave"));
    player.finish(1);
    EXPECT_THAT(player.text(), HasSubstr("Best0:03."));
}

TEST(Saves, ADamagedFileIsReportedInGermanAndCanBeSetAside) {
    TestHost host;
    host.files = {{"settings", "nonsense"}, {"settings.damaged", "older nonsense"}};
    Player player(host, {.level = flat_level(), .intro = false, .preferences = {Language::german}});
    player.wait(0.1);
    EXPECT_THAT(host.announced, testing::EndsWith("bleibt er unverändert: settings:1"));
    player.tap(Key::m);
    player.choose("Einstellungen");
    player.choose("Beschädigtes beiseitelegen");
    EXPECT_EQ(host.files["settings.damaged"], "older nonsense");
    EXPECT_EQ(host.files["settings.damaged-2"], "nonsense");
    EXPECT_EQ(parse_settings(host.files["settings"])->muted, 1U);
    EXPECT_FALSE(player.item("Beschädigtes beiseitelegen")->is_enabled);
}

TEST(Saves, ARecordThatASlowerGameSavedOverIsStoredAgain) {
    TestHost quick_tab;
    TestHost slow_tab;
    Player quick(quick_tab);
    Player slow(slow_tab);
    quick.finish();
    slow.finish(1);
    const std::uint32_t record = best_ticks(quick_tab);
    quick_tab.files = slow_tab.files;
    quick.app.services().saves.mend_records();
    EXPECT_EQ(best_ticks(quick_tab), record);
    slow_tab.files = quick_tab.files;
    slow.app.services().saves.mend_records();
    EXPECT_EQ(best_ticks(slow_tab), record);
}

TEST(Saves, ReducedMotionCanBeKeptOffAgainstTheSystem) {
    TestHost host;
    const Launch calm{.level = flat_level(), .intro = false, .preferences = {.reduced_motion = true}};
    Player player(host, calm);
    for (const char* label : {"Settings", "Picture", "Reduced motion"}) player.choose(label);
    EXPECT_FALSE(Player(host, calm).app.services().view_options().reduced_motion);
}

TEST(Saves, TheStartScreenShowsTheMarkAndTheBestTimeOfTheNextRun) {
    TestHost host;
    Player player(host);
    player.finish();
    player.choose("Start screen");
    EXPECT_THAT(player.text(), HasSubstr("Best0:03."));
    for (const char* label : {"Settings", "Assists", "Unlimited dashes", "Back", "Back"}) player.choose(label);
    EXPECT_THAT(player.text(), testing::AllOf(HasSubstr("Assisted"), testing::Not(HasSubstr("Best"))));
}

} // namespace
} // namespace ledge::test
