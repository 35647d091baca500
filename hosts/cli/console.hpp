// Standard output, standard error and the exit status.
#pragma once

#include <ledge/report/text.hpp>

namespace ledge {

inline constexpr int exit_fine = 0;
inline constexpr int exit_failed = 1; ///< A level did not pass, or a replay does not match.
inline constexpr int exit_bad_input = 2;
inline constexpr int exit_interrupted = 130;

/// Writes to standard output. A failure shows in `finish_output`.
void print(std::string_view text);
/// Throws std::runtime_error if any of it was lost.
void finish_output();

/// "ledge: message" on standard error.
void print_error(std::string_view message);

} // namespace ledge
