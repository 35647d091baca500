// A pen that lays ground from left to right, and the measures that keep what it lays within the hero's reach.
#pragma once

#include <ledge/level/data.hpp>
#include <ledge/random.hpp>
#include <ledge/reach.hpp>

namespace ledge {

/// Down to the grid that all ground is laid on.
inline double snap(double length) { return std::floor(length / 8) * 8; }

class Builder {
public:
    static constexpr double coin_height = 22; ///< Of a coin that is taken in passing.

    Builder(Seed seed, const Tuning& tuning);

    Level level;
    SeededRandom random;
    const Tuning tuning;
    const Reach reach;
    const Difficulty difficulty;
    double level_height = 1280;
    double highest_ground = 440;
    double lowest_ground = 1016;
    Vec2 pen{0, 920};    ///< The end of the ground so far.
    double progress = 0; ///< 0 at the start and 1 at the goal.

    // Measures. Heights that are called `rise` count upwards.

    /// From `gentle` on the easiest ground of an easy level to `harsh` at the end of a hard one.
    double by_challenge(double gentle, double harsh) const;
    /// A count from `few` to `many` that tends to grow with the challenge.
    int repeats(int few, int many);
    /// Seconds in which a take-off must work.
    double window() const;
    /// The width of a gap to a floor `rise` higher that leaves that window.
    double gap(double rise = 0) const;
    double spike_width() const;
    /// Ground long enough to land on, stop, and gain speed again.
    double pad(double roomy, double tight) const;
    /// This share of a full jump's height.
    double jump(double share) const { return std::max(snap(reach.height() * share), 8.0); }
    double room_above() const { return pen.y - highest_ground; }
    double room_below() const { return lowest_ground - pen.y; }
    /// 1 for up or -1 for down: random, but leaning away from the nearer limit.
    int lean();
    /// `rise`, shortened so that the ground stays within its limits.
    double fit(double rise) const { return std::clamp(rise, -room_below(), room_above()); }

    // Ground. Each moves the pen.

    void flat(double length);
    void step(double rise) { pen.y -= rise; }
    /// A step with some ground after it, where the tuning cannot walk on such a slope.
    void ramp(double length, double rise);
    void skip(double length) { pen.x += length; }
    /// A gap with coins along the jump over it.
    void leap(double rise, int coins = 3);
    void island(double length);
    void bridge(double length);

    // Things, placed without moving the pen.

    void plank(Vec2 left_end, double length);
    void spikes(double x, double length);
    void spring(double middle);
    /// Of its kind's usual size, standing on `foot`. The reference lasts until the next one.
    Thing& thing(std::string_view kind, Vec2 foot, std::string_view word = {}) {
        return thing(kind, Rect::standing_on(foot, find_kind(kind)->size), word);
    }
    Thing& thing(std::string_view kind, const Rect& box, std::string_view word = {}) {
        return level.things.emplace_back(make_thing(kind, box, word));
    }
    /// Lays it as the ground's top, and moves the pen.
    Thing& ground_of(std::string_view kind, double length);
    void coin_over(Vec2 foot) { level.coins.push_back(foot - Vec2{0, coin_height}); }
    void coin_row(Vec2 from, Vec2 to, int count);
    /// Coins along a full jump that is centred over `width` of obstacle, which starts at `edge`.
    void coin_arc(Vec2 edge, double width, double rise, int count);

    struct Mark {
        Vec2 pen;
        std::size_t colliders, lifts, coins, things;
    };
    Mark mark() const {
        return {pen, level.colliders.size(), level.lifts.size(), level.coins.size(), level.things.size()};
    }
    /// Whether all that was laid since `mark` has a real size. An extreme tuning can turn a piece inside out.
    bool is_valid(const Mark& mark) const;
    /// Takes back all that was laid since `mark`.
    void undo(const Mark& mark);
    /// The level, with level stretches of ground joined into one collider each.
    Level finish();
};

} // namespace ledge
