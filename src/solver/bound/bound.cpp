#include "src/solver/bound/bound.hpp"

#include "src/solver/burial.hpp"
#include "src/solver/shapes.hpp"

#include <numeric>

namespace ledge::solver {
namespace {

/// A taller level has no bound. At 1 unit a row, this is over 3,000 screens.
constexpr double most_rows = 2e6;
/// Among more belts and lifts, the hero nearly always meets one.
constexpr std::size_t most_carriers_to_watch = 8;
/// Boxes that only touch do not overlap, and the terrain's rows are a little blurred at their edges.
constexpr double inset = 4e-5;

/// A power of two, so that floors on a grid of tiles lie between rows.
double row_height_for(Precision precision, const Limits& limits, const Rect& bounds) {
    constexpr double coarse_rows_per_jump = 24;
    constexpr double fine_rows_per_jump = 96;
    const double highest = limits.least_body.y / 2;
    const double rows_per_jump = precision == Precision::fine ? fine_rows_per_jump : coarse_rows_per_jump;
    const double wanted =
        precision == Precision::flying ? highest : std::min(limits.jump_height / rows_per_jump, highest);
    const double height = std::max(wanted, 2 * (bounds.height + headroom + limits.body.y + limits.step.y) / most_rows);
    return height <= highest ? std::ldexp(1.0, std::ilogb(height)) : 0;
}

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

Bound::Bound(const Course& course, Premise premise, Settings settings, Budget& budget)
    : course_(course), premise_(std::move(premise)), settings_(std::move(settings)), budget_(budget),
      gained_(premise_.changes), carriers_(carriers_of(course)), may_fall_(settings_.rules.may_cause_falls) {
    const Character& hero = premise_.hero;
    may_be_carried_ = carriers_.size() > most_carriers_to_watch || settings_.precision == Precision::flying ||
                      premise_.touching || hero.rides_lift() || hero.boost_ticks > 0 || hero.velocity != Vec2{};
    for (const std::uint32_t slot : settings_.rules.slots)
        if (slot < Course::first_lock_slot) gained_.progress.add(slot);
    while (spread() == News::start_again) {}
}

/// A new move, a first carrier, or enemies that return after a fall, change what the hero can do everywhere. All else
/// is added as it is found.
Bound::News Bound::spread() {
    prepare();
    if (row_height_ == 0) return News::none;
    const bool had_enemies_back = do_enemies_return();
    add_first_hero();
    for (News news = News::some; news != News::none;) {
        while (sweep_->go_on()) {
            if (budget_.is_used_up() || (settings_.stops_at_goal && has_reached_goal()) ||
                (settings_.stops_at_fall && sweep_->may_fall()))
                return News::none;
            if (meets_first_carrier()) return News::start_again;
        }
        if (meets_first_carrier()) return News::start_again;
        may_fall_ = may_fall_ || sweep_->may_fall();
        if (do_enemies_return() != had_enemies_back) return News::start_again;
        const std::size_t arrivals = arrivals_.size();
        news = use_things();
        if (news == News::start_again) return news;
        return_to_flags();
        if (arrivals_.size() > arrivals) news = News::some;
    }
    is_finished_ = !budget_.is_used_up() && !is_lost_ && !may_slide_past_a_side();
    return News::none;
}

/// A hero who slides out of the level is put back inside the slope, and may come out of that anywhere.
bool Bound::may_slide_past_a_side() const {
    const Rect area = course_.level().bounds.grown(0, headroom);
    bool may_slide = false;
    for (const int outwards : {-1, 1}) {
        const double side = outwards < 0 ? terrain_->columns().low : terrain_->columns().high;
        each_collider(course_, Rect{side, area.top, 0, area.height}.grown(limits_->body.x / 2, 0),
                      [&](const Collider& c) {
                          const bool is_a_slide = surface_for(limits_->tuning, c) == Surface::solid &&
                                                  !is_walkable(limits_->tuning, c) && top_slope_of(c) * outwards > 0;
                          may_slide = may_slide || (is_a_slide && has_reached({side, c.box.top, 0, c.box.height}));
                      });
    }
    return may_slide;
}

bool Bound::do_enemies_return() const {
    return may_fall_ && !premise_.ends_at_a_fall && !premise_.changes.moment.slots().empty();
}

bool Bound::meets_first_carrier() {
    const auto is_met = [&](const Carrier& carrier) {
        const Rect near = carrier.area.grown(limits_->step.x, limits_->step.y);
        // Only the feet meet a belt or a one-way lift. Any other lift can also push.
        return has_reached(feet_meeting(near, carrier.pushes ? limits_->body : Vec2{limits_->body.x, 0}));
    };
    if (may_be_carried_) return false;
    return may_be_carried_ = std::ranges::any_of(carriers_, is_met);
}

void Bound::prepare() {
    sweep_.reset();
    terrain_.reset();
    limits_ = std::make_unique<Limits>(course_, strongest_tuning(),
                                       may_be_carried_ ? carriers_ : std::vector<Carrier>{}, settings_.strength);
    const Precision precision = limits_->has_arcs ? settings_.precision : Precision::flying;
    row_height_ = row_height_for(precision, *limits_, course_.level().bounds);
    if (row_height_ == 0) return;

    const Changes& changes = premise_.changes;
    const bool enemies_return = do_enemies_return();
    presence_.clear();
    for (const PlacedThing& thing : course_.things()) {
        const bool is_gone = changes.progress.has(thing.slot) || (changes.moment.has(thing.slot) && !enemies_return);
        const bool is_unsure = changes.end_of_countdown(thing.slot) != 0 || premise_.touching ||
                               std::ranges::count(settings_.rules.slots, thing.slot) > 0;
        presence_.push_back(is_gone ? Presence::gone : is_unsure ? Presence::maybe : Presence::there);
    }
    unused_.resize(course_.things().size());
    std::iota(unused_.begin(), unused_.end(), 0U);
    unused_flags_.resize(course_.level().flags.size() + 1);
    std::iota(unused_flags_.begin(), unused_flags_.end(), Run::no_flag);
    arrivals_.clear();
    barriers_ = find_barriers();
    terrain_ = std::make_unique<Terrain>(course_, *limits_, presence_, barriers_, row_height_,
                                         precision != Precision::flying, budget_);
    sweep_ = std::make_unique<Sweep>(*terrain_, *limits_, precision, budget_);
    budget_.spend(static_cast<std::uint64_t>(terrain_->rows()) / 16 + course_.things().size());
}

Tuning Bound::strongest_tuning() const {
    Changes changes = gained_;
    for (const PlacedThing& thing : course_.things())
        if (premise_.touching && thing.kind->influence == Influence::gives_move) changes.progress.add(thing.slot);
    Tuning tuning = course_.tuning(changes);
    for (const AssistChange& change : course_.assist_changes()) {
        const Tuning& assisted = course_.tuning(changes, change.tick);
        tuning.coyote_time = std::max(tuning.coyote_time, assisted.coyote_time);
        tuning.dash_unlimited = tuning.dash_unlimited || assisted.dash_unlimited;
    }
    return tuning;
}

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

Bound::News Bound::use_things() {
    News news = News::none;
    budget_.spend(unused_.size());
    std::erase_if(unused_, [&](std::uint32_t index) {
        const News of_this = news == News::start_again ? News::none : use(index);
        news = std::max(news, of_this);
        return of_this != News::none;
    });
    return news;
}

/// Lets a thing do what it can, if the hero may have got to it.
Bound::News Bound::use(std::uint32_t index) {
    const PlacedThing& thing = course_.things()[index];
    const Rect& box = thing.box;
    const Vec2 body = limits_->body;
    const bool is_timed = thing.kind->is_timed();
    if (thing.kind->influence == Influence::bars) return close_above_the_level(index);
    if (thing.slot == premise_.shuns && !is_timed) return News::none;
    switch (thing.kind->influence) {
    case Influence::gives_move:
        return has_taken(box) && gained_.progress.add(thing.slot) ? News::start_again : News::none;
    case Influence::sends:
        if (!has_taken(box)) return News::none;
        add_arrival(thing.target, false);
        return News::some;
    case Influence::opens:
        if (!has_taken(box)) return News::none;
        if (is_timed) open_in_time(thing);
        for (std::uint32_t door = 0; !is_timed && door < presence_.size(); ++door)
            if (course_.things()[door].slot == thing.slot) open(door);
        return News::some;
    case Influence::gives_way: {
        const Rect feet = feet_meeting(box, body).grown(-inset, 0);
        const Rect on_top{feet.left, box.top, feet.width, 0};
        const Rect underneath =
            Rect::between({feet.left, box.bottom() + limits_->least_body.y}, {feet.right(), feet.bottom() + 1});
        const bool gives_way =
            is_timed ? has_reached(on_top)
                     : has_reached(underneath) ||
                           (limits_->tuning.dash && has_touched(box.grown(limits_->step.x + 1, limits_->step.y + 1)));
        if (!gives_way) return News::none;
        open(index);
        return News::some;
    }
    default: return News::none;
    }
}

void Bound::open(std::uint32_t index) {
    const PlacedThing& thing = course_.things()[index];
    if (thing.kind->collider == nullptr || presence_[index] != Presence::there) return;
    presence_[index] = Presence::maybe;
    // A solid that reaches the level's top goes on above it.
    const double top = thing.box.top <= course_.level().bounds.top ? thing.box.top - 2 * headroom : thing.box.top;
    const Rect area = Rect::between({thing.box.left, top}, thing.box.position() + thing.box.size());
    terrain_->forget(area);
    sweep_->reopen(area);
}

/// A door that the hero cannot get near before it closes might as well stay closed. A hero in one doorway holds all the
/// doors of its lock open, and so gets to the next if that is no further than their own width.
void Bound::open_in_time(const PlacedThing& trigger) {
    const auto& things = course_.things();
    const bool has_teleport = std::ranges::any_of(things, [](const Thing& thing) { return thing.kind->has_target; });
    const double ticks = to_ticks(trigger.number) + 1.0;
    const auto gap = [&](const Rect& a, const Rect& b) {
        return std::max(a.left - b.right(), b.left - a.right()) - limits_->body.x;
    };
    std::vector<std::pair<Rect, double>> sources{{trigger.box, ticks}};
    for (std::size_t next = 0; next < sources.size(); ++next)
        for (std::uint32_t door = 0; door < things.size(); ++door) {
            if (things[door].slot != trigger.slot || things[door].kind->influence != Influence::bars ||
                presence_[door] != Presence::there)
                continue;
            const auto [from, time] = sources[next];
            const Rect between = from.united(things[door].box);
            const double reach = limits_->furthest_in(time) +
                                 (limits_->tuning.wall_jump ? limits_->tuning.wall_reach : 0) +
                                 sideways_slips(between, time);
            if (!has_teleport && gap(from, things[door].box) > reach) continue;
            open(door);
            sources.emplace_back(things[door].box, 2);
        }
}

/// A door that reaches the level's top goes on above it. A hero up there does not hold it open, and is thrown out by
/// the shortest way when it closes.
Bound::News Bound::close_above_the_level(std::uint32_t index) {
    const PlacedThing& door = course_.things()[index];
    const double top = course_.level().bounds.top;
    const Vec2 body = limits_->body;
    if (presence_[index] != Presence::maybe || door.box.top > top || door.box.top < top - headroom) return News::none;
    const Rect feet =
        Rect::between({door.box.left - body.x / 2, top - headroom}, {door.box.right() + body.x / 2, door.box.top});
    if (!can_close_again(course_, door) || !has_reached(feet.grown(-inset, 0))) return News::none;

    // That way may also lead through a wall, past the level's side, or down through the floor.
    is_lost_ = is_lost_ || !terrain_->columns().contains(columns_of(feet)) || feet.width / 2 > door.box.height;
    for (const double x : {feet.left, feet.right()}) {
        const Rect beside{x, feet.top, 0, feet.height};
        is_lost_ = is_lost_ ||
                   course_.world().overlaps(Rect::around(beside.center() - Vec2{0, body.y / 2}, body + beside.size()));
        sweep_->add_hero(beside, limits_->step.x * ticks_per_second, limits_->highest_rise);
    }
    return News::some;
}

/// How far corners and steep slopes between these columns can move the hero sideways, on top of their own speed.
double Bound::sideways_slips(const Rect& between, double ticks) const {
    const Rect columns = between.grown(limits_->body.x, ticks * limits_->step.y);
    const Tuning& tuning = limits_->tuning;
    double slips = 0;
    each_collider(course_, columns, [&](const Collider& c) {
        const bool is_slanted = !is_walkable(tuning, c) || c.bottom.left != c.bottom.right;
        const bool can_be_passed_under = c.box.bottom() < course_.level().bounds.bottom();
        if (is_slanted) slips += c.box.width + limits_->body.x;
        else if (surface_for(tuning, c) == Surface::solid && can_be_passed_under) slips += tuning.corner_correction;
    });
    return slips;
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

bool Bound::has_reached(const Rect& feet) const {
    if (std::ranges::any_of(arrivals_, [&](const Rect& arrival) { return arrival.touches(feet); })) return true;
    const double end = terrain_->top_of(terrain_->rows());
    if (feet.bottom() < terrain_->top_of(0) || feet.top > end + limits_->step.y) return false;
    // The tick of a fall ends below the last row.
    if (feet.bottom() > end && sweep_->feet_in(terrain_->rows() - 1).overlaps(columns_of(feet).grown(limits_->step.x)))
        return true;
    for (int row = terrain_->row_at(feet.top); row <= terrain_->row_at(feet.bottom()); ++row)
        if (sweep_->feet_in(row).overlaps(columns_of(feet))) return true;
    return false;
}

bool Bound::has_touched(const Rect& box) const { return has_reached(feet_meeting(box, limits_->body).grown(-inset)); }

bool Bound::has_taken(const Rect& box) const {
    if (has_touched(box)) return true;
    // The tick that ends in a barrier still takes what it touches, and a fast hero takes what they pass.
    const Rect near = box.grown(limits_->step.x, limits_->step.y);
    if (!has_touched(near) || (!limits_->is_fast && lies_in_solids(box))) return false;
    const Rect bodies = near.grown(limits_->body.x, limits_->body.y);
    bool is_at_a_barrier =
        course_.world().overlaps(bodies, Surface::hazard) ||
        std::ranges::any_of(barriers_, [&](const Rect& barrier) { return barrier != box && barrier.touches(bodies); });
    course_.visit_things(bodies, [&](std::uint32_t thing) {
        is_at_a_barrier = is_at_a_barrier || course_.things()[thing].kind->influence == Influence::hurts;
    });
    return is_at_a_barrier || limits_->is_fast;
}

bool Bound::lies_in_solids(const Rect& box) const {
    return is_buried(course_.world(), box,
                     [&](Id id) { return id < first_thing_id || presence_[id - first_thing_id] == Presence::there; });
}

bool Bound::has_reached_goal() const {
    // The tick that enters a teleport can end in a goal as well.
    return std::ranges::any_of(course_.level().goals, [&](const Rect& goal) {
        const Rect near = goal.grown(limits_->step.x, limits_->step.y);
        const auto is_beside = [&](const Rect& barrier) {
            return barrier != goal && barrier.touches(near.grown(limits_->body.x, limits_->body.y));
        };
        return has_touched(goal) ||
               (has_touched(near) && std::ranges::any_of(barriers_, is_beside) && !lies_in_solids(goal));
    });
}

bool Bound::may_remove(std::uint32_t thing) const {
    if (!is_finished_ || presence_[thing] != Presence::there) return true;
    const PlacedThing& enemy = course_.things()[thing];
    return enemy.kind->influence == Influence::hurts && enemy.number != 0 && has_taken(enemy.area());
}

std::vector<Rect> Bound::strips(double height) const {
    std::vector<Rect> strips;
    if (!sweep_) return strips;
    const Vec2 body = limits_->body;
    const double end = terrain_->top_of(terrain_->rows());
    for (double index = std::floor((terrain_->top_of(0) - body.y) / height); index * height < end; ++index) {
        const double top = index * height;
        Spans covered;
        // A strip counts where the body's middle can be in it.
        if (top + height + body.y / 2 < terrain_->top_of(0)) continue;
        for (int row = terrain_->row_at(top + body.y / 2); row <= terrain_->row_at(top + height + body.y / 2 - 1);
             ++row)
            for (const Span span : sweep_->feet_in(row)) covered.add(span.grown(body.x / 2));
        for (const Span span : covered) strips.push_back({span.low, top, span.length(), height});
    }
    return strips;
}

} // namespace ledge::solver
