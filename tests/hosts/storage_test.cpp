#include "game/app/saves.hpp"
#include "hosts/desktop/files.hpp"
#include "hosts/desktop/storage.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/scratch.hpp"

#include <ledge/maps/file.hpp>
#include <ledge/random.hpp>

#include <gtest/gtest.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace ledge::test {
namespace {

class DiskHost final : public FileHost {
public:
    explicit DiskHost(const Scratch& scratch) : FileHost(scratch / "config", scratch / "data") {}
    std::optional<bool> copy_text(std::string_view /*text*/) override { return false; }
    bool is_full_screen() override { return false; }
    void set_full_screen(bool /*full*/) override {}
    void rumble(double /*strength*/, double /*seconds*/) override {}
    std::uint32_t today() override { return 0; }
};

template <typename Work> pid_t in_child(Work work) {
    const pid_t child = fork();
    if (child == 0) _exit(work());
    return child;
}

int status_of(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

TEST(Storage, AKillAtAnyMomentLeavesTheOldFileOrTheNew) {
    const Scratch scratch;
    DiskHost host(scratch);
    const std::array<std::string, 2> texts{std::string(300'000, 'a'), std::string(200'000, 'b')};
    ASSERT_TRUE(host.store("settings", texts[0]));
    SeededRandom random(1);
    for (int round = 0; round < 60; ++round) {
        const pid_t child = in_child([&] {
            for (std::size_t turn = 1; turn < 10'000; ++turn) host.store("settings", texts[turn % 2]);
            return 0;
        });
        usleep(static_cast<useconds_t>(random.integer(0, 6000)));
        kill(child, SIGKILL);
        ASSERT_TRUE(WIFSIGNALED(status_of(child)));
        const std::string found = host.load("settings").text;
        ASSERT_TRUE(found == texts[0] || found == texts[1]);
    }
    ASSERT_TRUE(host.store("settings", "last"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch / "config"), {}), 1);
}

TEST(Storage, AFullDiskAtAnyByteLeavesTheOldFileAndNoLitter) {
    const Scratch scratch;
    DiskHost host(scratch);
    ASSERT_TRUE(host.store("settings", "old"));
    for (const rlim_t room : {0U, 500U, 999U}) {
        const pid_t child = in_child([&] {
            const rlimit limit{room, room};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &limit);
            return host.store("settings", std::string(1000, 'n')) ? 1 : 0;
        });
        EXPECT_EQ(status_of(child), 0);
        EXPECT_EQ(host.load("settings").text, "old");
        EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch / "config"), {}), 1);
    }
}

TEST(Storage, GamesSavingAtOnceKeepTheFastestRun) {
    const Scratch scratch;
    const Course course(flat_level(), {});
    const auto run_after = [&](std::size_t dawdle) {
        Inputs inputs(dawdle);
        inputs.resize(dawdle + 500, {.right = true});
        return record(course, inputs);
    };
    std::array<pid_t, 4> games{};
    for (std::size_t game = 0; game < games.size(); ++game)
        games[game] = in_child([&] {
            DiskHost host(scratch);
            Saves saves(host);
            for (std::size_t round = 10; round-- > 0;) saves.submit_run(course, run_after(4 * round + game));
            return saves.files().take_trouble() ? 1 : 0;
        });
    for (const pid_t game : games) EXPECT_EQ(status_of(game), 0);
    DiskHost host(scratch);
    EXPECT_EQ(Saves(host).best_run(course).value_or(Recording{}).claim, run_after(0).claim);
}

TEST(Storage, AHomeThatCannotBeWrittenIsReported) {
    const Scratch scratch;
    write_atomically(scratch / "config", "a file where the folder should be");
    DiskHost host(scratch);
    Saves saves(host);
    saves.save_settings(saves.load_settings());
    EXPECT_TRUE(saves.files().take_trouble().has_value());
}

TEST(Storage, AnExportNeverReplacesAFileThatSomeoneElseWrote) {
    const Scratch scratch;
    DiskHost host(scratch);
    const std::string first = host.export_file("a.replay", "one").value_or("");
    EXPECT_EQ(host.export_file("a.replay", "two"), first);
    write_atomically(first, "edited");
    EXPECT_EQ(host.export_file("a.replay", "three"), (scratch / "data/replays/a-2.replay").string());
    EXPECT_EQ(read_file(first), "edited");
}

TEST(Storage, AReplacedFileKeepsItsPermissions) {
    const Scratch scratch;
    constexpr auto private_file = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
    write_atomically(scratch / "a", "one");
    std::filesystem::permissions(scratch / "a", private_file);
    write_atomically(scratch / "a", "two");
    EXPECT_EQ(std::filesystem::status(scratch / "a").permissions(), private_file);
}

TEST(Storage, TheLastReplayIsNotReplacedWhileItIsTheGhost) {
    const Scratch scratch;
    DiskHost host(scratch);
    const Course course(flat_level(), {});
    const auto last = scratch / "data/replays/last.replay";
    host.run_finished(course, record(course, Inputs(1)));
    host.protect(last);
    host.run_finished(course, record(course, Inputs(2)));
    EXPECT_EQ(parse_replay(read_file(last))->recording.inputs.size(), 1U);
    EXPECT_EQ(parse_replay(read_file(scratch / "data/replays/last-2.replay"))->recording.inputs.size(), 2U);
}

TEST(Storage, AStoreInPassingIsFinishedBeforeAnythingElseAndItsFailureIsTold) {
    const Scratch scratch;
    DiskHost host(scratch);
    EXPECT_TRUE(host.names("run-").empty());
    for (const char* text : {"first", "second"}) EXPECT_TRUE(host.store_in_passing("run-1", text));
    EXPECT_EQ(host.load("run-1").text, "second");
    host.store_in_passing("run-2", "gone at once");
    EXPECT_TRUE(host.remove("run-2") && host.store("best-1", ""));
    EXPECT_EQ(host.names("run-"), std::vector<std::string>{"run-1"});

    host.store_in_passing("run-1/below-a-file", "");
    EXPECT_FALSE(host.store_in_passing("run-1", "third"));
}

} // namespace
} // namespace ledge::test
