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
    Settings settings{.music = 10, .language = 2, .game_speed = 50};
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
    player.app.shell().settings.game_speed = 50;
    player.tap(Key::r);
    player.wait(1);
    EXPECT_EQ(player.run().ticks(), 60U);
    player.finish();
    player.choose("Save replay");
    EXPECT_THAT(player.text(), HasSubstr("Assisted"));
    EXPECT_TRUE(verify(*parse_replay(host.exported)).assisted);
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
    two.app.shell().settings.high_contrast = 1;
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
            replaced(text, text.substr(0, text.find('\n')), text.substr(0, text.find(' ')) + " 2")};
        if (name != "settings") bad.push_back(replaced(text, "\n120 ", "\n119 "));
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

} // namespace
} // namespace ledge::test
