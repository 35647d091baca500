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
