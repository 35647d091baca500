#include "src/solver/catchment.hpp"

#include "src/solver/burial.hpp"

namespace ledge::solver {
namespace {

/// Cells round a known hold that count as known, and round the catchment that count as in it.
constexpr int margin_cells = 2;
constexpr double most_catchment_cells = 4e6;
constexpr double overhang = 1.25 * headroom; ///< Above and below the level, with room to spare.

Rect feet_area(const Course& course) { return course.level().bounds.grown(0, overhang); }

Rect shared_part(const Rect& a, const Rect& b) {
    return Rect::between(a.nearest(b.position()), a.nearest(b.position() + b.size()));
}

double lowest_height(const Tuning& tuning) { return Character{.crouching = tuning.crouch}.height(tuning); }

} // namespace

Catchment::Catchment(Simulator& simulator, const State& state, const Rect& area,
                     const std::function<bool(const PlacedThing&)>& is_spent)
    : simulator_(simulator), course_(simulator.course), changes_(simulator.setting(state).changes),
      tuning_(simulator.tuning(state)), area_(shared_part(feet_area(course_), area)),
      lattice_(area_, std::min({16.0, tuning_.width * 2 / 3, lowest_height(tuning_) * 2 / 3}), most_catchment_cells),
      grounds_(lattice_), needs_(lattice_), hops_(lattice_),
      covers_all_(simulator.has_own_rules() || simulator.has(Influence::anything) ||
                  !course_.world().solids().empty()) {
    envelope_ = Envelope::of(tuning_, Boosts::of(course_, [](const Rect&) { return true; }));
    for (const PlacedThing& thing : course_.things())
        is_passable_.push_back(thing.kind->influence == Influence::bars ? might_open(thing)
                                                                        : thing.kind->is_there != nullptr);
    add_links(is_spent);
}

Rect Catchment::feet_touching(const Rect& body) const {
    return body.moved({0, tuning_.height / 2}).grown(tuning_.width / 2, tuning_.height / 2);
}

bool Catchment::is_in_time_for(const PlacedThing& door, const PlacedThing& opener) const {
    if (opener.slot != door.slot || opener.kind->influence != Influence::opens || !opener.kind->is_timed())
        return false;
    const double apart =
        std::max(opener.box.left - door.box.right(), door.box.left - opener.box.right()) - tuning_.width;
    return apart <= (opener.number + 2 * tick_seconds) * envelope_.top_speed || simulator_.has(Influence::sends);
}

bool Catchment::might_open(const PlacedThing& door) const {
    return changes_.progress.has(door.slot) || std::ranges::any_of(course_.things(), [&](const PlacedThing& opener) {
               return is_in_time_for(door, opener);
           });
}

void Catchment::add_links(const std::function<bool(const PlacedThing&)>& is_spent) {
    const auto is_of_use = [&](const PlacedThing& thing) { return !is_spent || !is_spent(thing); };
    const Rect& bounds = course_.level().bounds;
    for (const PlacedThing& thing : course_.things()) {
        const Influence influence = thing.kind->influence;
        if (changes_.progress.has(thing.slot)) continue;
        if (influence == Influence::gives_move && is_of_use(thing)) add_target(thing.box);
        // A teleport may shift the hero by their own size to find room.
        if (influence == Influence::sends)
            links_.push_back(
                {Rect::around(thing.target, {}).grown(std::max(tuning_.width, tuning_.height)), thing.box});
        if (influence != Influence::bars) continue;
        const Rect door = thing.box.top <= bounds.top ? thing.box.united(thing.box.moved({0, -overhang})) : thing.box;
        for (const PlacedThing& opener : course_.things())
            if (opener.slot == thing.slot && opener.kind->influence == Influence::opens &&
                (opener.kind->is_timed() ? is_in_time_for(thing, opener) : is_of_use(opener)))
                links_.push_back({feet_touching(door).grown(lattice_.cell_size()), opener.box});
    }
    for (const Link& link : links_) {
        if (!area_.touches(link.to)) add_target(link.from);
        else lattice_.each_cell_of(link.to, [&](Cell cell) { grounds_[cell].has_link = true; });
    }
}

void Catchment::add_target(const Rect& box) {
    is_stale_ = true;
    const bool has_room = box.width > contact_tolerance && box.height > contact_tolerance;
    if (!has_room || !is_buried(course_.world(), box,
                                [&](Id id) { return id < first_thing_id || !is_passable_[id - first_thing_id]; }))
        targets_.push_back(box);
}

void Catchment::add_known_hold(Vec2 feet) {
    if (!area_.contains(feet)) return;
    const Rect around = Rect::around(feet, {}).grown(margin_cells * lattice_.cell_size());
    lattice_.each_cell_of(around, [&](Cell cell) { grounds_[cell].is_surveyed = true; });
}

void Catchment::add_found_hold(Vec2 feet) {
    if (!area_.contains(feet)) return;
    lattice_.each_cell_of(Rect::around(feet, {}).grown(margin_cells * lattice_.cell_size()), [&](Cell cell) {
        if (std::exchange(grounds_[cell].is_surveyed, true)) return;
        found_cells_.push_back(cell);
        is_stale_ = is_stale_ || grounds_[cell].supports;
    });
}

void Catchment::forget_found_holds() {
    for (const Cell cell : std::exchange(found_cells_, {})) {
        grounds_[cell].is_surveyed = false;
        is_stale_ = is_stale_ || grounds_[cell].supports;
    }
}

// A cell is closed only if some part of the body is in a solid or a hazard wherever in it the feet are.
const Catchment::Ground& Catchment::ground(Cell cell) {
    Ground& ground = grounds_[cell];
    if (std::exchange(ground.is_known, true)) return ground;
    const Rect feet = lattice_.box_of(cell);
    const Rect core = Rect::between({feet.right() - tuning_.width / 2, feet.bottom() - lowest_height(tuning_)},
                                    {feet.left + tuning_.width / 2, feet.top});
    const Filter stays = [&](Id id) { return id < first_thing_id || !is_passable_[id - first_thing_id]; };
    const World& world = course_.world();
    ground.is_open =
        core.width <= 0 || core.height <= 0 ||
        !(world.overlaps(core, Surface::solid, stays) || (tuning_.hazards && world.overlaps(core, Surface::hazard)));
    ground.supports = ground.is_open && supports(feet);
    simulator_.charge(2);
    return ground;
}

bool Catchment::supports(const Rect& feet) const {
    const Rect body = Rect::between({feet.left - tuning_.width / 2, feet.top - tuning_.height},
                                    {feet.right() + tuning_.width / 2, feet.bottom()})
                          .grown(1);
    const Rect reach = body.grown(tuning_.wall_jump ? tuning_.wall_reach : 0, 0);
    bool found = false;
    const auto on_collider = [&](std::uint32_t index) {
        const Collider& c = course_.world().colliders()[index];
        const bool is_wall = c.surface == Surface::solid || (c.surface == Surface::one_way && !tuning_.one_ways);
        const auto [high, low] = std::minmax({c.top_at(body.left), c.top_at(body.right())});
        const bool bears = is_ground(c.surface) && c.box.touches(body) && high <= body.bottom() && low >= feet.top - 1;
        const bool is_beside = tuning_.wall_jump && is_wall &&
                               (c.box.left >= reach.left || c.box.right() <= reach.right() || c.top != Slant{});
        const bool holds =
            (c.surface == Surface::ladder || c.surface == Surface::spring || c.surface == Surface::water) &&
            c.box.touches(body);
        found = found || bears || is_beside || holds;
    };
    course_.world().visit(reach, on_collider, [&](std::uint32_t) { found = true; });
    course_.visit_things(body, [&](std::uint32_t index) {
        const PlacedThing& thing = course_.things()[index];
        found = found || (thing.kind->influence == Influence::hurts && thing.number != 0 && thing.area().touches(body));
    });
    return found;
}

// First with all that the level has to throw the hero, and then with only what lies in that catchment.
void Catchment::work_out() {
    if (covers_all_ || !std::exchange(is_stale_, false)) return;
    Boosts boosts = Boosts::of(course_, [](const Rect&) { return true; });
    for (int round = 0; round < 2; ++round) {
        envelope_ = Envelope::of(tuning_, boosts);
        covers_all_ = !spread();
        if (covers_all_ ||
            std::exchange(boosts, Boosts::of(course_, [&](const Rect& box) { return touches(box); })) == boosts)
            return;
    }
}

bool Catchment::spread() {
    needs_ = SparseGrid<Need>(lattice_);
    hops_ = SparseGrid<std::uint16_t>(lattice_);
    waiting_.assign(1, {});
    for (Link& link : links_) link.is_used = false;
    for (const Rect& target : targets_) offer_box(target, 0);
    const Rect whole = feet_area(course_);
    const auto offer_edge = [&](bool is_cut, const Rect& edge) {
        if (is_cut) lattice_.each_cell_of(edge, [&](Cell cell) { offer(cell, {}); });
    };
    offer_edge(area_.left > whole.left, {area_.left, area_.top, 0, area_.height});
    offer_edge(area_.right() < whole.right(), {area_.right(), area_.top, 0, area_.height});
    offer_edge(area_.top > whole.top, {area_.left, area_.top, area_.width, 0});
    offer_edge(area_.bottom() < whole.bottom(), {area_.left, area_.bottom(), area_.width, 0});

    const auto size = static_cast<float>(lattice_.cell_size());
    const auto sideways = static_cast<float>(envelope_.glide_slope) * size;
    std::size_t visits = 0;
    // NOLINTNEXTLINE(modernize-loop-convert): both lists grow on the way.
    for (std::size_t hops = 0; hops < waiting_.size(); ++hops)
        for (std::size_t next = 0; next < waiting_[hops].size(); ++next) {
            if (++visits > 40'000'000 || simulator_.is_cancelled()) return false;
            const Cell cell = waiting_[hops][next];
            const Need need = needs_[cell];
            for (const int side : {-1, 1})
                offer({cell.x + side, cell.y}, {need.rise, need.glide + sideways, need.hops});
            offer({cell.x, cell.y + 1}, {need.rise + size, need.glide + size, need.hops});
            offer({cell.x, cell.y - 1},
                  {std::max(need.rise - size, 0.0F), std::max(need.glide - size, 0.0F), need.hops});
            for (std::size_t link = 0; link < links_.size() && grounds_[cell].has_link; ++link)
                if (links_[link].to.touches(lattice_.box_of(cell)) && !std::exchange(links_[link].is_used, true))
                    offer_box(links_[link].from, need.hops);
        }
    simulator_.charge(visits / 2);
    return true;
}

void Catchment::offer_box(const Rect& body, std::uint16_t hops) {
    // The hero may touch it from inside a cell that is closed, as they touch a hazard or a door.
    const Rect feet = feet_touching(body).grown(lattice_.cell_size());
    if (area_.touches(feet)) lattice_.each_cell_of(feet, [&](Cell cell) { offer(cell, {0, 0, hops}); });
}

void Catchment::offer(Cell cell, Need need) {
    // A flight may begin and end anywhere in its cells.
    const double slack = 2 * lattice_.cell_size();
    if (!lattice_.holds(cell) || need.rise > envelope_.rise + slack ||
        need.glide > envelope_.glide + slack * (1 + envelope_.glide_slope))
        return;
    Need& known = needs_[cell];
    if (known.is_set && known.rise <= need.rise && known.glide <= need.glide) return;
    const Ground& here = ground(cell);
    if (!here.is_open) return;
    if (!known.is_set) {
        const Rect around = lattice_.box_of(cell).grown((margin_cells - 0.25) * lattice_.cell_size());
        lattice_.each_cell_of(around, [&](Cell other) {
            if (std::uint16_t& hops = hops_[other]; hops == 0) hops = static_cast<std::uint16_t>(need.hops + 1);
        });
    }
    if (here.supports && !here.is_surveyed)
        need = {0, 0,
                static_cast<std::uint16_t>(
                    std::min(need.hops + (need.glide > slack * (1 + envelope_.glide_slope) ? 1 : 0), 60'000))};
    else if (known.is_set) need = {std::min(known.rise, need.rise), std::min(known.glide, need.glide), need.hops};
    known = need;
    known.is_set = true;
    if (need.hops >= waiting_.size()) waiting_.resize(need.hops + 1U);
    waiting_[need.hops].push_back(cell);
}

std::optional<int> Catchment::hops_from(Vec2 feet) const {
    if (covers_all_) return 0;
    const int hops = hops_.get(lattice_.cell_at(feet));
    return hops == 0 ? std::nullopt : std::optional(hops - 1);
}

bool Catchment::might_hold(Vec2 feet) const {
    return !area_.contains(feet) || hops_from(feet) ||
           course_.world().overlaps(Rect::standing_on(feet, {tuning_.width, tuning_.height}).grown(-1));
}

bool Catchment::touches(const Rect& box) const {
    bool found = covers_all_;
    if (area_.touches(feet_touching(box)))
        lattice_.each_cell_of(feet_touching(box), [&](Cell cell) { found = found || hops_.get(cell) != 0; });
    return found;
}

} // namespace ledge::solver
