// A level and a tuning, made ready to run. A run never changes it, so runs and threads can share one.
#pragma once

#include <ledge/character.hpp>
#include <ledge/level/assists.hpp>
#include <ledge/level/changes.hpp>
#include <ledge/level/data.hpp>

namespace ledge {

inline constexpr double coin_radius = 11; ///< For a tuning whose `unit` is 1.
inline constexpr double headroom = 160;   ///< How far the feet may rise above the level.

struct PlacedThing : Thing {
    std::uint32_t slot = 0;
};

/// The colliders of things have this id plus the thing's index.
inline constexpr Id first_thing_id = 1U << 31U;

class Course {
public:
    /// Rounds both to the six decimals that files hold. A level that cannot be played gives an empty course with a
    /// `fault`.
    Course(Level level, const Tuning& tuning, const Assists& assists = {});

    /// Why the level cannot be played, as with a thing of an unknown kind. `solve` and `verify` return it too.
    const std::optional<Error>& fault() const { return fault_; }
    const Level& level() const { return level_; }
    const World& world() const { return world_; }
    /// For a game that adds solids of its own.
    World& world() { return world_; }
    /// As given, without the assists.
    const Tuning& base_tuning() const { return base_tuning_; }
    /// At the start.
    const Tuning& tuning() const { return tunings_[first_tuning_]; }
    /// With the moves that have been picked up, and the assists that apply after `tick` ticks.
    const Tuning& tuning(const Changes& changes, std::uint32_t tick = 0) const {
        std::size_t moves = 0;
        for (const std::uint32_t slot : changes.progress.slots()) {
            if (slot >= first_lock_slot) break;
            moves |= std::size_t{1} << slot;
        }
        return tunings_[(assist_changes_.empty() ? first_tuning_ : first_tuning_for(assists_at(tick))) + moves];
    }
    /// The tuning's unit, which sizes the coins. Before revision 3 of the rules they were of one size for every hero.
    double unit() const { return unit_; }

    /// Every assist that applies at any time of the run.
    const Assists& assists() const { return assists_; }
    const Assists& assists_at(std::uint32_t tick) const;
    /// Empty if the same assists apply throughout. Otherwise they are in order, and the first is at tick 0.
    const std::vector<AssistChange>& assist_changes() const { return assist_changes_; }
    /// From that tick on, in place of whatever was to apply from there.
    void change_assists(const AssistChange& change);

    /// A copy whose solids stand still, if a game has moved any during this tick. Whatever plays a whole run at once
    /// needs that, or the one move would carry the hero on every tick.
    std::optional<Course> at_rest() const;

    /// In the level's order.
    const std::vector<PlacedThing>& things() const { return things_; }
    /// The thing whose collider or touch has this id. Null for any other id.
    const PlacedThing* thing_with(Id id) const {
        return id >= first_thing_id && id - first_thing_id < things_.size() ? &things_[id - first_thing_id] : nullptr;
    }
    /// The id of the map's object behind an id that an event or a cast gives.
    Id object_id(Id id) const { return thing_with(id) != nullptr ? thing_with(id)->id : id; }
    /// Slots below this are the moves', then come the locks', and then the things' own.
    static constexpr auto first_lock_slot = static_cast<std::uint32_t>(move_names.size());
    std::uint32_t slot_count() const { return slot_count_; }
    /// Add it to a run's progress to open that lock's doors. Nothing if no thing has that lock.
    std::optional<std::uint32_t> slot_of_lock(std::string_view lock) const;

    bool is_at_goal(const Rect& box) const;
    Rect coin_box(std::size_t coin) const {
        return Rect::around(level_.coins[coin], Vec2{2, 2} * (coin_radius * unit_));
    }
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
    static std::size_t first_tuning_for(const Assists& assists);
    void place_things();

    std::optional<Error> fault_;
    Level level_;
    Tuning base_tuning_;
    double unit_;
    std::vector<Tuning> tunings_; ///< For each set of assists, one for each set of moves that can be picked up.
    std::size_t first_tuning_;
    Assists assists_;
    std::vector<AssistChange> assist_changes_;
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
