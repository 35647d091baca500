// Everywhere that a hero can stay. Whatever a hero is doing, letting go of a ladder and of every button ends in a fall,
// or at one of these places. So a level has no trap if each of them has a way on.
#pragma once

#include "src/solver/search/simulator.hpp"
#include "src/solver/span.hpp"

namespace ledge::solver {

struct Place {
    enum class Kind : std::uint8_t {
        ground, ///< A stretch that the hero can walk from end to end.
        lift,   ///< At one moment of its way.
        spring,
        arrival, ///< Of a teleport.
        spawn,   ///< Where a fall returns the hero.
    };
    /// What a stretch of ground is like. A stretch ends where any of it changes.
    struct Ground {
        bool is_firm = true;                   ///< A hero who stands here is not moved.
        bool is_exposed = false;               ///< A saw or an enemy comes by.
        bool is_fleeting = false;              ///< It crumbles, or is a joint in a ladder, which can always be left.
        bool is_low = false;                   ///< There is room only to crouch.
        bool is_slow_belt = false;             ///< It is firm but for a belt that the hero easily keeps up with.
        int carries = 0;                       ///< The way in which a belt or a steep slope moves the hero.
        std::vector<std::uint32_t> doorways{}; ///< The doors and blocks that must be gone for the hero to be here.

        friend bool operator==(const Ground&, const Ground&) = default;
    };

    Kind kind = Kind::ground;
    Rect feet{}; ///< All that they cover there.
    Ground ground{};
    double friction = 1;               ///< The least.
    const Collider* slope = nullptr;   ///< If the ground is one.
    std::int32_t index = Run::no_flag; ///< Of the lift, or of the flag.
    std::uint32_t tick = 0;            ///< For a lift.

    /// A hero can stop here, walk to any part of it, and wait there for any moment.
    bool is_calm() const { return kind == Kind::ground && ground.is_firm && !ground.is_exposed; }
};

class Places {
public:
    static constexpr std::uint32_t none = UINT32_MAX;

    explicit Places(const Course& course);

    const std::vector<Place>& all() const { return places_; }
    const Place& operator[](std::uint32_t index) const { return places_[index]; }
    /// Where a fall returns a hero who has touched this flag.
    std::uint32_t spawn_of(std::int32_t flag) const { return first_flag_ + static_cast<std::uint32_t>(flag); }
    /// The ground that the hero stands on, or `none`.
    std::uint32_t under(const Character& hero) const;
    /// Whether a hero on that ground can brake to a stop before its end.
    bool can_stop_on(std::uint32_t index, const Character& hero) const;
    /// Where a hero can be sure to get to from all of the place: as near to `x` as can be, unless it carries them
    /// elsewhere.
    Vec2 stay_of(std::uint32_t index, double x) const;
    /// The point of the place that is nearest to `x`, and a little way in from its ends.
    Vec2 spot_of(std::uint32_t index, double x) const { return spot_of(index, x, body_.x); }
    Vec2 spot_of(std::uint32_t index) const { return spot_of(index, places_[index].feet.center().x); }
    /// Calls `visit(index)` for each that touches `area`.
    template <typename Visit> void each_in(const Rect& area, Visit visit) const { grid_.visit(area, visit); }

private:
    void add_level_ground(double y, const Spans& tops);
    void add_slope(const Collider& slope);
    void add_stretches(const std::vector<double>& cuts, double y, const Collider* slope);
    std::optional<Place> ground_at(Vec2 feet) const;
    std::vector<Rect> free_parts(const Rect& box, double y) const;
    void add_devices();
    Vec2 spot_of(std::uint32_t index, double x, double margin) const;
    double height_on(const Collider& slope, double x) const;

    const Course& course_;
    const Tuning& tuning_;
    Vec2 body_;
    Vec2 least_body_;
    Span columns_;
    Grid goals_;
    std::vector<Place> places_;
    std::uint32_t first_flag_ = 0;
    Grid grid_;
};

/// Whether anything within half a screen moves by itself, or runs out.
bool has_timing(const Course& course, Vec2 feet);

} // namespace ledge::solver
