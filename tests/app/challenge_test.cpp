#include "game/app/challenge/attempts.hpp"
#include "game/app/challenge/challenge.hpp"
#include "game/app/ui/style.hpp"
#include "game/generator/sprint/sprint.hpp"
#include "tests/support/fumbler.hpp"
#include "tests/support/test_host.hpp"
#include "tests/support/texts.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using testing::HasSubstr;

constexpr std::string_view long_link = "https://games.example.org/platformers/ledge/index.html?from=news#challenge=";

std::string challenge_on_flat_level(double dawdle = 1) {
    TestHost host;
    Player player(host);
    player.finish(dawdle);
    player.choose("Challenge");
    return host.clipboard;
}

std::string refusal_of(std::string_view text, const Level& level = flat_level(), const Tuning& tuning = {}) {
    const auto replay = open_challenge(text, level, tuning, Language::english);
    return replay ? "" : replay.error().message;
}

TEST(Challenge, AFriendRacesTheGhostAndIsToldWhoWon) {
    TestHost host;
    Player player(host);
    EXPECT_TRUE(player.app.paste(challenge_on_flat_level()));
    EXPECT_THAT(player.text(), HasSubstr("Beat0:04."));
    player.finish();
    EXPECT_THAT(player.text(), HasSubstr("Youwinby1.00s"));
    player.finish(1.5);
    EXPECT_THAT(host.announced, HasSubstr("The ghost wins by 0.50 s."));
}

TEST(Challenge, ItBringsItsSeedsLevelAndKeepsTheRunThatWasUnderWay) {
    const auto [tuning, level, recording] = *parse_replay(stored_text("version-2/classic.replay"));
    const std::string code = challenge_text("", course_of(level, tuning, recording), level.seed, recording.inputs);
    TestHost host;
    Player player(host, {.level = flat_level(), .feel = {plain}, .intro = false});
    player.tap(Key::enter);
    player.wait(1);
    EXPECT_FALSE(player.app.paste(code)) << "Ctrl and V may both be the hero's keys";
    player.app.open_challenge(code);
    EXPECT_EQ(player.app.phase(), Phase::start);
    EXPECT_EQ(player.seed(), level.seed);
    EXPECT_EQ(player.app.session().ghost()->inputs, recording.inputs);
    EXPECT_NE(player.item("Continue"), nullptr);
}

TEST(Challenge, TodaysSprintGoesFromOnePlayerToAnother) {
    TestHost host;
    Player sender(host);
    sender.choose("Today's sprint");
    sender.play(generate_sprint(sender.seed().value_or(Seed{}), {}).run);
    sender.wait(1);
    EXPECT_THAT(sender.text(), HasSubstr("Streak:1day"));
    sender.choose("Challenge");
    EXPECT_EQ(host.announced, "Challenge copied. Send it to a friend.");

    TestHost other_host;
    Player receiver(other_host, {.seed = {1}, .intro = false});
    receiver.app.paste(host.clipboard);
    EXPECT_EQ(receiver.seed(), sender.seed());
    EXPECT_EQ(receiver.app.session().ghost()->goal_ticks, sender.run().ticks());
    EXPECT_TRUE(other_host.files.empty()) << "a friend's time is not the player's own";

    EXPECT_NE(receiver.item("Race the ghost"), nullptr);
    receiver.choose("Today's sprint");
    EXPECT_TRUE(receiver.app.session().races_rival()) << "this button leads to the same level";
}

TEST(Challenge, ItIsALinkOnlyWhereTheHostOpensLinks) {
    EXPECT_THAT(challenge_on_flat_level(), testing::MatchesRegex("LDGvs[0-9A-Za-z]+"));
    TestHost host;
    host.link = long_link;
    Player player(host);
    player.finish();
    player.choose("Challenge");
    EXPECT_THAT(host.clipboard, testing::StartsWith(host.link));
    EXPECT_EQ(refusal_of(host.clipboard), "");
    EXPECT_THAT(host.announced, HasSubstr("They need the same level file"));
}

TEST(Challenge, OnALowStageItsNoticeTakesThePlaceOfTheHeadline) {
    TestHost host;
    Player player(host);
    player.app.resize({844, 390}, 1);
    player.finish();
    player.choose("Challenge");
    EXPECT_THAT(player.text(), testing::AllOf(HasSubstr("Challengecopied"), testing::Not(HasSubstr("Youmadeit"))));
    player.wait(8);
    EXPECT_THAT(player.text(), HasSubstr("Youmadeit"));
}

TEST(Challenge, OnAWideStageItsNoticeStaysAboveTheResultOfASprint) {
    TestHost host;
    Player player(host, {.level = flat_sprint(), .intro = false});
    player.finish();
    DrawList list;
    paint_notice(Painter(list, screen_size), Words::challenge_copied.english, {});
    for (const Figure& figure : list.figures) EXPECT_LT(list.points[figure.first].y, player.app.menu().header().top);
}

TEST(Challenge, ItCanBePastedByButtonAndIntoTheFieldForASeed) {
    TestHost host;
    Player player(host);
    player.choose("Paste challenge");
    EXPECT_EQ(host.paste_requests, 1);
    player.app.paste("a shopping list");
    EXPECT_THAT(host.announced, HasSubstr("holds no challenge"));
    player.choose("Enter a seed");
    player.app.paste(challenge_on_flat_level());
    EXPECT_THAT(player.text(), HasSubstr("Beat0:04."));
}

TEST(Challenge, ALockedGameTakesOnlyOneOnItsOwnLevel) {
    TestHost host;
    Player player(host);
    player.app.lock_to(flat_level(), {});
    player.app.paste(challenge_on_flat_level());
    EXPECT_TRUE(player.app.session().races_rival());
    player.app.lock_to(gap_level(50), {});
    player.app.paste(challenge_on_flat_level());
    EXPECT_THAT(host.announced, HasSubstr("this page keeps to its own"));
    EXPECT_FALSE(player.app.session().races_rival());
}

TEST(Challenge, ItSurvivesWhatChatsAndMailDoToIt) {
    const std::string code = challenge_on_flat_level();
    const auto broken_by = [&](std::string_view gap) {
        return join({code.substr(0, 3), gap, code.substr(3, 17), gap, code.substr(20)});
    };
    for (const std::string& text : {"Beat this: " + code + ", 100% doable. Grüße", "```\n" + code + "\n```",
                                    "<" + code + ">", code + code, broken_by("\r\n> "), broken_by(" "),
                                    broken_by("%0A"), broken_by("%20"), broken_by("\u200B"), broken_by("-\n")})
        EXPECT_EQ(refusal_of(text), "") << text;
}

TEST(Challenge, AShortenedLinkBeforeTheWholeOneIsPassedOver) {
    const std::string link = join({long_link, challenge_on_flat_level()});
    const std::string shortened = link.substr(0, long_link.size() + 15);
    EXPECT_EQ(refusal_of(join({"[", shortened, "...](", link, ")"})), "");
    EXPECT_THAT(refusal_of(join({shortened, " ", shortened})), testing::ContainsRegex("cut off|damaged"));
}

TEST(Challenge, EveryCutAndEveryWrongLetterIsNoticed) {
    const std::string code = challenge_on_flat_level();
    constexpr std::size_t mark = 5;
    for (std::size_t place = mark; place < code.size(); ++place) {
        EXPECT_THAT(refusal_of(code.substr(0, place)), HasSubstr("cut off"));
        std::string wrong = code;
        wrong[place] = wrong[place] == 'x' ? 'y' : 'x';
        const bool is_in_the_length = place > mark && place <= mark + 3;
        EXPECT_THAT(refusal_of(wrong), testing::ContainsRegex(is_in_the_length ? "cut off|damaged" : "damaged"));
    }
    EXPECT_THAT(refusal_of(repeated("LDGvs", 1'000'000)), HasSubstr("too long"));
}

TEST(Challenge, ARefusalNamesItsCause) {
    const Challenge sound = *parse_challenge_code(challenge_on_flat_level());
    const auto refusal_after = [&](const std::function<void(Challenge&)>& change) {
        Challenge changed = sound;
        change(changed);
        return refusal_of(challenge_code(changed));
    };
    EXPECT_THAT(refusal_after([](Challenge& c) { ++c.recording.revision; }), HasSubstr("newer version"));
    EXPECT_THAT(refusal_after([](Challenge& c) { c.recording.inputs.pop_back(); }), HasSubstr("not reach the goal"));
    EXPECT_THAT(refusal_after([](Challenge& c) { c.recording.inputs.resize(most_replay_ticks + 1); }),
                HasSubstr("damaged"));
    EXPECT_THAT(refusal_after([](Challenge& c) { ++c.course; }), HasSubstr("from a file"));
    EXPECT_THAT(refusal_after([](Challenge& c) { c.seed = Seed{1}; }), HasSubstr("with other levels"));
    EXPECT_THAT(refusal_after([](Challenge& c) { c = {Seed{1}, false}; }), HasSubstr("another tuning"));
    EXPECT_THAT(refusal_of("LDGvs2400NextQDeyH"), HasSubstr("newer version"));
}

TEST(Challenge, ACodeOfVersion1StillOpens) {
    const auto replay = open_challenge("LDGvs1O000s6mCbFK3AC8Xsz2SrU0tl40Aj1Sv", flat_level(), {}, Language::english);
    ASSERT_TRUE(replay);
    EXPECT_EQ(replay->recording.claim.ticks, 557U);
}

TEST(Challenge, ItKeepsTheTuningAndTheAssistsOfItsRun) {
    Course course(flat_level(), plain);
    course.change_assists({100, {.speed_percent = 70, .unlimited_dashes = true}});
    const Inputs inputs = fumbled_run(course, 1, 1);
    const std::string code = challenge_text("", course, std::nullopt, inputs);
    EXPECT_THAT(refusal_of(code), HasSubstr("same file and tuning"));
    EXPECT_EQ(open_challenge(code, flat_level(), plain, Language::english)->recording.claim,
              record(course, inputs).claim);
}

TEST(Challenge, AFumbledRunOfManyMinutesFitsAChatMessageAndKeepsItsTime) {
    const Course course(rooms_with_pits(), {});
    for (const double care : {1.0, 0.3, 0.0})
        for (const std::uint32_t frame_ticks : {1U, 2U}) {
            const Inputs inputs = fumbled_run(course, 4711, care, frame_ticks);
            const Outcome played = play_through(course, inputs);
            const std::string text = challenge_text(long_link, course, std::nullopt, inputs);
            const auto replay = open_challenge(text, course.level(), {}, Language::english);
            ASSERT_TRUE(replay);
            EXPECT_LE(text.size(), chat_message_length) << care;
            EXPECT_EQ(replay->recording.claim.ticks, played.ticks);
            EXPECT_EQ(replay->recording.claim.coins, played.coins);
            EXPECT_TRUE(care > 0 || (played.ticks > to_ticks(300) && played.falls > 50));
        }
}

TEST(Challenge, AttemptsStayWhereWaitingWouldEndDifferently) {
    Level level = rooms_with_pits();
    for (const Rect& flag : level.flags)
        level.things.push_back(
            moving(thing_at("enemy", flag.foot() + Vec2{100, 0}), {.travel = {-140, 0}, .seconds = 3}));
    const Course course(level, {});
    const Inputs inputs = fumbled_run(course, 5, 0.8);
    const Ghost played(course, inputs);
    const Ghost shortened(course, without_failed_attempts(course, inputs));
    EXPECT_EQ(shortened.flag_ticks, played.flag_ticks);
    EXPECT_EQ(shortened.goal_ticks, played.goal_ticks);
}

} // namespace
} // namespace ledge::test
