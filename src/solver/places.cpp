#include "src/solver/places.hpp"

#include "src/solver/shapes.hpp"
#include "src/solver/thresholds.hpp"

#include <ledge/motion.hpp>

#include <map>

namespace ledge::solver {
namespace {

/// Heights that differ by less than this are the same ground.
constexpr double same_height = 1e-3;
/// Solids count as this much thinner, so that a nook of exactly the hero's width is a stretch.
constexpr double nook_room = 5 * contact_tolerance;
/// A slope is tried at points that are this many to the body's width, so that nothing that could block it lies between
/// two.
constexpr double parts_per_body = 8;

} // namespace

Places::Places(const Course& course)
    : course_(course), tuning_(course.tuning()), body_{tuning_.width, tuning_.height},
      least_body_{tuning_.width, Character{.crouching = tuning_.crouch}.height(tuning_)}, goals_(course.level().goals) {
    const Rect& bounds = course.level().bounds;
    const double right = bounds.right() - body_.x / 2;
    columns_ = {std::min(bounds.left + body_.x / 2, right), right};
    const Rect area = Rect::between({bounds.left, bounds.top - headroom}, {bounds.right(), bounds.bottom() + body_.y});

    std::map<double, std::vector<Span>> floors;
    std::vector<const Collider*> slopes;
    each_collider(course, area, [&](const Collider& c) {
        const auto surface = surface_for(tuning_, c);
        const double y = c.top_at(c.box.left);
        if (!surface || !is_ground(*surface)) return;
        if (top_slope_of(c) != 0) slopes.push_back(&c);
        else if (y >= area.top && y <= area.bottom())
            floors[y].push_back(columns_of(c.box).grown(body_.x / 2).within(columns_));
    });
    for (auto& [y, spans] : floors) {
        std::ranges::sort(spans, {}, &Span::low);
        Spans tops;
        for (const Span span : spans) tops.add(span);
        add_level_ground(y, tops);
    }
    std::ranges::sort(slopes, {}, [](const Collider* c) {
        return std::array{c->box.left, c->box.top, c->box.width, c->top.left, c->top.right};
    });
    for (const Collider* slope : slopes) add_slope(*slope);
    add_devices();

    std::vector<Rect> boxes;
    boxes.reserve(places_.size());
    for (const Place& place : places_) {
        // A slope goes on for up to one part beyond the points that were tried.
        const double part = place.slope != nullptr ? body_.x / parts_per_body : 0;
        const double rise = place.slope != nullptr ? part * std::abs(top_slope_of(*place.slope)) : 0;
        boxes.push_back(place.feet.grown(part + same_height, rise + same_height));
    }
    grid_ = Grid(boxes);
}

/// The ground is cut wherever the body begins or ends to meet something.
void Places::add_level_ground(double y, const Spans& tops) {
    std::vector<double> cuts;
    for (const Span top : tops) {
        cuts = {top.low, top.high};
        const auto cut_at = [&](Span span) {
            for (const double x : {span.low, span.high})
                if (!span.is_empty() && top.contains(x)) cuts.push_back(x);
        };
        const auto cut_round = [&](const Rect& box) { cut_at(columns_of(box).grown(body_.x / 2)); };
        const Rect bodies = Rect::between({top.low - body_.x / 2, y - body_.y}, {top.high + body_.x / 2, y});
        each_collider(course_, bodies, [&](const Collider& c) {
            const bool is_plain_floor =
                c.box.top == y && c.top == Slant{} && c.id < first_thing_id && c.belt == 0 && c.friction == 1;
            for (const Vec2 body : {body_, least_body_})
                if (!is_plain_floor)
                    cut_at(feet_always_meeting(c, {body.x - 2 * nook_room, body.y}, y - nook_room, y + nook_room));
            if (!is_plain_floor && c.box.top == y) cut_round(c.box);
        });
        course_.world().visit(
            bodies, [](std::uint32_t) {}, [&](std::uint32_t lift) { cut_round(course_.world().lifts()[lift].path()); });
        course_.visit_things(bodies, [&](std::uint32_t thing) {
            if (course_.things()[thing].kind->collider == nullptr) cut_round(course_.things()[thing].area());
        });
        goals_.visit(bodies, [&](std::uint32_t goal) { cut_round(course_.level().goals[goal]); });
        std::ranges::sort(cuts);
        add_stretches(cuts, y, nullptr);
    }
}

void Places::add_slope(const Collider& slope) {
    const Span top = columns_of(slope.box).grown(body_.x / 2).within(columns_);
    if (top.is_empty()) return;
    const double parts = std::ceil(top.length() / body_.x * parts_per_body);
    std::vector cuts{top.low};
    for (int part = 1; part <= parts; ++part) cuts.push_back(mix(top.low, top.high, part / parts));
    // A slot between two walls may be narrower than a part.
    each_collider(course_, slope.box.grown(body_.x, body_.y), [&](const Collider& c) {
        const Span beside = columns_of(c.box).grown(body_.x / 2 - nook_room);
        for (const double x : {beside.low, beside.high})
            if (top.contains(x)) cuts.push_back(x);
    });
    std::ranges::sort(cuts);
    add_stretches(cuts, 0, &slope);
}

double Places::height_on(const Collider& slope, double x) const {
    return std::min(slope.top_at(x - body_.x / 2), slope.top_at(x + body_.x / 2));
}

void Places::add_stretches(const std::vector<double>& cuts, double y, const Collider* slope) {
    const auto feet_at = [&](double x) { return Vec2{x, slope != nullptr ? height_on(*slope, x) : y}; };
    bool is_joined = false;
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        const Span part{cuts[i - 1], cuts[i]};
        if (part.length() == 0 && cuts.size() > 2) continue;
        std::optional<Place> place = ground_at(feet_at(part.middle()));
        if (!std::exchange(is_joined, place.has_value()) || !place || place->ground != places_.back().ground) {
            if (!place) continue;
            // On a slope, only the points that were tried are known to be free.
            place->feet = Rect::around(feet_at(slope != nullptr ? part.middle() : part.low), {});
            place->slope = slope;
            places_.push_back(*place);
        }
        Place& last = places_.back();
        last.feet = last.feet.united(Rect::around(feet_at(slope != nullptr ? part.middle() : part.high), {}));
        last.friction = std::min(last.friction, place->friction);
    }
}

/// Nothing if the hero cannot stand there.
std::optional<Place> Places::ground_at(Vec2 feet) const {
    const Rect standing = Rect::standing_on(feet, body_);
    const Rect crouching = Rect::standing_on(feet, least_body_);
    Place place;
    Place::Ground& ground = place.ground;
    bool is_blocked = false;
    bool is_lasting = false;
    bool is_plain = false;
    bool is_slow = true;
    each_collider(course_, standing.grown(0, same_height), [&](const Collider& c) {
        const auto surface = surface_for(tuning_, c);
        const PlacedThing* gate = gate_of(course_, c);
        const auto is_met = [&](Vec2 body) {
            return feet_always_meeting(c, {body.x - 2 * contact_tolerance, body.y}, feet.y - nook_room,
                                       feet.y + nook_room)
                .contains(feet.x);
        };
        if (!surface) return;
        if (is_met(body_)) {
            const bool is_obstacle = surface == Surface::solid || surface == Surface::hazard;
            if (gate != nullptr) ground.doorways.push_back(c.id - first_thing_id);
            else if (is_obstacle) (is_met(least_body_) ? is_blocked : ground.is_low) = true;
            if (surface == Surface::spring || surface == Surface::water) ground.is_firm = false;
        }
        const bool bears = is_ground(*surface) && columns_of(c.box).grown(body_.x / 2).contains(feet.x) &&
                           std::abs(height_on(c, feet.x) - feet.y) < same_height;
        if (!bears) return;
        is_plain = is_plain || gate == nullptr;
        const bool crumbles = gate != nullptr && gate->kind->influence != Influence::bars && gate->kind->is_timed();
        const bool is_a_rung = surface == Surface::ladder &&
                               course_.world().overlaps({c.box.left, feet.y - 1, c.box.width, 1}, Surface::ladder);
        is_lasting = is_lasting || !(crumbles || is_a_rung);
        if (tuning_.ground_friction) place.friction = std::min(place.friction, c.friction);
        const bool is_on_peak = std::abs(feet.y - c.box.top - std::min(c.top.left, c.top.right)) < same_height;
        if (tuning_.belts && c.belt != 0) ground.carries = sign(c.belt);
        if (!is_walkable(tuning_, c) && !is_on_peak) ground.carries = sign(top_slope_of(c));
        is_slow = is_slow && is_walkable(tuning_, c) && 2 * std::abs(c.belt) <= tuning_.top_speed;
    });
    goals_.visit(crouching, [&](std::uint32_t goal) {
        is_blocked = is_blocked || aabb_overlaps(crouching, course_.level().goals[goal]);
    });
    if (is_blocked) return std::nullopt;

    course_.visit_things(standing, [&](std::uint32_t index) {
        const PlacedThing& thing = course_.things()[index];
        if (!aabb_overlaps(thing.area(), standing)) return;
        if (thing.kind->influence == Influence::hurts) ground.is_exposed = true;
        if (thing.kind->influence == Influence::sends) ground.is_firm = false;
    });
    course_.world().visit(
        standing, [](std::uint32_t) {},
        [&](std::uint32_t index) {
            const Lift& lift = course_.world().lifts()[index];
            if ((!lift.one_way || !tuning_.one_ways) && aabb_overlaps(lift.path(), standing)) ground.is_firm = false;
        });
    std::ranges::sort(ground.doorways);
    ground.is_fleeting = !is_lasting;
    ground.is_firm = ground.is_firm && is_plain && ground.doorways.empty();
    ground.is_slow_belt = ground.is_firm && ground.carries != 0 && is_slow;
    ground.is_firm = ground.is_firm && ground.carries == 0;
    return place;
}

/// The parts of a box's columns in which a hero with the feet at `y` is clear of walls, doors, blocks and hazards.
std::vector<Rect> Places::free_parts(const Rect& box, double y) const {
    const Span columns = columns_of(box).grown(body_.x / 2 - nook_room).within(columns_);
    Spans blocked;
    each_collider(course_, {box.left - body_.x, y - body_.y, box.width + 2 * body_.x, body_.y}, [&](const Collider& c) {
        const auto surface = surface_for(tuning_, c);
        if (surface == Surface::solid || surface == Surface::hazard)
            blocked.add(feet_always_meeting(c, {body_.x - 2 * nook_room, least_body_.y}, y - nook_room, y + nook_room));
    });
    std::vector<Rect> parts;
    blocked.each_gap_in(columns, [&](Span part) { parts.push_back({part.low, y, part.length(), 0}); });
    return parts;
}

void Places::add_devices() {
    const auto& lifts = course_.world().lifts();
    for (std::size_t index = 0; index < lifts.size(); ++index)
        for (std::uint32_t moment = 0; moment < thresholds.places_per_lift; ++moment) {
            const std::uint32_t tick = lifts[index].period_ticks() * moment / thresholds.places_per_lift;
            const Rect deck = lifts[index].box_at(tick);
            for (const Rect& feet : free_parts(deck, deck.top))
                places_.push_back(
                    {.kind = Place::Kind::lift, .feet = feet, .index = static_cast<std::int32_t>(index), .tick = tick});
        }
    each_collider(course_, course_.level().bounds.grown(0, headroom), [&](const Collider& c) {
        if (surface_for(tuning_, c) != Surface::spring) return;
        for (const Rect& feet : free_parts(c.box, c.box.top)) places_.push_back({Place::Kind::spring, feet});
    });
    const auto add = [&](Place::Kind kind, Vec2 feet, std::int32_t flag = Run::no_flag) {
        places_.push_back({.kind = kind, .feet = Rect::around(feet, {}), .index = flag});
    };
    for (const PlacedThing& thing : course_.things())
        if (thing.kind->has_target) add(Place::Kind::arrival, thing.target);
    add(Place::Kind::spawn, course_.level().start);
    first_flag_ = static_cast<std::uint32_t>(places_.size());
    for (std::size_t flag = 0; flag < course_.level().flags.size(); ++flag)
        add(Place::Kind::spawn, course_.level().flags[flag].foot(), static_cast<std::int32_t>(flag));
}

std::uint32_t Places::under(const Character& hero) const {
    std::uint32_t found = none;
    if (!hero.grounded() || hero.rides_lift()) return found;
    const Vec2 feet = hero.position;
    grid_.visit(Rect::around(feet, {}), [&](std::uint32_t index) {
        const Place& place = places_[index];
        const double y = place.slope != nullptr ? height_on(*place.slope, feet.x) : place.feet.top;
        if (place.kind == Place::Kind::ground && std::abs(y - feet.y) < same_height) found = std::min(found, index);
    });
    return found;
}

bool Places::can_stop_on(std::uint32_t index, const Character& hero) const {
    const Place& place = places_[index];
    const double speed = hero.velocity.x;
    if (speed == 0) return true;
    const double seconds = std::abs(speed) / (2 * std::max(tuning_.braking * place.friction, 1e-9)) +
                           (1.0 + hero.lock_ticks) * tick_seconds;
    const double stop = hero.position.x + speed * seconds;
    if (columns_of(place.feet).contains(stop)) return true;
    // A wall or the level's side stops the hero too.
    const double end = speed < 0 ? place.feet.left - same_height : place.feet.right() + same_height;
    return !columns_.contains(end) ||
           (place.slope == nullptr && course_.world().overlaps(Rect::standing_on(
                                          {end, place.feet.top - tuning_.step_height}, {body_.x, same_height})));
}

Vec2 Places::stay_of(std::uint32_t index, double x) const {
    const int carries = places_[index].ground.carries;
    return carries == 0 ? spot_of(index, x) : spot_of(index, carries * coordinate_limit, same_height);
}

Vec2 Places::spot_of(std::uint32_t index, double x, double margin) const {
    const Place& place = places_[index];
    if (place.kind != Place::Kind::ground) return place.feet.center();
    // The ends of a stretch are where something else begins.
    constexpr double nearly_half = 0.499;
    const Span inner = columns_of(place.feet).grown(-std::min(margin, place.feet.width * nearly_half));
    x = std::clamp(x, inner.low, inner.high);
    return {x, place.slope != nullptr ? height_on(*place.slope, x) : place.feet.top};
}

bool has_timing(const Course& course, Vec2 feet) {
    const Rect near = Rect::around(feet, screen_size);
    bool is_found = false;
    course.world().visit(near, [](std::uint32_t) {}, [&](std::uint32_t) { is_found = true; });
    course.visit_things(near, [&](std::uint32_t index) {
        is_found = is_found || course.things()[index].way || course.things()[index].kind->is_timed();
    });
    return is_found;
}

} // namespace ledge::solver
