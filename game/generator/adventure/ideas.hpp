// The ideas that regions are built round. A crossing is a few gaps, with a pad after each. An idea shapes either the
// gaps or the pads, or sets a clock over all of them, so any two can be combined.
#pragma once

#include "game/generator/builder.hpp"

namespace ledge {

enum class Stage : std::uint8_t {
    shown, ///< Failing costs nothing.
    developed,
    twisted,
    combined,
};

/// One gap and its pad.
struct Beat {
    Stage stage;
    int index = 0;
    double rise = 0;
    double ease = 1; ///< The share of the usual gap that the pad before it allows.
};

struct Idea {
    std::string_view name;
    void (*lay_gap)(Builder&, const Beat&) = nullptr;
    void (*lay_pad)(Builder&, const Beat&) = nullptr;
    double ease = 1;
    double twist_rise = 0; ///< Of each beat of its twist, in jumps.
    double delay = 0;      ///< Seconds that each beat may cost beyond running.
    bool is_timed = false;
    bool needs_air_jump = false;
};

/// Those that a region may take. The last needs the air jump.
std::span<const Idea> region_ideas();
/// Those that any region may use in passing.
std::span<const Idea> enemy_ideas();

/// `second` may be the same as `first`.
void lay_crossing(Builder& b, const Idea& first, const Idea& second, Stage stage, int beats, bool in_cave);

} // namespace ledge
