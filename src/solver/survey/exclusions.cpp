#include "src/solver/survey/exclusions.hpp"

namespace ledge::solver {
namespace {

/// Round 0 has the same bounds as round 1.
Precision precision_of(std::size_t round) { return precisions[std::max<std::size_t>(round, 1) - 1]; }

std::uint64_t steps_for_a_bound(std::size_t round) {
    return thresholds.bound_steps_per_search_step * thresholds.steps_for_a_place[round];
}

} // namespace

Exclusions::Exclusions(Context& context, const Places& places, Bounds& bounds)
    : context_(context), places_(places), bounds_(bounds) {
    for (const PlacedThing& thing : context.course.things()) {
        const Influence influence = thing.kind->influence;
        if (influence != Influence::hurts && influence != Influence::bars && can_be_marked(context.simulator, thing))
            lasting_slots_.add(thing.slot);
    }
}

const Bound* Exclusions::bound_of_all_runs(std::size_t round) {
    return bounds_.of_all_runs(precision_of(round), steps_for_a_bound(round));
}

bool Exclusions::holds(const Bound& bound, const Place& place) const {
    if (place.kind != Place::Kind::spawn) return bound.holds(place.feet.grown(0, contact_tolerance));
    if (!bound.may_fall() || place.index == Run::no_flag) return bound.may_fall();
    // A flag counts even if it is only touched.
    constexpr double hair = 1e-3;
    return bound.may_take(context_.course.level().flags[static_cast<std::size_t>(place.index)].grown(hair));
}

bool Exclusions::is_needed_for(std::uint32_t place, std::uint32_t slot, std::size_t round) {
    Shunning& known = shunnings_[slot];
    known.is_in_reach.resize(places_.all().size(), true);
    // A hero who flies needs no move. All that lies beyond one may hang on it, so that bound is worth its steps.
    const bool is_a_move = slot < Course::first_lock_slot;
    const Precision least = is_a_move && round > 0 ? Precision::coarse : Precision::flying;
    const auto tightest = static_cast<std::size_t>(std::max(precision_of(round), least));
    for (; known.is_in_reach[place] && known.bounds_tried <= tightest; ++known.bounds_tried) {
        const Precision precision = precisions[known.bounds_tried];
        const std::uint64_t steps = precision <= least ? thresholds.most_steps_for_a_bound
                                                       : steps_for_a_bound(round) / lasting_slots_.slots().size();
        Premise premise = bounds_.premise_of(context_.simulator.start());
        premise.shuns = slot;
        const auto bound = bounds_.make(premise, {precision}, std::min(steps, bounds_.fair_share()));
        for (std::uint32_t other = 0; bound && other < known.is_in_reach.size(); ++other)
            if (!holds(*bound, places_[other])) known.is_in_reach[other] = false;
    }
    return !known.is_in_reach[place];
}

std::shared_ptr<const Bound> Exclusions::find_dead_end(const State& from, const Place& place, std::size_t round) {
    const bool is_spawn = place.kind == Place::Kind::spawn;
    Premise premise = bounds_.premise_of(from);
    premise.ends_at_a_fall = !is_spawn;
    for (const Precision precision : precisions) {
        if (precision > std::max(precision_of(round), Precision::coarse)) break;
        const std::uint64_t steps = std::min(bounds_.fair_share(), steps_for_a_bound(round));
        auto bound =
            bounds_.make(premise, {.precision = precision, .stops_at_goal = true, .stops_at_fall = !is_spawn}, steps);
        if (bound && !bound->holds_goal() && (is_spawn || !bound->may_fall())) return bound;
    }
    return nullptr;
}

} // namespace ledge::solver
