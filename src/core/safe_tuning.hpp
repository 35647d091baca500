// Keeps a tuning that was made in code from turning a position into NaN.
#pragma once

#include <ledge/tuning.hpp>

namespace ledge {

/// Whether nothing that the step divides by, or takes the root of, is zero, negative or not a number.
inline bool is_safe(const Tuning& t) {
    return t.jump_height > 0 && t.time_to_apex > 0 && t.apex_gravity > 0 && t.apex_band >= 0 && t.hop_height >= 0 &&
           t.wall_jump_height >= 0 && t.air_jump_height >= 0 && t.spring_height >= 0 && t.max_slope >= 0 && t.unit > 0;
}

/// With each value that is not above zero at the lowest that a file allows.
Tuning made_safe(const Tuning& tuning);

} // namespace ledge
