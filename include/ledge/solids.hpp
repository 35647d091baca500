// The colliders that a game adds, removes, switches and moves while it runs. `World::solids` holds them.
#pragma once

#include <ledge/collider.hpp>

#include <functional>

namespace ledge {

/// Stays harmless after its solid is removed. After a rewind, drop those that were made later: they will be given out
/// again.
struct SolidHandle {
    std::uint32_t slot = 0;
    std::uint32_t generation = 0;

    friend constexpr bool operator==(SolidHandle, SolidHandle) = default;
};

/// Each call costs the same however many solids there are. Those that take a handle return whether it is still valid.
class Solids {
public:
    explicit Solids(double cell_size = 128) : cell_size_(cell_size) {}

    SolidHandle add(const Collider& collider);
    bool remove(SolidHandle handle);
    /// One that is off is not there for anything.
    bool set_enabled(SolidHandle handle, bool enabled);
    /// Moves its top left corner. It carries and pushes as a lift does, by as far as it has moved since the world's
    /// last `advance`. One that was added since then is only placed.
    bool move_to(SolidHandle handle, Vec2 position);
    /// Null if it was removed.
    const Collider* find(SolidHandle handle) const;
    bool is_enabled(SolidHandle handle) const { return find(handle) != nullptr && slots_[handle.slot].is_on; }
    std::size_t size() const { return slots_.size() - free_slots_.size(); }
    /// Whether none is on.
    bool empty() const { return entries_ == 0 && large_.empty(); }

    /// Calls `visitor(slot, collider)` once for each that is on and whose box touches `area`. The order depends only on
    /// the solids as they are now, so a world that was restored plays on as the original did.
    void visit(const Rect& area, const std::function<void(std::uint32_t, const Collider&)>& visitor) const;
    /// For a slot that `visit` gives.
    SolidHandle handle_of(std::uint32_t slot) const { return {slot, slots_[slot].generation}; }
    /// During this tick. Zero for a slot that holds nothing.
    Vec2 motion(std::uint32_t slot) const;
    /// Whether any has been moved during this tick.
    bool any_in_motion() const { return round_ > 0 && last_move_ == round_; }

    /// The place of one solid.
    struct SlotState {
        Collider collider{};
        Vec2 motion{};                ///< During this tick.
        std::uint32_t generation = 0; ///< Odd while it holds a solid.
        bool is_on = false;
        bool is_new = false; ///< It was added during this tick.
    };
    /// All that there is to the solids, for a `Snapshot`.
    struct State {
        std::vector<SlotState> slots{};
        std::vector<std::uint32_t> free_slots{}; ///< The last is the next to be used.
    };
    State state() const;
    /// The handles that were valid then are valid again.
    void restore(const State& state);

private:
    friend class World;

    struct Slot {
        Collider collider{};
        Vec2 motion{};
        std::uint32_t moved_at = 0;
        std::uint32_t added_at = 0;
        std::uint32_t generation = 0;
        bool is_on = false;
    };
    struct Cells {
        std::int32_t left, top, right, bottom;

        friend bool operator==(const Cells&, const Cells&) = default;
        double count() const { return (1.0 * right - left + 1) * (1.0 * bottom - top + 1); }
    };
    struct Entry {
        std::int32_t x, y;
        std::uint32_t slot;
    };

    Slot* slot_of(SolidHandle handle);
    Cells cells_of(const Rect& box) const;
    std::size_t bucket_of(std::int32_t x, std::int32_t y) const;
    void file(std::uint32_t slot);
    void unfile(std::uint32_t slot);
    void grow_buckets();

    double cell_size_;
    std::uint32_t round_ = 0;     ///< How often the world's clock has changed. Unlike the clock, it never goes back.
    std::uint32_t last_move_ = 0; ///< A round, as are a slot's `moved_at` and `added_at`.
    std::vector<Slot> slots_;
    std::vector<std::uint32_t> free_slots_;
    std::vector<std::vector<Entry>> buckets_; ///< By the hash of a cell. Each is sorted by slot, as `large_` is.
    std::size_t entries_ = 0;
    std::vector<std::uint32_t> large_; ///< Those that cover too many cells to be filed in each.
};

} // namespace ledge
