// Where a command gets its level and tuning from.
#pragma once

#include "formats/maps/import.hpp"
#include "game/sim/feel.hpp"

namespace ledge {

/// The exit statuses.
inline constexpr int exit_fine = 0;
inline constexpr int exit_not_shown = 1;
inline constexpr int exit_bad_input = 2;

/// As given on the command line.
struct SourceOptions {
    std::vector<std::string> files{};
    std::optional<std::uint32_t> seed{};
    Difficulty difficulty = Difficulty::normal;
    std::string tuning{};
    std::string mapping{};
    std::string level{};
    std::optional<std::string> start{};
    std::optional<std::string> goal{};

    // These throw InputError.
    Feel read_feel(const FileReader& reader = read_file) const;
    Mapping read_mapping(const FileReader& reader = read_file) const;
    /// The one file or seed, if there is one.
    std::optional<LoadedLevel> read_level(const Tuning& movement, const FileReader& reader = read_file) const;
    /// Refuses to write over a file that this call reads.
    void protect_inputs(const std::string& output) const;
};

/// Control characters become spaces, so that a file's content cannot break a line or steer a terminal.
std::string one_line(std::string text);
/// "ledge: message" on standard error.
void print_error(std::string_view message);

} // namespace ledge
