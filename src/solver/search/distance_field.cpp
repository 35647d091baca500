#include "src/solver/search/distance_field.hpp"

#include "src/solver/shapes.hpp"

#include <limits>

namespace ledge::solver {
namespace {

constexpr double cell_side = 32;
constexpr double most_cells = 2e6;
/// A cell is blocked by a solid that meets a square of this size in its middle.
constexpr double probe_side = 8;
/// The air this far beside some ground still counts as near it.
constexpr double support_margin = 48;
constexpr std::size_t cells_at_a_time = 32;

} // namespace

CellMap::CellMap(const Course& its_course, Budget& its_budget)
    : Lattice(Rect::between(its_course.level().bounds.position() - Vec2{0, 2 * cell_side},
                            its_course.level().bounds.position() + its_course.level().bounds.size()),
              cell_side, most_cells),
      course(its_course), budget(its_budget), contents_(*this), is_chunk_known_(*this) {
    for (const PlacedThing& thing : course.things())
        if (thing.kind->influence == Influence::sends) contents_[exit_of(thing)].has_exit = true;
}

// Collider by collider, as most cells are far from any.
void CellMap::mark_cells(Cell within) {
    const Cell chunk{within.x / chunk_side, within.y / chunk_side};
    is_chunk_known_[chunk] = true;
    const Rect area = Rect::between(center_of({chunk.x * chunk_side, chunk.y * chunk_side}),
                                    center_of({(chunk.x + 1) * chunk_side - 1, (chunk.y + 1) * chunk_side - 1}));
    const auto each_cell_in = [&](const Rect& box, const auto& visit) {
        if (box.touches(area.grown(probe_side / 2)))
            each_cell_of(Rect::between(area.nearest(box.position()), area.nearest(box.position() + box.size())), visit);
    };
    const double jump = course.tuning().jump_height;
    const auto mark = [&](bool Content::* flag, const Rect& box, double height) {
        each_cell_in({box.left - support_margin, box.top - height, box.width + 2 * support_margin, box.height + height},
                     [&](Cell cell) { contents_[cell].*flag = true; });
    };
    const auto support = [&](const Rect& box, double height) {
        mark(&Content::is_supported, box, height);
        mark(&Content::is_jumped_to, box, height);
    };
    // A tile inside a wall bears nobody.
    const auto is_exposed = [&](const Rect& box) {
        return box.width > 2 * cell_size() || !course.world().overlaps({box.center().x, box.top - 2, 1, 1});
    };
    const auto on_collider = [&](std::uint32_t index) {
        const Collider& c = course.world().colliders()[index];
        if (c.surface == Surface::spring) support(c.box, course.tuning().spring_height);
        else if (c.surface == Surface::ladder || c.surface == Surface::water) support(c.box, jump);
        else if (course.tuning().wall_jump || is_exposed(c.box)) {
            const Rect top{c.box.left, c.box.top, c.box.width, std::max(c.top.left, c.top.right)};
            if (c.surface == Surface::hazard) mark(&Content::is_supported, top, 2 * jump);
            else support(top, jump);
        }
        if (c.surface == Surface::solid && c.wall_jump && course.tuning().wall_jump)
            mark(&Content::is_by_a_wall, c.box, 0);
        if (c.surface != Surface::solid || gate_of(course, c) != nullptr) return;
        each_cell_in(c.box, [&](Cell cell) {
            const Rect probe = Rect::around(center_of(cell), {probe_side, probe_side});
            const double top = std::min(c.top_at(probe.left), c.top_at(probe.right()));
            const double bottom = std::max(c.bottom_at(probe.left), c.bottom_at(probe.right()));
            if (aabb_overlaps(probe, {c.box.left, top, c.box.width, bottom - top})) contents_[cell].is_open = false;
        });
    };
    const Rect surroundings = area.grown(support_margin + probe_side / 2, 3 * jump);
    course.world().visit(surroundings, on_collider,
                         [&](std::uint32_t lift) { support(course.world().lifts()[lift].path(), jump); });
    course.visit_things(surroundings, [&](std::uint32_t index) {
        if (const PlacedThing& thing = course.things()[index]; can_be_bounced_on(thing)) support(thing.area(), jump);
    });
}

const CellMap::Content& CellMap::work_out(Cell cell) {
    Content& content = contents_[cell];
    content.is_known = true;
    if (!is_chunk_known_[Cell{cell.x / chunk_side, cell.y / chunk_side}]) mark_cells(cell);
    if (course.things().empty()) return content;
    const auto note_door = [&](std::uint32_t index) {
        const Collider& c = course.world().colliders()[index];
        const bool is_door =
            c.id >= first_thing_id && course.things()[c.id - first_thing_id].kind->influence == Influence::bars;
        if (is_door && aabb_overlaps(c.box, box_of(cell)))
            content.door = static_cast<std::uint16_t>(c.id - first_thing_id + 1);
    };
    course.world().visit(box_of(cell), note_door, [](std::uint32_t) {});
    return content;
}

DistanceField::DistanceField(CellMap& map, std::span<const Rect> targets, Habits habits)
    : map_(map), habits_(habits), target_area_(targets.empty() ? Rect{} : targets.front()), labels_(map) {
    for (const Rect& target : targets) {
        target_area_ = target_area_.united(target);
        map.each_cell_of(target, [&](Cell cell) { offer(cell, {frontier_}); });
    }
}

void DistanceField::offer(Cell cell, Label label) {
    Label& known = labels_[cell];
    if (known.cost != unreached && known.cost <= label.cost) return;
    known = label;
    buckets_[label.cost % buckets_.size()].push_back(cell);
    ++waiting_;
}

bool DistanceField::grow(std::size_t cells) {
    if (map_.budget.is_used_up() || (waiting_ == 0 && at_doors_.empty())) return false;
    map_.budget.spend(cells / 2);
    for (; cells > 0 && (waiting_ > 0 || pass_doors()); --cells, --waiting_) {
        while (buckets_[frontier_ % buckets_.size()].empty()) ++frontier_;
        auto& bucket = buckets_[frontier_ % buckets_.size()];
        const Cell cell = bucket.back();
        bucket.pop_back();
        if (labels_[cell].cost == frontier_) spread_from(cell);
    }
    return waiting_ > 0 || !at_doors_.empty();
}

std::uint32_t DistanceField::cost_into(const CellMap::Content& cell, Cell from_side) const {
    if (from_side.y < 0) return 1;
    if (!habits_.shuns_the_air) return sideways_cost;
    const bool can_be_climbed = cell.is_jumped_to || (cell.is_by_a_wall && !habits_.shuns_walls);
    if (from_side.y > 0 && !can_be_climbed) return soaring_cost;
    return cell.is_supported ? sideways_cost : aloft_cost;
}

void DistanceField::spread_from(Cell cell) {
    const std::uint32_t gate = labels_[cell].gate;
    const CellMap::Content here = map_.content(cell);
    for (const Cell way : {Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}, Cell{0, 1}}) {
        const Cell next{cell.x + way.x, cell.y + way.y};
        if (!map_.holds(next) || !map_.content(next).is_open) continue;
        const std::uint16_t door = map_.content(next).door;
        if (door == 0 || door == here.door) offer(next, {frontier_ + cost_into(here, way), gate});
        else if (labels_[next].cost == unreached) at_doors_.emplace_back(next, gate);
    }
    if (!habits_.shuns_doors && !at_doors_.empty()) pass_doors();
    if (!here.has_exit) return;
    for (const PlacedThing& thing : map_.course.things())
        if (thing.kind->influence == Influence::sends && map_.exit_of(thing) == cell)
            map_.each_cell_of(thing.box.grown(-1), [&](Cell entrance) { offer(entrance, {frontier_ + 1, gate}); });
}

bool DistanceField::pass_doors() {
    for (const auto& [cell, gate] : std::exchange(at_doors_, {})) {
        gates_.push_back({map_.content(cell).door - 1U, gate});
        offer(cell, {frontier_ + sideways_cost, static_cast<std::uint32_t>(gates_.size() - 1)});
    }
    return waiting_ > 0;
}

double DistanceField::distance(Vec2 point) {
    const auto span = [](Vec2 v) { return std::abs(v.x) + std::max(v.y, -v.y / sideways_cost); };
    const double unit = map_.cell_size() / sideways_cost;
    const Cell here = map_.cell_at(point);
    double best = std::numeric_limits<double>::infinity();
    first_gate_ = no_gate;
    // Going by way of the neighbours gives a slope inside a cell, and a value to a blocked one.
    for (const Cell way : {Cell{0, 0}, Cell{-1, 0}, Cell{1, 0}, Cell{0, -1}, Cell{0, 1}, Cell{-1, -1}, Cell{1, -1}}) {
        const Cell cell{here.x + way.x, here.y + way.y};
        // In a corner, all but a diagonal one may be blocked.
        if (!map_.holds(cell) || (way.x * way.y != 0 && !std::isinf(best))) continue;
        const Label& label = labels_[cell];
        if (std::isinf(best) && map_.content(cell).is_open)
            while ((label.cost == unreached || label.cost > frontier_) && grow(cells_at_a_time)) {}
        if (label.cost == unreached || (!std::isinf(best) && label.gate != first_gate_)) continue;
        first_gate_ = label.gate;
        best = std::min(best, (label.cost - 1) * unit + span(point - map_.center_of(cell)));
    }
    is_connected_ = !std::isinf(best);
    return is_connected_ ? best : frontier_ * unit + span(point - target_area_.nearest(point));
}

} // namespace ledge::solver
