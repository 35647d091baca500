// A character in a small world, for tests of the controller.
#pragma once

#include <ledge/ledge.hpp>

namespace ledge::test {

inline constexpr Collider long_floor{{-100'000, 0, 200'000, 64}};

struct Rig {
    /// The character starts at `feet`, and is given a tick to find the ground.
    explicit Rig(std::vector<Collider> colliders = {long_floor}, Vec2 feet = {}, const Tuning& its_tuning = {},
                 std::vector<Lift> lifts = {})
        : world(std::move(colliders), std::move(lifts)), tuning(its_tuning), me{.position = feet} {
        tick({});
    }

    Events tick(Input input) { return step(me, input, tuning, world); }

    /// Returns how many of the ticks had that event.
    int count(bool Events::* event, Input input, int ticks) {
        int seen = 0;
        for (; ticks > 0; --ticks) seen += tick(input).*event ? 1 : 0;
        return seen;
    }
    void hold(Input input, int ticks) { count(&Events::jumped, input, ticks); }

    /// Returns the ticks that it took, or `most`.
    template <typename Condition> int until(Input input, Condition condition, int most = 2000) {
        int ticks = 0;
        for (; ticks < most && !condition(); ++ticks) tick(input);
        return ticks;
    }
    int until_airborne(Input input) {
        return until(input, [&] { return !me.grounded(); });
    }
    int until_grounded(Input input) {
        return until(input, [&] { return me.grounded(); });
    }

    /// Holds the input until the rise ends, and returns how far it went.
    double rise(Input input) {
        const double start = me.position.y;
        double highest = start;
        do {
            tick(input);
            highest = std::min(highest, me.position.y);
        } while (me.velocity.y < 0);
        return start - highest;
    }

    Rect box() const { return me.box(tuning); }

    World world;
    Tuning tuning;
    Character me;
};

inline constexpr Input run_right{.right = true};
inline constexpr Input run_left{.left = true};
inline constexpr Input jump{.jump = true};
inline constexpr Input leap_right{.right = true, .jump = true};

} // namespace ledge::test
