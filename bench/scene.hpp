// The scene that both controllers are timed in: a hero runs and jumps through platforms at the game's density.
#pragma once

#include <ledge/character.hpp>
#include <ledge/random.hpp>

namespace ledge::bench {

/// The game lays about 400 shapes in 57,600 units.
inline constexpr double units_per_platform = 144;

/// Ground in steps that a jump clears, with a ledge floating over each stretch.
inline std::vector<Rect> platforms(std::int64_t count) {
    SeededRandom random(4711);
    std::vector<Rect> boxes;
    for (double x = 0; std::ssize(boxes) < count; x += 2 * units_per_platform) {
        const double top = 560 - 16 * random.integer(0, 3);
        boxes.push_back({x, top, 2 * units_per_platform, 640 - top});
        boxes.push_back({x + 8 * random.integer(0, 20), top - 8 * random.integer(16, 24), 120, 20});
    }
    return boxes;
}

/// Right is always held. Jump is held for half a second in every 1.1.
inline bool is_jump_held(std::uint32_t tick) { return tick % 132 < 60; }

/// Laps of this many ticks start at scattered places, so that a large level is crossed all over.
inline constexpr std::uint32_t lap_ticks = 2400;
inline Vec2 lap_start(std::uint32_t lap, std::int64_t count) {
    const double room = static_cast<double>(count) * units_per_platform - 7000;
    return {100 + room * SeededRandom(lap).next(), 300};
}

} // namespace ledge::bench
