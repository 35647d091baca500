// The level as the bound sees it: a stack of thin rows. Each says where the hero's feet can be, where they can pass to
// the next row, and what they meet there. Wherever a row is too coarse to tell, it errs in the hero's favour.
#pragma once

#include "src/solver/bound/limits.hpp"
#include "src/solver/budget.hpp"
#include "src/solver/span.hpp"

#include <map>
#include <memory>

namespace ledge::solver {

enum class Zone : std::uint8_t {
    ground,
    lift,
    ladder,
    water,
    slope,      ///< Ground that can raise a hero who is already rising.
    thin_floor, ///< Ground that can be dropped through.
    spring,
    enemy,        ///< One that can be bounced on.
    wall,         ///< Flush with one.
    near_wall,    ///< Close enough for a wall jump.
    solid_lift,   ///< It can push the hero in any direction.
    danger,       ///< The hero may be hurt here.
    slot,         ///< There is exactly the hero's height between a hazard and something else.
    corner_left,  ///< A ceiling moves a rising hero to the left...
    corner_right, ///< ...or to the right.
    steep_left,   ///< A falling hero slides down to the left...
    steep_right,  ///< ...or to the right.
};

struct Row {
    Spans free;
    Spans way_up;   ///< Where the feet can pass into the row above...
    Spans way_down; ///< ...and below.
    std::array<Spans, static_cast<std::size_t>(Zone::steep_right) + 1> zones;

    Spans& operator[](Zone zone) { return zones[static_cast<std::size_t>(zone)]; }
    const Spans& operator[](Zone zone) const { return zones[static_cast<std::size_t>(zone)]; }
};

/// What is known of a thing during all the runs that a bound covers.
enum class Presence : std::uint8_t {
    there,
    maybe, ///< It blocks nothing, and can still be stood on, jumped from or bounced on.
    gone,
};

class Terrain {
public:
    /// `presence` has an entry for each thing. No run goes on through one of the `barriers`, such as a goal. With
    /// `has_zones` off, only `Zone::danger` can be relied on.
    Terrain(const Course& course, const Limits& limits, const std::vector<Presence>& presence,
            const std::vector<Rect>& barriers, double row_height, bool has_zones, Budget& budget);

    double row_height() const { return row_height_; }
    int rows() const { return static_cast<int>(rows_.size()); }
    /// A row holds the heights below its top and down to its bottom, so a hero on a tiled floor is at a row's bottom.
    int row_at(double y) const;
    double top_of(int row) const;
    /// The x that the level's sides allow.
    Span columns() const { return columns_; }

    /// Worked out when first asked for.
    const Row& row(int index) {
        const auto& known = rows_[static_cast<std::size_t>(index)];
        return known ? *known : build(index);
    }
    /// Call when the presence of a thing in `area` has changed.
    void forget(const Rect& area);

private:
    const Row& build(int index);
    const std::vector<const Collider*>& band_round(const Rect& area);

    const Course& course_;
    const Limits& limits_;
    const std::vector<Presence>& presence_;
    std::vector<Collider> barriers_;
    double row_height_;
    bool has_zones_;
    Budget& budget_;
    double first_row_;
    Span columns_;
    std::vector<std::unique_ptr<Row>> rows_;
    std::map<std::int64_t, std::vector<const Collider*>> bands_;
};

} // namespace ledge::solver
