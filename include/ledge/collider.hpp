// The shapes that a world is made of.
#pragma once

#include <ledge/geometry.hpp>

#include <cstdint>
#include <vector>

namespace ledge {

enum class Surface : std::uint8_t {
    solid,
    one_way, ///< Only its top stops anything, and only from above.
    ladder,  ///< Climbable, with a one-way top. Pieces that are stacked are climbed as one.
    spring,  ///< Throws whoever touches it upwards.
    hazard,  ///< Reports whoever touches it as hurt.
    water,   ///< Swum in.
};

/// Whether its top can be stood on.
constexpr bool is_ground(Surface surface) {
    return surface == Surface::solid || surface == Surface::one_way || surface == Surface::ladder;
}

/// A game's own name for a collider or lift. Events and queries hand it back, and a `Filter` goes by it.
using Id = std::uint32_t;
inline constexpr Id no_id = 0;

/// How far the two ends of an edge lie inside the box.
struct Slant {
    double left = 0;
    double right = 0;

    friend constexpr bool operator==(Slant, Slant) = default;
};

/// A box whose top and bottom edges may slant. Any polygon can be cut into these.
struct Collider {
    Rect box{};
    Surface surface = Surface::solid;
    Slant top{};
    Slant bottom{};
    Id id = no_id;
    double friction = 1;   ///< Times the acceleration and the braking of whoever stands on it. Ice is about 0.1.
    double belt = 0;       ///< The speed at which its top carries them to the right.
    bool wall_jump = true; ///< Whether its sides can be jumped from.

    friend constexpr bool operator==(const Collider&, const Collider&) = default;

    /// The height of the top edge at `x`, which is held to the collider's width.
    double top_at(double x) const { return box.top + inset_at(top, x); }
    double bottom_at(double x) const { return box.bottom() - inset_at(bottom, x); }

private:
    double inset_at(Slant edge, double x) const {
        if (edge.left == edge.right) return edge.left;
        return mix(edge.left, edge.right, std::clamp((x - box.left) / box.width, 0.0, 1.0));
    }
};

/// Solid ground under the line from `left` to `right`, down to the height `base`.
Collider slope(Vec2 left, Vec2 right, double base);

/// A journey at a steady speed that is a function of the tick: to and fro along a line, or round a loop.
struct Way {
    Vec2 travel{};           ///< From the start to the far end.
    double seconds = 2;      ///< For one way, or once round.
    double rest = 0;         ///< Seconds that it waits at each end, before it sets off. A loop has one end.
    double phase = 0;        ///< Seconds of its cycle that have passed at tick 0.
    std::vector<Vec2> via{}; ///< Corners between the start and the far end, measured from the start.
    bool loops = false;      ///< From the far end it goes straight on to the start.

    friend bool operator==(const Way&, const Way&) = default;

    /// From the start.
    Vec2 offset_at(std::uint32_t tick) const;
    std::uint32_t period_ticks() const;
    /// Of one way, or once round.
    double length() const;
    /// All the room that `box` takes on it.
    Rect sweep(const Rect& box) const;
};

/// A platform that follows a way. The members that it shares with `Way` mean the same.
struct Lift {
    Rect box{}; ///< Where it starts.
    Vec2 travel{};
    double seconds = 2;
    double rest = 0;
    double phase = 0;
    bool one_way = true; ///< Otherwise it is solid: it pushes, and can crush.
    std::vector<Vec2> via{};
    bool loops = false;
    Id id = no_id;

    friend bool operator==(const Lift&, const Lift&) = default;

    static Lift on(const Way& way, const Rect& box, bool one_way = true);
    Way way() const { return {travel, seconds, rest, phase, via, loops}; }
    Rect box_at(std::uint32_t tick) const;
    std::uint32_t period_ticks() const;
    /// All the room that it ever takes.
    Rect path() const;
};

} // namespace ledge
