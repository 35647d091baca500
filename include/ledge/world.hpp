// What a character can touch. A world never changes: lifts are functions of the tick, so any number of
// characters, threads and searches can share one.
#pragma once

#include <ledge/aabb.hpp>
#include <ledge/grid.hpp>

#include <cstdint>
#include <vector>

namespace ledge {

enum class Surface : std::uint8_t {
    solid,
    one_way, ///< Only its top stops anything, and only from above.
    ladder,  ///< Climbable, with a one-way top. Use one collider for a whole ladder.
    spring,  ///< Throws whoever touches it upwards.
    hazard,  ///< Reports whoever touches it as hurt.
};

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

/// A platform that goes to and fro at a steady speed.
struct Lift {
    Rect box{};          ///< Where it starts.
    Vec2 travel{};       ///< From there to the far end.
    double seconds = 2;  ///< For one way.
    double rest = 0;     ///< Seconds that it waits at each end, before it sets off.
    double phase = 0;    ///< Seconds of its cycle that have passed at tick 0.
    bool one_way = true; ///< Otherwise it is solid: it pushes, and can crush.

    friend constexpr bool operator==(const Lift&, const Lift&) = default;

    Rect box_at(std::uint32_t tick) const;
    std::uint32_t period_ticks() const;
    /// All the room that it ever takes.
    Rect path() const { return box.united(box.moved(travel)); }
};

class World {
public:
    World() = default;
    /// Everything must lie within `coordinate_limit`.
    explicit World(std::vector<Collider> colliders, std::vector<Lift> lifts = {});

    const std::vector<Collider>& colliders() const { return colliders_; }
    const std::vector<Lift>& lifts() const { return lifts_; }

    /// Calls `on_collider(index)` for each collider whose box touches `area`, and `on_lift(index)` for each lift
    /// whose path does.
    template <typename OnCollider, typename OnLift>
    void visit(const Rect& area, OnCollider on_collider, OnLift on_lift) const {
        const auto fixed = static_cast<std::uint32_t>(colliders_.size());
        grid_.visit(area, [&](std::uint32_t index) {
            if (index < fixed) on_collider(index);
            else on_lift(index - fixed);
        });
    }

    /// Whether `area` overlaps a collider of that surface, slants considered. Lifts do not count.
    bool overlaps(const Rect& area, Surface surface = Surface::solid) const;

    /// `aabb_move` against the boxes of the solid colliders, for things simpler than a character. A hit's
    /// `solid` is an index into `colliders()`.
    MoveResult move(const Rect& box, Vec2 delta) const;

private:
    std::vector<Collider> colliders_;
    std::vector<Lift> lifts_;
    Grid grid_;
};

} // namespace ledge
