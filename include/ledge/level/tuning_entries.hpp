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

} // namespace ledge
