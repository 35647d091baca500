#include "game/generator/sprint/sprint.hpp"
#include "tests/support/test_host.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Sprint, IsChosenOnTheStartScreenAndRemembered) {
    TestHost host;
    Player player(host, {.seed = {7}, .intro = false});
    EXPECT_EQ(player.seed(), (Seed{7, Difficulty::normal, Variant::classic}));
    player.choose("Variant");
    EXPECT_THAT(host.files["settings"], testing::StartsWith("ledge-settings 2\n")) << "which 0.2.0 can read";
    player.choose("Variant");
    EXPECT_THAT(host.files["settings"], testing::StartsWith("ledge-settings 3\n"));
    EXPECT_EQ(Player(host, {.seed = {8}, .intro = false}).seed(), (Seed{8, Difficulty::normal, Variant::sprint}));
}

TEST(Sprint, EachRoomIsTimedAgainstTheGhostsTimeInThatRoom) {
    TestHost host;
    Player player(host, {.level = flat_sprint(), .intro = false});
    player.finish(1);
    player.tap(Key::r);
    player.play(Inputs(to_ticks(1), {.right = true}));
    EXPECT_THAT(player.text(), testing::ContainsRegex("Room10\\.8.s-1\\.00faster"));
    player.app.key(Key::right, true);
    player.wait(1);
    EXPECT_THAT(player.text(), HasSubstr("Room21.00stied"));
    player.finish();

    const Session& session = player.app.session();
    std::uint32_t sum = 0;
    for (std::size_t room = 0; room < 4; ++room) sum += session.room_split(room).ticks;
    EXPECT_EQ(sum, player.run().ticks());
    EXPECT_THAT(player.text(), HasSubstr("Room31.000.00Room4"));
}

TEST(Sprint, ALevelThatOnlyClaimsToBeOneIsPlayedWithoutRooms) {
    TestHost host;
    Level level = flat_sprint();
    level.rooms.clear();
    Player player(host, {.level = level, .intro = false});
    player.finish();
    EXPECT_THAT(player.text(), Not(HasSubstr("Room")));
}

/// Begins today's sprint on `begun`, and finishes it on `finished`. Returns the streak that is stored on that date.
std::uint32_t streak_after(TestHost& host, std::uint32_t begun, std::uint32_t finished) {
    Services services(host, {});
    host.date = begun;
    LevelPicker levels(services, {.seed = {20'261'231, Difficulty::easy, Variant::sprint}, .variant_is_chosen = true});
    Game& game = levels.game();
    static const Inputs route = generate_sprint(levels.seed(), {}).run;
    game.session().restart(route);
    EXPECT_TRUE(game.session().run().finished);
    host.date = finished;
    game.finish();
    return Saves(host).progress().streak().length(day_of(finished));
}

TEST(TodaysSprint, IsOnePressFromTheStartScreenUnlessTheGameIsLocked) {
    TestHost host;
    Player player(host);
    EXPECT_THAT(player.text(), HasSubstr("Startastreak"));
    player.choose("Today's sprint");
    EXPECT_EQ(player.app.phase(), Phase::playing);
    EXPECT_EQ(player.seed(), (Seed{host.date, Difficulty::normal, Variant::sprint}));

    player.app.lock_to(flat_level(), {});
    for (const char* label : {"Today's sprint", "My levels", "Paste challenge"}) EXPECT_EQ(player.item(label), nullptr);
}

TEST(TodaysSprint, CountsOnItsDayAndForARunThatCrossesMidnight) {
    const auto streak = [](std::uint32_t begun, std::uint32_t finished) {
        TestHost host;
        return streak_after(host, begun, finished);
    };
    EXPECT_EQ(streak(20'261'231, 20'261'231), 1U);
    EXPECT_EQ(streak(20'261'231, 20'270'101), 1U);
    EXPECT_EQ(streak(20'270'101, 20'270'101), 0U) << "a missed day cannot be made up for";
    EXPECT_EQ(streak(20'261'230, 20'261'230), 0U) << "nor played in advance";
}

TEST(TodaysSprint, TheStartScreenShowsTheStreakUntilADayIsMissed) {
    TestHost host;
    Saves(host).progress().add_to_streak(day_of(20'261'230));
    EXPECT_EQ(streak_after(host, 20'261'231, 20'261'231), 2U);
    Player player(host);
    host.date = 20'270'101;
    player.wait(0.1);
    EXPECT_THAT(player.text(), HasSubstr("Streak:2days"));
    host.date = 20'270'102;
    player.wait(0.1);
    EXPECT_THAT(player.text(), HasSubstr("Startastreak"));
}

TEST(Streak, GoesOverTheEndsOfMonthsAndYears) {
    for (const auto& [date, next] : {std::pair{20'270'131U, 20'270'201U},
                                     {20'270'228, 20'270'301},
                                     {20'280'228, 20'280'229},
                                     {20'271'231, 20'280'101}})
        EXPECT_EQ(day_of(date) + 1, day_of(next));
    for (const std::uint32_t number : {4711U, 20'270'229U, 20'270'132U, UINT32_MAX}) EXPECT_EQ(day_of(number), 0U);
}

TEST(Streak, AWrongClockTakesNothingAway) {
    Streak streak;
    for (const std::uint32_t day : {100U, 101U, 102U, 90'000U, 50U, 101U}) streak.add(day);
    EXPECT_EQ(streak.length(101), 3U) << "with the clock a day back";
    streak.add(103);
    EXPECT_EQ(streak.length(103), 4U);
}

TEST(Streak, StaysSmallOverYears) {
    Streak streak;
    for (std::uint32_t day = 1; day < 4000; ++day)
        if (day > 3000 || day % 3 != 0) streak.add(day);
    EXPECT_EQ(Streak::parse(streak.text())->length(4000), 999U);
    EXPECT_LT(streak.text().size(), 400U);
}

} // namespace
} // namespace ledge::test
