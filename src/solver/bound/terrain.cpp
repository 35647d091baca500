#include "src/solver/bound/terrain.hpp"

#include "src/solver/shapes.hpp"

#include <ledge/motion.hpp>

namespace ledge::solver {
namespace {

/// The step lets a body lie this far inside a solid, to absorb rounding.
constexpr double overlap = 5 * contact_tolerance;
/// The lines between rows lie this far below round heights, so that a hero on a tiled floor is clearly above one.
constexpr double line_offset = 1e-5;
/// A barrier lets the hero in this far from above and below, so that touching it can be seen.
constexpr double barrier_skin = 2 * line_offset;

/// Far less than anything that matters, and far more than the rounding of a step.
constexpr double sliver = 1e-4;

/// Fills in one row, shape by shape.
class RowBuilder {
public:
    RowBuilder(const Course& course, const Limits& limits, const std::vector<Presence>& presence, Span columns,
               double top, double bottom, bool has_zones)
        : course_(course), limits_(limits), tuning_(limits.tuning), presence_(presence), columns_(columns), top_(top),
          bottom_(bottom), has_zones_(has_zones) {}

    void add(const Collider& c) {
        const auto surface = surface_for(tuning_, c);
        if (!surface || presence_of(c) == Presence::gone) return;
        if (surface == Surface::solid && presence_of(c) == Presence::there) add_solid(c);
        if (surface == Surface::one_way && !tuning_.drop_through) add_closed_floor(c);
        if (surface == Surface::hazard) {
            row_[Zone::danger].add(feet_meeting(c, limits_.body, top_, bottom_));
            // Before revision 2 of the rules, a fast hero passed through hazards.
            if (tuning_.revision >= 2) add_barrier(c);
            deadly_.push_back(&c);
        }
        if (surface == Surface::ladder) add_ladder(c);
        if (!has_zones_) return;
        if (is_ground(*surface)) add_top(c, *surface);
        if (surface == Surface::solid) {
            add_walls(c, limits_.body.y);
            add_ceiling_corners(c, limits_.body.y);
        }
        if (surface == Surface::solid && tuning_.crouch) {
            add_walls(c, limits_.least_body.y);
            add_ceiling_corners(c, limits_.least_body.y);
        }
        if (surface == Surface::spring)
            row_[Zone::spring].add(feet_meeting(c, limits_.body, top_ - limits_.slope_step, bottom_));
        if (surface == Surface::water) add_water(c);
    }

    /// Unlike a solid, a barrier is only looked for at the end of a tick, so the hero can cut its corners.
    void add_barrier(const Collider& c) {
        if (feet_meeting(c, limits_.least_body, top_ - sliver, bottom_ + sliver).is_empty()) return;
        const double cut = limits_.step.x + (is_near_a_corner(c.box) ? tuning_.corner_correction : 0);
        block(c, {limits_.body.x - 2 * cut, limits_.least_body.y}, barrier_skin, false);
    }

    void add(const Lift& lift) {
        const bool is_solid = !lift.one_way || !tuning_.one_ways;
        const Span deck = feet_along(lift.way(), lift.box, 0, 0);
        row_[Zone::lift].add(deck);
        if (tuning_.drop_through && !is_solid) row_[Zone::thin_floor].add(deck);
        if (!is_solid) return;
        const Span sides = feet_along(lift.way(), lift.box, 0, lift.box.height + limits_.body.y);
        for (const Zone zone : {Zone::solid_lift, Zone::danger, Zone::wall, Zone::corner_left, Zone::corner_right})
            row_[zone].add(sides);
        row_[Zone::near_wall].add(sides.grown(tuning_.wall_reach));
    }

    void add_enemy(const PlacedThing& enemy, Presence presence) {
        const Way way = enemy.way.value_or(Way{});
        const Vec2 swept = limits_.is_fast ? limits_.step : Vec2{};
        const Rect box = enemy.box.grown(swept.x, swept.y);
        if (tuning_.hazards) row_[Zone::danger].add(feet_along(way, box, 0, box.height + limits_.body.y));
        // A bounce needs the feet above the enemy's middle a tick earlier.
        const double own_step = way.length() / std::max(to_ticks(way.seconds), 1U);
        if (enemy.number != 0) {
            row_[Zone::enemy].add(feet_along(way, box, 0, box.height / 2 + limits_.step.y + own_step));
            return;
        }
        // What it covers at every moment is as good as a hazard.
        const Vec2 travel = enemy.area().size() - enemy.box.size();
        const Rect always = enemy.area().grown(-travel.x, -travel.y);
        if (tuning_.hazards && presence == Presence::there && always.width > 0 && always.height > 0)
            add_barrier({always, Surface::hazard});
    }

    Row finish() {
        add_safe_ground();
        for (Spans& zone : row_.zones) add_what_lies_past_the_sides(zone);
        // A ladder leads down through a one-way floor.
        for (const Span floor : closed_floors_)
            row_[Zone::ladder].each_gap_in(floor, [&](Span closed) { closed_below_.add(closed); });
        // A floor and a ceiling that each take only a part of the row may still leave no room between them.
        Spans slots;
        std::ranges::sort(ceilings_, {}, [](const Edge& edge) { return edge.whole.low; });
        for (const Edge& floor : floors_)
            for (auto ceiling = ceilings_.begin(); ceiling != ceilings_.end() && ceiling->whole.low < floor.whole.high;
                 ++ceiling)
                if (floor.y < ceiling->y) blocked_.add(floor.span.within(ceiling->span));
                else if (floor.y < ceiling->y + sliver) slots.add(floor.whole.within(ceiling->whole));
        // Below the last row the hero has fallen, which is as good as a floor of hazards.
        for (const Edge& ceiling : ceilings_)
            if (std::abs(ceiling.y - course_.level().bounds.bottom() - limits_.body.y) < sliver)
                slots.add(ceiling.whole);
        if (has_zones_) close_slots(slots);
        blocked_.each_gap_in(columns_, [&](Span gap) { row_.free.add(gap); });
        closed_above_.each_gap_in(columns_, [&](Span gap) { row_.way_up.add(gap); });
        closed_below_.each_gap_in(columns_, [&](Span gap) { row_.way_down.add(gap); });
        return std::move(row_);
    }

private:
    struct Edge {
        Span span;
        double y;
        Span whole{}; ///< With a barrier's fringe.
    };

    /// A slot of exactly the hero's height, such as over a spike and under a tile, is passed only with something to
    /// stay on.
    void close_slots(const Spans& slots) {
        const double reach = limits_.furthest_in_a_slot();
        // Each air jump could be followed by another dash.
        if (tuning_.dash && tuning_.dash_unlimited) return;
        Spans supported;
        for (const Zone zone : {Zone::ground, Zone::lift, Zone::ladder, Zone::water, Zone::spring, Zone::enemy,
                                Zone::near_wall, Zone::solid_lift})
            for (const Span span : row_[zone]) supported.add(span);
        row_[Zone::slot] = slots;
        for (const Span slot : slots)
            supported.each_gap_in(slot, [&](Span bare) {
                if (bare.length() > reach + tuning_.corner_correction) blocked_.add(bare.grown(-reach));
            });
    }

    /// A hero stands at the end of a tick, and so cannot stand even in the fringe of a hazard.
    void add_safe_ground() {
        std::ranges::sort(level_ground_, {}, &Edge::y);
        Spans deadly;
        for (auto ground = level_ground_.begin(); ground != level_ground_.end(); ++ground) {
            if (ground == level_ground_.begin() || ground->y != std::prev(ground)->y) {
                deadly.clear();
                for (const Collider* hazard : deadly_)
                    deadly.add(feet_always_meeting(*hazard, limits_.least_body - Vec2{2 * overlap, 0},
                                                   ground->y - barrier_skin, ground->y + barrier_skin));
            }
            deadly.each_gap_in(ground->span, [&](Span safe) { row_[Zone::ground].add(safe); });
        }
    }

    Presence presence_of(const Collider& c) const {
        return gate_of(course_, c) != nullptr ? presence_[c.id - first_thing_id] : Presence::there;
    }

    void add_solid(const Collider& c) { block(c, {limits_.body.x - 2 * overlap, limits_.least_body.y}, overlap, true); }

    void block(const Collider& c, Vec2 body, double skin, bool is_solid) {
        const double fringe = (limits_.body.x - body.x) / 2;
        const auto at_all_heights = [&](double upper, double lower) {
            const Span span = feet_always_meeting(c, body, upper - skin, lower + skin);
            if (!is_solid && c.surface != Surface::hazard) return span;
            return with_slit_at_the_side(span.grown(fringe)).within(span);
        };
        closed_above_.add(at_all_heights(top_, top_));
        closed_below_.add(at_all_heights(bottom_, bottom_));
        if (is_solid) close_slit_from_above(c);
        blocked_.add(at_all_heights(top_, bottom_));
        // A goal or a teleport must stay open to a touch, even where it makes a slot with something else.
        if (!is_solid && c.surface != Surface::hazard) return;
        const auto is_in_row = [&](double y) { return y > top_ - sliver && y < bottom_ + sliver; };
        const Span whole = columns_of(c.box).grown(limits_.body.x / 2 - overlap);
        const double floor = c.box.top + skin;
        const double ceiling = c.box.bottom() + body.y - skin;
        if (c.top == Slant{} && is_in_row(floor))
            floors_.push_back({at_all_heights(floor + sliver, floor + sliver), floor, whole});
        if (c.bottom == Slant{} && is_in_row(ceiling))
            ceilings_.push_back({at_all_heights(ceiling - sliver, ceiling - sliver), ceiling, whole});
    }

    /// Within a tick the hero can pass the level's side by this much, before being put back.
    double past_the_side() const {
        return std::max(limits_.step.x, limits_.fastest_take_off * tick_seconds + tuning_.corner_correction);
    }

    void add_what_lies_past_the_sides(Spans& zone) const {
        const double past = past_the_side();
        if (zone.overlaps({columns_.low - past, columns_.low})) zone.add({columns_.low, columns_.low});
        if (zone.overlaps({columns_.high, columns_.high + past})) zone.add({columns_.high, columns_.high});
    }

    /// The hero gets by a solid that ends near the level's side.
    Span with_slit_at_the_side(Span span) const {
        const double past = past_the_side();
        if (span.contains(columns_.low) && span.low > columns_.low - past) span.low = columns_.low + overlap;
        if (span.contains(columns_.high) && span.high < columns_.high + past) span.high = columns_.high - overlap;
        return span;
    }

    /// Only a rise slips round a corner. To drop into the slit, the hero must get past the solid by one tick's move,
    /// unless a slope or another solid has put them further out.
    void close_slit_from_above(const Collider& c) {
        if (!has_top_on_the_line(c)) return;
        const Span on_top = columns_of(c.box).grown(limits_.body.x / 2 - overlap);
        for (const auto& [side, outwards] : {std::pair{columns_.low, -1}, {columns_.high, 1}}) {
            const bool is_on_its_peak = c.top_at(side + outwards * limits_.body.x / 2) == c.box.top;
            if (!is_on_its_peak || !on_top.contains(Span{side, side}.grown(limits_.step.x))) continue;
            bool is_clear = true;
            each_collider(
                course_, Rect::standing_on({side, c.box.top - sliver}, limits_.body).grown(limits_.step.x, 0),
                [&](const Collider& other) { is_clear = is_clear && surface_for(tuning_, other) != Surface::solid; });
            if (is_clear) closed_below_.add(Span{side, side}.grown(sliver));
        }
    }

    bool has_top_on_the_line(const Collider& c) const { return std::abs(c.box.top + line_offset - bottom_) < overlap; }

    /// A one-way floor that cannot be dropped through. One that lies inside a row is let pass.
    void add_closed_floor(const Collider& c) {
        if (c.top == Slant{} && has_top_on_the_line(c))
            closed_floors_.add(with_slit_at_the_side(columns_of(c.box).grown(limits_.body.x / 2 - overlap)));
    }

    /// Of two spans with one end in common, the part of the larger that the smaller lacks.
    static Span rest_of(Span larger, Span smaller) {
        if (smaller.is_empty()) return larger;
        if (smaller.low > larger.low) return {larger.low, smaller.low};
        return smaller.high < larger.high ? Span{smaller.high, larger.high} : Span{};
    }

    void add_top(const Collider& c, Surface surface) {
        // The top of a tile inside a wall is flush with the free space, and bears nobody.
        const double half = limits_.body.x / 2 - 2 * overlap;
        const Span on_top = rest_of(top_above(c, bottom_).grown(half), top_above(c, top_).grown(half));
        // A hero in the slit at the level's side is put on top of a solid whose top is near.
        const Span near_top = top_above(c, bottom_).grown(half);
        if (surface == Surface::solid && top_ < c.box.top + std::max(c.top.left, c.top.right) + limits_.step.x)
            with_gaps_in(near_top, [&](Span slit) { row_[Zone::ground].add(slit); });
        if (on_top.is_empty()) return;

        const double slope = top_slope_of(c);
        if (surface != Surface::solid && tuning_.drop_through) row_[Zone::thin_floor].add(on_top);
        if (is_walkable(tuning_, c)) {
            if (slope == 0) level_ground_.push_back({on_top, c.top_at(c.box.left)});
            if (slope != 0) row_[Zone::ground].add(on_top);
            if (slope != 0) row_[Zone::slope].add(on_top);
            return;
        }
        // A steep slope is a wall. It bears the hero only on its peak, and where something stops the slide.
        row_[Zone::wall].add(on_top);
        row_[Zone::near_wall].add(on_top.grown(tuning_.wall_reach));
        row_[slope < 0 ? Zone::steep_left : Zone::steep_right].add(on_top);
        const double peak = slope < 0 ? c.box.right() : c.box.left;
        if (c.top_at(peak) >= top_) row_[Zone::ground].add(Span{peak, peak}.grown(half));
        if (is_wedged(on_top, slope)) row_[Zone::ground].add(on_top);
    }

    template <typename Visit> void with_gaps_in(Span span, Visit visit) const {
        const Span kept = with_slit_at_the_side(span);
        if (kept.low > span.low) visit(Span{columns_.low, kept.low});
        if (kept.high < span.high) visit(Span{kept.high, columns_.high});
    }

    bool is_wedged(Span on_slope, double slope) const {
        const double slide = limits_.step.y / std::abs(slope) + limits_.step.x;
        const Span feet =
            slope < 0 ? Span{on_slope.low - slide, on_slope.high} : Span{on_slope.low, on_slope.high + slide};
        const double ahead = sign(slope) * limits_.body.x / 2;
        const Rect front =
            Rect::between({feet.low + ahead, top_ - limits_.body.y}, {feet.high + ahead, bottom_ - 2 * line_offset});
        bool is_stopped = !columns_.contains(feet) || course_.world().overlaps(front) ||
                          (!tuning_.one_ways && course_.world().overlaps(front, Surface::one_way));
        course_.world().visit(front, [](std::uint32_t) {}, [&](std::uint32_t) { is_stopped = true; });
        return is_stopped;
    }

    /// Whether one solid keeps the feet from `x` at all heights from `upper` to `lower`. To be flush with it is no
    /// hindrance.
    bool is_covered(double x, double upper, double lower, double height) const {
        const Vec2 body{limits_.body.x - 2 * overlap, height};
        bool is_inside = false;
        each_collider(course_, Rect::standing_on({x, upper}, body), [&](const Collider& c) {
            is_inside = is_inside || (surface_for(tuning_, c) == Surface::solid && presence_of(c) == Presence::there &&
                                      feet_always_meeting(c, body, upper, lower).contains(x));
        });
        return is_inside;
    }

    void add_walls(const Collider& c, double height) {
        if (!tuning_.wall_jump && !tuning_.wall_slide) return;
        for (const int side : {-1, 1}) {
            const double edge = side < 0 ? c.box.left : c.box.right();
            const double face = edge + side * limits_.body.x / 2;
            const double upper = std::max(c.top_at(edge) + 2 * line_offset, top_);
            const double lower = std::min(c.bottom_at(edge) + height, bottom_);
            if (upper > lower) continue;
            // Most sides of a tile are hidden by the next tile.
            const double margin = std::min(10 * sliver, (lower - upper) / 2);
            if (is_covered(face, upper + margin, lower - margin, height)) continue;
            const Span flush = Span{face, face}.grown(sliver);
            const double furthest = face + side * tuning_.wall_reach;
            row_[Zone::wall].add(flush);
            if (c.wall_jump) row_[Zone::near_wall].add(flush.joined(Span{furthest, furthest}.grown(sliver)));
        }
    }

    void add_ceiling_corners(const Collider& c, double height) {
        const double half = limits_.body.x / 2;
        const double slip = tuning_.corner_correction;
        const Span under =
            rest_of(bottom_below(c, top_ - height).grown(half), bottom_below(c, bottom_ - height).grown(half));
        if (under.is_empty() || slip == 0) return;
        if (c.bottom.left != c.bottom.right) {
            row_[Zone::corner_left].add(under.grown(slip));
            row_[Zone::corner_right].add(under.grown(slip));
            return;
        }
        const double inside = c.bottom_at(c.box.left) + height - sliver;
        if (!is_covered(under.low, inside, inside, height)) row_[Zone::corner_left].add({under.low, under.low + slip});
        if (!is_covered(under.high, inside, inside, height))
            row_[Zone::corner_right].add({under.high - slip, under.high});
    }

    /// Whether a slip round a ceiling's corner can carry the hero through a part of this box.
    bool is_near_a_corner(const Rect& box) const {
        const Vec2 body = limits_.body;
        const Rect feet = feet_meeting(box, body).grown(tuning_.corner_correction + limits_.step.x, limits_.step.y);
        const Rect near =
            Rect::between(feet.position() - Vec2{body.x / 2, body.y}, {feet.right() + body.x / 2, feet.bottom()});
        bool is_near = false;
        each_collider(course_, near, [&](const Collider& c) {
            if (is_near || surface_for(tuning_, c) != Surface::solid) return;
            is_near = c.bottom != Slant{};
            for (const double height : {body.y, limits_.least_body.y})
                for (const int side : {-1, 1}) {
                    const Vec2 corner{(side < 0 ? c.box.left : c.box.right()) + side * body.x / 2,
                                      c.box.bottom() + height};
                    is_near =
                        is_near ||
                        (feet.contains(corner) && !is_covered(corner.x, corner.y - sliver, corner.y - sliver, height) &&
                         !is_covered(corner.x - side * sliver, corner.y - overlap, corner.y + sliver, height));
                }
        });
        course_.world().visit(
            near, [](std::uint32_t) {},
            [&](std::uint32_t lift) {
                is_near = is_near || !course_.world().lifts()[lift].one_way || !tuning_.one_ways;
            });
        return is_near;
    }

    /// With the tick in which the hero climbs off it. From above, the feet reach a little below themselves.
    void add_ladder(const Collider& c) {
        const double climb = tuning_.climb_speed * tick_seconds;
        const Vec2 grip{limits_.body.x / 2 + 2 * climb, limits_.body.y + climb};
        row_[Zone::ladder].add(feet_meeting({c.box}, grip, top_, bottom_ + tuning_.unit));
    }

    /// The body's middle counts, and the tick in which it leaves.
    void add_water(const Collider& c) {
        const double sinking = std::max(tuning_.swim_speed, tuning_.sink_speed) * tick_seconds;
        const double point = 1e-3 * tuning_.unit;
        row_[Zone::water].add(feet_meeting(c, {2 * limits_.step.x, 0}, top_ - limits_.body.y / 2 - sinking,
                                           bottom_ - limits_.least_body.y / 2 + point));
    }

    /// Where the feet are in this row while they lie from `above` to `below` under the top of a box on its way.
    Span feet_along(const Way& way, const Rect& box, double above, double below) const {
        Span corners;
        const auto add_leg = [&](Vec2 from, Vec2 to) {
            const double from_top = box.top + from.y;
            const double to_top = box.top + to.y;
            const Span shares = where_less({0, 1}, from_top, to_top, bottom_ - above)
                                    .within(where_less({0, 1}, -from_top, -to_top, below - top_ + overlap));
            for (const double share : {shares.low, shares.high})
                if (const double x = mix(from.x, to.x, share); !shares.is_empty()) corners = corners.joined({x, x});
        };
        Vec2 from{};
        for (const Vec2 to : way.via) add_leg(std::exchange(from, to), to);
        add_leg(from, way.travel);
        if (way.loops) add_leg(way.travel, {});
        if (corners.is_empty()) return {};
        return Span{box.left + corners.low, box.right() + corners.high}.grown(limits_.body.x / 2);
    }

    const Course& course_;
    const Limits& limits_;
    const Tuning& tuning_;
    const std::vector<Presence>& presence_;
    Span columns_;
    double top_;
    double bottom_;
    bool has_zones_;
    Row row_;
    Spans blocked_;
    Spans closed_above_;
    Spans closed_below_;
    Spans closed_floors_;
    std::vector<const Collider*> deadly_;
    std::vector<Edge> level_ground_;
    std::vector<Edge> floors_;
    std::vector<Edge> ceilings_;
};

} // namespace

Terrain::Terrain(const Course& course, const Limits& limits, const std::vector<Presence>& presence,
                 const std::vector<Rect>& barriers, double row_height, bool has_zones, Budget& budget)
    : course_(course), limits_(limits), presence_(presence), row_height_(row_height), has_zones_(has_zones),
      budget_(budget) {
    const Rect& bounds = course.level().bounds;
    for (const Rect& barrier : barriers) barriers_.push_back({barrier});
    const double right = bounds.right() - limits.body.x / 2;
    columns_ = {std::min(bounds.left + limits.body.x / 2, right), right};
    first_row_ = std::ceil((bounds.top - headroom - line_offset) / row_height) - 1;
    // Any lower, the hero has fallen out of the level.
    const double lowest = bounds.bottom() + limits.body.y;
    rows_.resize(static_cast<std::size_t>(std::ceil((lowest - line_offset) / row_height) - first_row_));
}

int Terrain::row_at(double y) const {
    return static_cast<int>(std::clamp(std::ceil((y - line_offset) / row_height_) - 1 - first_row_, 0.0, rows() - 1.0));
}

double Terrain::top_of(int row) const { return (first_row_ + row) * row_height_ + line_offset; }

void Terrain::forget(const Rect& area) {
    const Rect feet = area.grown(0, limits_.body.y + row_height_);
    for (int row = row_at(feet.top); row <= row_at(feet.bottom()); ++row) rows_[static_cast<std::size_t>(row)].reset();
}

/// The world is slow to ask about an area as wide as the level, so neighbouring rows share one answer.
const std::vector<const Collider*>& Terrain::band_round(const Rect& area) {
    constexpr double height = 256;
    const double number = std::floor(area.top / height);
    const auto [band, is_new] = bands_.try_emplace(static_cast<std::int64_t>(number));
    if (is_new)
        each_collider(course_, {area.left, number * height - 1, area.width, height + area.height + 2},
                      [&, &all = band->second](const Collider& c) { all.push_back(&c); });
    return band->second;
}

const Row& Terrain::build(int index) {
    RowBuilder builder(course_, limits_, presence_, columns_, top_of(index), top_of(index + 1),
                       has_zones_ || index + 1 == rows());
    const Rect feet = Rect::between({columns_.low, top_of(index)}, {columns_.high, top_of(index + 1)});
    const double margin = limits_.step.x + limits_.step.y + limits_.tuning.wall_reach;
    const Rect area = Rect::between(feet.position() - Vec2{limits_.body.x + margin, limits_.body.y + margin},
                                    {feet.right() + limits_.body.x + margin, feet.bottom() + margin});
    std::uint64_t shapes = 1;
    for (const Collider* c : band_round(area))
        if (c->box.touches(area)) {
            builder.add(*c);
            ++shapes;
        }
    for (const Lift& lift : course_.world().lifts())
        if (lift.path().touches(area)) builder.add(lift);
    course_.visit_things(area, [&](std::uint32_t thing) {
        const PlacedThing& enemy = course_.things()[thing];
        if (enemy.kind->influence == Influence::hurts && presence_[thing] != Presence::gone)
            builder.add_enemy(enemy, presence_[thing]);
    });
    for (const Collider& barrier : barriers_)
        if (barrier.box.touches(area)) builder.add_barrier(barrier);
    budget_.spend(shapes);
    return *(rows_[static_cast<std::size_t>(index)] = std::make_unique<Row>(builder.finish()));
}

} // namespace ledge::solver
