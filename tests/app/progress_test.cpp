#include "tests/support/test_host.hpp"
#include "tests/support/texts.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The coin and the secret lie to the left of the start, so they cost time.
Launch level_with_a_detour() {
    Level level = with(flat_level(), make_thing("secret", {0, ground - 64, 30, 64}));
    level.name = "The \"long\" way # 1";
    level.coins = {{15, ground - 16}};
    return {.level = level, .intro = false};
}

LevelRecord only_record(TestHost& host) {
    const std::vector<LevelRecord> records = Saves(host).progress().records();
    EXPECT_EQ(records.size(), 1U);
    return records.at(0);
}

TEST(Progress, CreditsAreKeptFromARunThatWasNotTheFastest) {
    TestHost host;
    Player player(host, level_with_a_detour());
    player.finish();
    const std::uint32_t fastest = player.run().ticks();
    EXPECT_THAT(player.text(), testing::AllOf(HasSubstr("Nofall"), Not(HasSubstr("Allcoins"))));

    player.tap(Key::r);
    player.play(Inputs(to_ticks(0.5), {.left = true}));
    player.finish();
    EXPECT_THAT(host.announced, testing::EndsWith("All coins. No fall. All secrets."));
    EXPECT_EQ(only_record(host).best, (Score{fastest, 0, {1, 1}, {1, 1}, Medal::gold}));

    for (const char* label : {"Start screen", "My levels"}) player.choose(label);
    EXPECT_THAT(player.text(), HasSubstr("The\"long\"way#11/1Secrets1/1Nofall"));
}

TEST(Progress, ALevelIsLoadedFromThePageOrTheGameSaysWhatItNeeds) {
    TestHost host;
    Player(host, level_with_a_detour()).finish();
    const Seed seed{815, Difficulty::hard, Variant::sprint};
    Saves(host).progress().improve({{1, 0, seed, tuning_id({})}, false, "", 2, {5000, 3}});
    Saves(host).progress().improve({{2, 0, Seed{9}, tuning_id(plain)}, false, "", 3, {5000, 3}});

    Player player(host);
    player.choose("My levels");
    EXPECT_EQ(player.focused(), "9 · Normal") << "the latest comes first";
    player.choose("9 · Normal");
    EXPECT_THAT(host.announced, HasSubstr("another tuning"));
    player.choose(level_with_a_detour().level.value_or(Level{}).name);
    EXPECT_THAT(host.announced, HasSubstr("from a file"));
    player.choose("815 · Hard · Sprint");
    EXPECT_EQ(player.seed(), seed);
    EXPECT_EQ(player.focused(), "Play");
}

TEST(Progress, BestTimesOfAnEarlierReleaseJoinWhenTheirLevelIsLoaded) {
    TestHost host;
    for (const char* name : {"best-9a2a0274e85f90fa", "best-9a2a0274e85f90fa-assisted"})
        host.files[name] = stored_text(std::string("version-1/") + name);
    const auto before = host.files;
    Player(host).wait(0.1);
    EXPECT_EQ(host.files, before);

    Player(host, {.level = parse_replay(stored_text("version-1/assists.replay"))->level, .intro = false}).wait(2);
    const std::vector<LevelRecord> records = Saves(host).progress().records();
    ASSERT_EQ(records.size(), 2U);
    for (const LevelRecord& record : records) {
        const std::string name = record.key().file_name("best-");
        EXPECT_EQ(host.files[name], before.at(name));
        EXPECT_EQ(record.best.ticks, parse_best_run(before.at(name))->claim.ticks);
        EXPECT_NE(record.best.medal, Medal::none);
    }
}

TEST(Progress, OldGhostsGoButTheirTimesStay) {
    TestHost host;
    Player(host).finish();
    const LevelRecord oldest = only_record(host);
    const std::string ghost = host.files[oldest.key().file_name("best-")];
    const std::string heavy_ghost = ghost + "#" + std::string(most_ghost_bytes / 4, '.');
    host.files["best-00000000000000ff"] = heavy_ghost;
    for (std::uint32_t course = 1; course <= 6; ++course) {
        host.files[RecordKey{course}.file_name("best-")] = heavy_ghost;
        Saves(host).progress().improve({{course}, false, "", course + 1, oldest.best});
    }
    Player(host, level_with_a_detour()).finish();
    EXPECT_EQ(host.names("best-").size(), 5U) << "the new one, the three before it, and the one that has no record";
    EXPECT_TRUE(host.files.contains("best-00000000000000ff"));
    EXPECT_EQ(host.names("record-").size(), 8U);

    Player again(host);
    EXPECT_EQ(again.app.session().ghost(), nullptr);
    again.finish(1);
    EXPECT_THAT(again.text(), HasSubstr("Best0:03."));
    EXPECT_EQ(Saves(host).progress().record(oldest.key()).value_or(LevelRecord{}).best.ticks, oldest.best.ticks);
}

TEST(Progress, AGhostStaysWhileItsTimeCannotBeStored) {
    TestHost host;
    Player(host).finish();
    const RecordKey key = only_record(host).key();
    host.files.erase(key.file_name("record-"));
    host.files[key.file_name("best-")] += "#" + std::string(most_ghost_bytes, '.');
    host.writable = false;
    Saves saves(host);
    saves.progress().improve({{key.course}, false, "", 1, {100, 0}});
    host.files[RecordKey{1}.file_name("best-")] = "#";
    saves.progress().improve({{1}, false, "", 2, {100, 0}});
    saves.drop_old_ghosts();
    EXPECT_TRUE(host.files.contains(key.file_name("best-")));
}

TEST(Progress, TwoTabsThatWroteOverEachOtherComeToAgree) {
    TestHost first_tab;
    TestHost second_tab;
    Saves first(first_tab);
    Saves second(second_tab);
    first.progress().improve({{1}, false, "", 1, {100, 2, {0, 1}}});
    first.progress().add_to_streak(10);
    first.progress().note_seen(*tip_named("saw"));
    second.progress().improve({{1}, false, "", 1, {200, 0, {1, 1}}});
    second.progress().add_to_streak(11);
    second.progress().note_seen(*tip_named("ice"));

    first_tab.files = second_tab.files;
    first.mend_records();
    second_tab.files = first_tab.files;
    second_tab.writable = false;
    second.mend_records();
    EXPECT_FALSE(second.files().take_trouble()) << "it has nothing more to write";
    EXPECT_EQ(only_record(second_tab).best, (Score{100, 0, {1, 1}}));
    EXPECT_EQ(Saves(second_tab).progress().streak().length(11), 2U);
    EXPECT_EQ(second_tab.files["tips"], "ledge-tips 1\nseen saw\nseen ice\nend\n");
}

TEST(Progress, FilesReadTheSameHoweverTheyWereSaved) {
    const LevelRecord record{{1, 0, Seed{7}, 2}, true, "A # \"b\"", 3, {100, 2, {4, 5}, {0, 1}, Medal::silver}};
    for (const std::string& text : as_people_save(record.text())) EXPECT_EQ(*LevelRecord::parse(text), record);
    for (const std::string& text : as_people_save("ledge-streak 1\ndays 5 7\nend\n"))
        EXPECT_EQ(Streak::parse(text)->length(8), 3U);
    for (const std::string& text : as_people_save("ledge-tips 1\nseen ice\nseen lava\nend\n"))
        EXPECT_TRUE(SeenTips::parse(text)->has(*tip_named("ice")));
}

TEST(Progress, ADamagedOrNewerStreakIsReportedAndLeftAsItIs) {
    for (const char* text : {"ledge-streak 1\ndays 7 5\nend\n", "ledge-streak 1\ndays 5", "ledge-streak 2\nend\n"}) {
        TestHost host;
        host.files["streak"] = text;
        Player player(host);
        player.wait(0.1);
        EXPECT_THAT(host.announced, HasSubstr("left untouched: streak"));
        player.app.services().saves.progress().add_to_streak(9);
        EXPECT_EQ(host.files["streak"], text);
    }
}

} // namespace
} // namespace ledge::test
