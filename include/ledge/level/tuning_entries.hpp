// Checks the entries of a tuning file, whichever TOML parser has read them.
#pragma once

#include <ledge/level/feel.hpp>

namespace ledge {

struct TuningEntry {
    std::string key;             ///< With its tables before it, as in "camera.look_ahead.x".
    std::optional<double> value; ///< Nothing for a value that is neither a number nor a switch.
    bool is_switch = false;
    int line = 0;
};

/// Keys that are left out keep the values that they have in `base`.
Result<Feel> feel_of(std::span<const TuningEntry> entries, const Feel& base = {});

/// Reads a tuning file with no TOML library, for the C interface and the toolbox. It takes the part of TOML that the
/// lab writes: `[tables]`, comments, and lines such as `look_ahead.x = 100`. `parse_tuning` of `ledge::maps` takes all
/// of it.
Result<Feel> parse_plain_tuning(std::string_view text);

} // namespace ledge
