// Where the runs of a bound begin and end: the first hero, teleports, flags and goals.
#include "src/solver/bound/bound.hpp"
#include "src/solver/shapes.hpp"

namespace ledge::solver {
namespace {

Vec2 place_of_flag(const Level& level, std::int32_t flag) {
    return flag == Run::no_flag ? level.start : level.flags[static_cast<std::size_t>(flag)].foot();
}

Vec2 way_out(const World& world, const Rect& body) { return world.move(body, {}).rect.position() - body.position(); }

/// Between two ways out of a solid that are equally short, the rounding of the hero's last place decides.
bool is_a_tie(const World& world, const Rect& body) {
    constexpr double rounding = contact_tolerance / 10;
    return std::ranges::any_of(std::array{Vec2{-1, 0}, Vec2{1, 0}, Vec2{0, -1}, Vec2{0, 1}}, [&](Vec2 way) {
        return length(way_out(world, body.moved(way * rounding)) - way_out(world, body)) > contact_tolerance;
    });
}

} // namespace

/// Goals, teleports that always work, and what the premise shuns.
std::vector<Rect> Bound::find_barriers() const {
    const Level& level = course_.level();
    const Vec2 body = limits_->body;
    // A teleport does nothing to a hero who appears inside it.
    std::vector<Rect> appearances{premise_.touching.value_or(Rect::standing_on(premise_.hero.position, body))};
    for (std::int32_t flag = Run::no_flag; flag < std::ssize(level.flags); ++flag)
        appearances.push_back(Rect::standing_on(place_of_flag(level, flag), body));
    for (const PlacedThing& thing : course_.things())
        if (thing.kind->has_target) appearances.push_back(Rect::standing_on(thing.target, body));
    const auto is_hemmed_in = [&](const Rect& box) {
        bool is_near_a_lift = false;
        course_.world().visit(box, [](std::uint32_t) {}, [&](std::uint32_t) { is_near_a_lift = true; });
        return is_near_a_lift || course_.world().overlaps(box) ||
               (!limits_->tuning.one_ways && course_.world().overlaps(box, Surface::one_way));
    };
    for (Rect& box : appearances)
        if (is_hemmed_in(box) || premise_.touching) box = box.grown(std::max(body.x, body.y));
    const Grid appearing(appearances);

    std::vector<Rect> barriers = level.goals;
    for (const PlacedThing& thing : course_.things()) {
        const Influence influence = thing.kind->influence;
        const bool is_pickup =
            (influence == Influence::opens && !thing.kind->is_timed()) || influence == Influence::gives_move;
        bool is_barrier = is_pickup && thing.slot == premise_.shuns;
        if (influence == Influence::sends) {
            is_barrier = !is_hemmed_in(Rect::standing_on(thing.target, body));
            appearing.visit(thing.box, [&](std::uint32_t) { is_barrier = false; });
        }
        if (is_barrier) barriers.push_back(thing.box);
    }
    // A hero who is fast enough can be above one at the end of a tick, and below it at the end of the next.
    std::erase_if(barriers, [&](const Rect& box) { return limits_->step.y >= box.height + limits_->least_body.y; });
    return barriers;
}

void Bound::add_first_hero() {
    if (premise_.touching) {
        const Rect feet = feet_meeting(*premise_.touching, limits_->body);
        const double fastest = limits_->step.x * ticks_per_second;
        arrivals_.push_back(feet);
        sweep_->add_hero(feet, limits_->carriers.empty() ? limits_->fastest_take_off : fastest, limits_->highest_rise);
        return;
    }
    const Character& hero = premise_.hero;
    const bool is_in_flight = hero.mode == Mode::air || hero.mode == Mode::jump || hero.mode == Mode::wall_slide;
    add_arrival(hero.position, !is_in_flight || hero.coyote_ticks > 0);
    if (hero.velocity == Vec2{}) return;
    // A hero who is under way is given all that they could be in the middle of.
    const Rect feet = Rect::around(hero.position, {});
    const double speed = std::abs(hero.velocity.x) + std::abs(hero.lift_velocity.x);
    sweep_->add_hero(feet, speed, hero.velocity.y < 0 ? limits_->held_rise(-hero.velocity.y) : limits_->hang_height);
    if (!is_in_flight || hero.coyote_ticks > 0) sweep_->add_standing_hero(feet, speed);
}

/// A hero who appears in a solid is moved out of it, and one who appears in a hazard has one tick to leave it.
void Bound::add_arrival(Vec2 feet, bool may_stand) {
    const World& world = course_.world();
    const Rect& bounds = course_.level().bounds;
    const Span columns = terrain_->columns();
    const Vec2 inside{std::clamp(feet.x, columns.low, columns.high), std::max(feet.y, bounds.top - headroom)};
    // One who appears beyond the level's side has a tick out there, in which they can land or be thrown.
    const bool is_outside = inside != feet;
    may_stand = may_stand || is_outside;
    for (const Vec2 place : {feet, inside}) {
        const Rect body = Rect::standing_on(place, limits_->body);
        Rect area = Rect::around(place, {});
        bool has_gate = !limits_->tuning.one_ways;
        const Vec2 shift = way_out(world, body);
        each_collider(course_, body.grown(length(shift)),
                      [&](const Collider& c) { has_gate = has_gate || gate_of(course_, c) != nullptr; });
        // One who appears beyond the level's side moves for a tick before being put inside, so the way out may differ.
        const bool is_way_out_known = !has_gate && !limits_->tuning.crouch && place == feet && !is_a_tie(world, body);
        area = is_way_out_known ? area.moved(shift) : area.grown(length(shift));
        // A hero who is moved out past the level's side is put back into the solid on every tick, and so passes through
        // it.
        is_lost_ = is_lost_ || (shift != Vec2{} && !columns.contains(columns_of(area)));
        const Rect around = Rect::between(area.position() - Vec2{body.width / 2, body.height},
                                          {area.right() + body.width / 2, area.bottom()});
        const auto is_met = [&](const Rect& barrier) { return aabb_overlaps(barrier, around); };
        bool is_in_barrier =
            is_outside || world.overlaps(around, Surface::hazard) || std::ranges::any_of(barriers_, is_met);
        course_.visit_things(around, [&](std::uint32_t thing) {
            is_in_barrier =
                is_in_barrier || (course_.things()[thing].kind->influence == Influence::hurts &&
                                  presence_[thing] != Presence::gone && is_met(course_.things()[thing].area()));
        });
        const bool is_in_slot = terrain_->row(terrain_->row_at(area.top))[Zone::slot].overlaps(columns_of(area));
        if (is_in_slot) area = area.grown(limits_->furthest_in_a_slot(), 0);
        if (is_in_barrier) area = area.grown(limits_->step.x, limits_->step.y);
        may_fall_ = may_fall_ || is_in_barrier || is_in_slot || world.overlaps(body);
        arrivals_.insert(arrivals_.end(), {area.grown(contact_tolerance), Rect::around(place, {})});
        const double rise = is_outside ? limits_->highest_rise : is_in_barrier && may_stand ? limits_->jump_height : 0;
        sweep_->add_hero(area, 0, rise);
        if (may_stand) sweep_->add_standing_hero(area, 0);
        if (!is_outside) break;
    }
}

void Bound::return_to_flags() {
    if (!may_fall_ || premise_.ends_at_a_fall) return;
    const Level& level = course_.level();
    std::erase_if(unused_flags_, [&](std::int32_t flag) {
        const bool is_touched =
            flag != Run::no_flag && has_taken(level.flags[static_cast<std::size_t>(flag)].grown(2 * inset));
        if (flag != premise_.flag && !is_touched && !premise_.touching) return false;
        const Vec2 place = place_of_flag(level, flag);
        const Rect under_feet = Rect::standing_on(place + Vec2{0, course_.unit()}, {limits_->body.x, course_.unit()});
        bool may_stand = false;
        each_collider(course_, under_feet, [&](const Collider& c) {
            const bool is_gone = gate_of(course_, c) != nullptr && presence_[c.id - first_thing_id] == Presence::gone;
            may_stand = may_stand || (!is_gone && (c.surface == Surface::solid || c.surface == Surface::one_way));
        });
        add_arrival(place, may_stand);
        return true;
    });
}

} // namespace ledge::solver
