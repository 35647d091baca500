// The files that a release wrote, and the checks that apply to those of every release.
#pragma once

#include "game/generator/generator.hpp"
#include "game/generator/identity.hpp"
#include "tests/support/test_host.hpp"

#include <ledge/maps.hpp>

#include <gmock/gmock.h>

#include <sstream>

namespace ledge::test {

struct Release {
    std::filesystem::path folder;

    std::string text(const std::string& name) const { return read_file(folder / name); }

    /// Each line of `replays.txt` names a replay and gives its result. Returns how many there are.
    int expect_same_replay_results() const {
        std::istringstream lines(text("replays.txt"));
        int count = 0;
        for (std::string name, json; lines >> name >> json; ++count) {
            const Replay replay = or_throw(parse_replay(text(name)), name);
            const std::string now = verification_json(*verify(replay), replay.level, replay.tuning);
            json.pop_back(); // Later keys may follow.
            EXPECT_THAT(now, testing::StartsWith(json)) << name;
            const Course course = course_of(replay.level, replay.tuning, replay.recording);
            EXPECT_TRUE(verify(*parse_replay(replay_text(course, replay.recording)))->matches)
                << name << ", saved again";
        }
        return count;
    }

    /// Starts the game among the release's best times. Returns the ticks that its ghost takes to the goal, or 0.
    std::uint32_t ghost_ticks(const Launch& launch, const Settings& settings = {}) const {
        TestHost host;
        host.files["settings"] = settings_text(settings);
        for (const auto& file : std::filesystem::directory_iterator(folder))
            if (const std::string name = file.path().filename(); name.starts_with("best-"))
                host.files[name] = text(name);
        const Player player(host, launch);
        const Ghost* ghost = player.app.session().ghost();
        const Outcome outcome = ghost != nullptr ? play_through(ghost->course, ghost->inputs) : Outcome{};
        return outcome.finished ? outcome.ticks : 0;
    }

    /// Each line of the file gives a tuning, a difficulty, a seed and its course. Returns how many there are.
    int expect_same_levels(const std::string& file, Variant variant) const {
        std::istringstream lines(text(file));
        int count = 0;
        std::uint32_t number = 0;
        for (std::string name, difficulty, course; lines >> name >> difficulty >> number >> course; ++count) {
            const Tuning tuning = tuning_named(name);
            const Seed seed{number, parse_difficulty(difficulty).value_or(Difficulty::normal), variant};
            EXPECT_EQ(hexadecimal(course_id(generate_level(seed, tuning), tuning)), course)
                << name << " " << difficulty << " " << number;
        }
        return count;
    }

    static Tuning tuning_named(std::string_view name) {
        if (name == "every-move") return {.air_jumps = 1, .dash_directions = 8, .crouch = true};
        return preset(static_cast<std::size_t>(std::ranges::find(preset_names, name) - preset_names.begin())).movement;
    }
};

} // namespace ledge::test
