// A level and a tuning, made ready to run. A run never changes it, so runs and threads can share one.
#pragma once

#include <ledge/character.hpp>
#include <ledge/level/changes.hpp>
#include <ledge/level/data.hpp>

namespace ledge {

inline constexpr double coin_radius = 11;
inline constexpr double headroom = 160; ///< How far the feet may rise above the level.

struct Assists {
    std::uint32_t speed_percent = 100; ///< Slows the clock, so it changes no tick.
    bool long_coyote = false;
    bool unlimited_dashes = false;

    friend bool operator==(const Assists&, const Assists&) = default;
    bool any() const { return *this != Assists{}; }
};

struct PlacedThing : Thing {
    std::uint32_t slot = 0;
};

/// The colliders of things have this id plus the thing's index.
inline constexpr Id first_thing_id = 1U << 31U;

class Course {
public:
    /// Rounds both to the six decimals that files hold.
    Course(Level level, const Tuning& tuning, const Assists& assists = {});

    const Level& level() const { return level_; }
    const World& world() const { return world_; }
    /// For a game that adds solids of its own.
    World& world() { return world_; }
    /// As given, without the assists.
    const Tuning& base_tuning() const { return base_tuning_; }
    /// At the start.
    const Tuning& tuning() const { return tunings_.front(); }
    /// With the moves that have been picked up.
    const Tuning& tuning(const Changes& changes) const {
        std::size_t moves = 0;
        for (const std::uint32_t slot : changes.progress.slots()) {
            if (slot >= first_lock_slot) break;
            moves |= std::size_t{1} << slot;
        }
        return tunings_[moves];
    }
    const Assists& assists() const { return assists_; }

    /// In the level's order.
    const std::vector<PlacedThing>& things() const { return things_; }
    /// Slots below this are the moves', then come the locks', and then the things' own.
    static constexpr auto first_lock_slot = static_cast<std::uint32_t>(move_names.size());
    std::uint32_t slot_count() const { return slot_count_; }
    /// Add it to a run's progress to open that lock's doors. Nothing if no thing has that lock.
    std::optional<std::uint32_t> slot_of_lock(std::string_view lock) const;

    bool is_at_goal(const Rect& box) const;
    Rect coin_box(std::size_t coin) const { return Rect::around(level_.coins[coin], Vec2{2, 2} * coin_radius); }
    /// Calls `on_coin(index)` and `on_flag(index)` for those that touch `area`, and `on_thing(index)` for those that
    /// ever come near it.
    template <typename OnCoin, typename OnFlag, typename OnThing>
    void visit_items(const Rect& area, const OnCoin& on_coin, const OnFlag& on_flag, const OnThing& on_thing) const {
        items_.visit(area, [&](std::uint32_t index) {
            if (index < first_flag_) on_coin(index);
            else if (index < first_thing_) on_flag(index - first_flag_);
            else on_thing(index - first_thing_);
        });
    }
    template <typename OnThing> void visit_things(const Rect& area, OnThing on_thing) const {
        visit_items(area, [](std::uint32_t) {}, [](std::uint32_t) {}, on_thing);
    }

private:
    void place_things();

    Level level_;
    Tuning base_tuning_;
    std::vector<Tuning> tunings_; ///< By the bits of the moves that have been picked up.
    Assists assists_;
    World world_;
    std::vector<PlacedThing> things_;
    std::vector<std::string> locks_;
    std::uint32_t slot_count_ = 0;
    Grid items_;
    std::uint32_t first_flag_;
    std::uint32_t first_thing_;
    Rect goal_area_;
};

} // namespace ledge
