// Given a take-off, does a jump make it? Plays the rest of it as forgivingly as it can be played.
#pragma once

#include "src/solver/pathfinder.hpp"
#include "src/solver/trace.hpp"

namespace ledge {

class JumpTrial {
public:
    /// To make it is to get back onto `trace` at the frame `landing` or later, with no further jump from a foothold.
    JumpTrial(Pathfinder& finder, const Trace& trace, std::size_t landing, bool may_use_walls)
        : finder_(finder), trace_(trace), landing_(landing), may_use_walls_(may_use_walls),
          target_(trace.hero(landing)) {}

    /// In a climb, it also makes it by getting to the wall of the route's wall jump at `frame`: as high as the
    /// route does, or higher than it left that same wall.
    void aim_for_wall(std::optional<std::size_t> frame) { next_wall_ = frame; }

    /// Presses jump now, holding `direction` until it fires. `thorough` adds a small search to the simple plans.
    bool makes_it(const Character& hero, int direction, bool thorough);
    /// Whether just running on does it.
    bool makes_it_without_jumping(const Character& hero);

private:
    /// Where to head after a wall jump, while still below the target.
    enum class Climb : std::uint8_t { to_target, across, same_wall };

    struct Plan {
        int hold_ticks;
        Climb climb = Climb::to_target;
    };

    std::optional<Character> take_off(Character hero, int direction);
    bool fly(Character hero, Plan plan);
    bool has_gained_wall(Vec2 from, const Character& hero, const Events& events) const;
    Vec2 target_at(std::uint32_t tick) const;

    Pathfinder& finder_;
    const Trace& trace_;
    std::size_t landing_;
    bool may_use_walls_;
    const Character& target_;
    std::optional<std::size_t> next_wall_;
};

} // namespace ledge
