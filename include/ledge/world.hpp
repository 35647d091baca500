// What a character can touch. Colliders are fixed and lifts are functions of the tick, so any number of characters,
// threads and searches can share a world while nobody changes its solids.
#pragma once

#include <ledge/aabb.hpp>
#include <ledge/collider.hpp>
#include <ledge/grid.hpp>
#include <ledge/solids.hpp>

#include <initializer_list>

namespace ledge {

/// Whether the collider or lift with this id is there. It is not asked about those with `no_id`; an empty one allows
/// all.
using Filter = std::function<bool(Id)>;

class World {
public:
    World() = default;
    /// Everything must lie within `coordinate_limit`. `unit` is as in `Tuning`, and matters only to speed; 0 guesses
    /// it.
    explicit World(std::vector<Collider> colliders, std::vector<Lift> lifts = {}, double unit = 0);
    explicit World(std::initializer_list<Collider> colliders, std::vector<Lift> lifts = {})
        : World(std::vector<Collider>(colliders), std::move(lifts)) {}

    const std::vector<Collider>& colliders() const { return colliders_; }
    const std::vector<Lift>& lifts() const { return lifts_; }
    Solids& solids() { return solids_; }
    const Solids& solids() const { return solids_; }

    /// Begins the next tick: call it, then move your solids, then step everything else.
    void advance() { set_tick(tick_ + 1); }
    /// Puts the clock back or forward. The solids stay where they are, and stand still. A `Snapshot` rewinds both.
    void set_tick(std::uint32_t tick) {
        tick_ = tick;
        ++solids_.round_;
    }
    /// Casts find the lifts where they are at this tick.
    std::uint32_t tick() const { return tick_; }
    /// The tick that follows a body's `own`. Each body counts for itself, so a copy of one can be rewound or played
    /// ahead. One that has not been stepped yet starts at the world's tick, and so sees the lifts where the others do.
    std::uint32_t tick_after(std::uint32_t own) const { return own == 0 && tick_ > 0 ? tick_ : own + 1; }

    /// Calls `on_collider(index)` for each collider whose box touches `area`, and `on_lift(index)` for each lift
    /// whose path does.
    template <typename OnCollider, typename OnLift>
    void visit(const Rect& area, const OnCollider& on_collider, const OnLift& on_lift) const {
        const auto fixed = static_cast<std::uint32_t>(colliders_.size());
        grid_.visit(area, [&](std::uint32_t index) {
            if (index < fixed) on_collider(index);
            else on_lift(index - fixed);
        });
    }

    /// Whether `area` overlaps a collider or one of the solids of that surface, slants considered. Lifts do not count.
    bool overlaps(const Rect& area, Surface surface = Surface::solid, const Filter& filter = {}) const;

    /// `aabb_move` against the solid colliders, which also stops at their slants. A hit's `solid` is an index into
    /// `colliders()`. `Mover` knows everything else in a world too.
    MoveResult move(const Rect& box, Vec2 delta) const;

private:
    std::vector<Collider> colliders_;
    std::vector<Lift> lifts_;
    Grid grid_;
    Solids solids_;
    std::uint32_t tick_ = 0;
};

} // namespace ledge
