// A run as a text file that stands alone: tuning, level, inputs, and the result that it claims.
#pragma once

#include <ledge/level/run.hpp>

#include <span>

namespace ledge {

/// Two hours. A longer run can be played, but is not recorded.
inline constexpr std::uint32_t most_replay_ticks = 2 * 3600 * ticks_per_second;

using Inputs = std::vector<Input>;

struct Outcome {
    bool finished = false;
    std::uint32_t ticks = 0;
    std::uint32_t coins = 0;
    std::uint32_t falls = 0;
    std::uint64_t hash = 0; ///< Of the course, the assists, and the input and the hero on every tick.

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

/// The inputs of a run, and what they are said to achieve.
struct Recording {
    Assists assists{}; ///< All that applied at any time.
    Outcome claim{};
    Inputs inputs{};
    unsigned revision = newest_revision;        ///< Of the rules that it was played under.
    std::vector<AssistChange> assist_changes{}; ///< As in `Course`.
};

struct Replay {
    Tuning tuning{};
    Level level{};
    Recording recording{};
};

/// Names a level and a tuning together. Times can be compared only where this is equal. It stays the same when the
/// formats grow, and when the rules are revised.
std::uint64_t course_id(const Level& level, const Tuning& tuning);

/// The course that a recording was played on: with its assists, and under its revision of the rules.
Course course_of(Level level, Tuning tuning, const Recording& recording);

/// One tick of a game with rules of its own, in place of `step`.
using OwnStep = std::function<void(Run&, Input)>;

/// Runs the inputs from the start.
Outcome play_through(const Course& course, std::span<const Input> inputs, const OwnStep& own_step = {});
Recording record(const Course& course, std::span<const Input> inputs, const OwnStep& own_step = {});

std::string replay_text(const Course& course, const Recording& recording);
Result<Replay> parse_replay(std::string_view text);

/// The part of a replay after the level. A best time is stored as this part alone.
inline constexpr std::uint32_t recording_version = 3;
void write_recording(std::string& out, const Recording& recording);
/// The same for a run that is under way on `course`, without copying it or playing it again. The claim has no hash.
void write_recording(std::string& out, const Course& course, const Run& run, std::span<const Input> inputs);
Recording read_recording(LineReader& reader, std::uint32_t version);

struct Verification {
    Outcome outcome{}; ///< What the inputs really achieve.
    bool matches = false;
    bool assisted = false;
    std::uint64_t course = 0;
};

/// Plays a stranger's replay. Fails if its level cannot be played. It also fails, rather than stall, if the level heaps
/// thousands of shapes round the hero for many minutes.
Result<Verification> verify(const Replay& replay);

} // namespace ledge
