// The bound: an area that holds the hero's feet on every tick of every run that begins as its premise says. It is all
// that may rule anything out. What lies outside it is impossible; what lies inside it may or may not be possible.
#pragma once

#include "src/solver/bound/sweep.hpp"

#include <ledge/level/run.hpp>
#include <ledge/solver/own_rules.hpp>

namespace ledge::solver {

/// The runs that a bound covers.
struct Premise {
    Character hero{};
    Changes changes{};
    std::int32_t flag = Run::no_flag;
    /// If given, the hero is anywhere that touches this box, doing anything, and every door and block may be there or
    /// not.
    std::optional<Rect> touching{};
    /// If given, only runs that never mark this slot: that never take this key or move, or never break this block.
    std::optional<std::uint32_t> shuns{};
    bool ends_at_a_fall = false;
};

class Bound {
public:
    struct Settings {
        Precision precision = Precision::coarse;
        bool stops_at_goal = false; ///< It is then left unfinished as soon as it holds a goal.
        bool stops_at_fall = false; ///< Likewise.
        RuleLimits rules{};
        double strength = 1; ///< As in `Limits`.
    };

    Bound(const Course& course, Premise premise, Settings settings, Budget& budget);
    Bound(const Bound&) = delete;
    Bound& operator=(const Bound&) = delete;

    /// If not, the budget ran out or it stopped early. It then rules nothing out.
    bool is_finished() const { return is_finished_; }
    /// Whether the feet may be anywhere in this area, its edges included.
    bool holds(const Rect& feet) const { return !is_finished_ || has_reached(feet); }
    bool holds_goal() const { return !is_finished_ || has_reached_goal(); }
    /// Whether the hero may take a coin or a key with this box, be it on the tick of a fall.
    bool may_take(const Rect& box) const { return !is_finished_ || has_taken(box); }
    /// Whether this thing may come to be gone: a door opened, a block broken, an enemy beaten.
    bool may_remove(std::uint32_t thing) const;
    bool may_fall() const { return !is_finished_ || may_fall_; }
    /// All that the body may cover, in strips of this height.
    std::vector<Rect> strips(double height) const;
    /// Within this distance, the bound cannot tell heights apart.
    double row_height() const { return row_height_; }

private:
    enum class News : std::uint8_t { none, some, start_again };

    /// Boxes that only touch do not overlap, and the terrain's rows are a little blurred at their edges.
    static constexpr double inset = 4e-5;

    News spread();
    bool may_slide_past_a_side() const;
    bool do_enemies_return() const;
    bool meets_first_carrier();
    void prepare();
    Tuning strongest_tuning() const;

    // In arrivals.cpp.
    std::vector<Rect> find_barriers() const;
    void add_first_hero();
    void add_arrival(Vec2 feet, bool may_stand);
    void return_to_flags();

    // In things.cpp.
    News use_things();
    News use(std::uint32_t index);
    void open(std::uint32_t index);
    void open_in_time(const PlacedThing& trigger);
    News close_above_the_level(std::uint32_t index);
    double sideways_slips(const Rect& between, double ticks) const;

    bool has_reached(const Rect& feet) const;
    bool has_touched(const Rect& box) const;
    bool has_taken(const Rect& box) const;
    bool lies_in_solids(const Rect& box) const;
    bool has_reached_goal() const;

    const Course& course_;
    const Premise premise_;
    const Settings settings_;
    Budget& budget_;

    // What is learnt about the runs, and kept when the sweep starts again.
    Changes gained_; ///< The premise's changes, with every move that may be picked up.
    std::vector<Carrier> carriers_;
    bool may_be_carried_ = true; ///< Until the hero may have met a belt or a lift, none lends its speed.
    bool may_fall_ = false;
    bool is_lost_ = false; ///< The hero may get where the terrain does not reach.
    bool is_finished_ = false;
    double row_height_ = 0;

    std::unique_ptr<Limits> limits_;
    std::vector<Presence> presence_;
    std::vector<Rect> barriers_;
    std::unique_ptr<Terrain> terrain_;
    std::unique_ptr<Sweep> sweep_;
    std::vector<Rect> arrivals_;             ///< Of the feet, where the hero appears without moving there.
    std::vector<std::uint32_t> unused_;      ///< Things that have yet to do anything.
    std::vector<std::int32_t> unused_flags_; ///< Those that no fall has led to yet.
};

} // namespace ledge::solver
