// A run that has not reached its goal, and its stored form.
#pragma once

#include <ledge/level/replay.hpp>

namespace ledge {

/// Where a run was played. The level itself is not stored: a seed makes it again, and any other level belongs to the
/// page or the file that the game is started with.
struct RunPlace {
    std::uint64_t course = 0;
    std::uint64_t home = 0;     ///< The course that the game had been started with; 0 for none.
    std::optional<Seed> seed{}; ///< If the level is exactly what this seed gives...
    std::uint64_t tuning = 0;   ///< ...under the tuning that has this `tuning_id`.

    friend bool operator==(const RunPlace&, const RunPlace&) = default;
};

inline std::uint64_t tuning_id(const Tuning& tuning) { return course_id({}, tuning); }

struct KeptRun {
    static constexpr std::uint32_t highest_order = 1'000'000'000;

    std::uint32_t order = 0; ///< The run that was played last has the highest.
    RunPlace place{};
    Recording recording{};
    std::uint32_t number = 0; ///< Of its file, and not stored in it.
    bool is_stored = true;    ///< Otherwise only this game has it, or has more of it than the file.

    std::uint32_t ticks() const { return static_cast<std::uint32_t>(recording.inputs.size()); }
};

/// The lines from `order` to `tuning`.
void write_place(std::string& out, std::uint32_t order, const RunPlace& place);
/// Reads those after `order`.
RunPlace read_place(LineReader& reader);

/// What a kept run's file begins with. `write_recording` adds the rest.
std::string kept_run_heading(std::uint32_t order, const RunPlace& place);
Result<KeptRun> parse_kept_run(std::string_view text);

} // namespace ledge
