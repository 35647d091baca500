#include "src/solver/simulator.hpp"

#include <ledge/level/hash.hpp>

namespace ledge::solver {

Simulator::Simulator(const Course& its_course, const OwnRules* rules)
    : course(its_course), rules_(rules), run_(start_run(course)), own_(rules != nullptr ? rules->start() : ""),
      first_own_slot_(course.slot_count()) {
    constexpr std::size_t most_kept_blocks = 5;
    Changes all_moves;
    std::size_t blocks = 0;
    for (const PlacedThing& thing : course.things()) {
        influences_ |= 1U << static_cast<unsigned>(thing.kind->influence);
        if (thing.kind->slot == ThingKind::Slot::of_move) all_moves.progress.add(thing.slot);
        if (thing.kind->slot != ThingKind::Slot::own) continue;
        first_own_slot_ = std::min(first_own_slot_, thing.slot);
        own_slots_.push_back({thing.area(), thing.kind->influence});
        // Those with a time come back by themselves.
        blocks += thing.kind->influence == Influence::gives_way && !thing.kind->is_timed() ? 1U : 0U;
    }
    keeps_blocks_ = blocks <= most_kept_blocks;
    fullest_ = &course.tuning(all_moves);
    save(start_);
}

void Simulator::load(const State& state) {
    run_.hero = state.hero;
    run_.flag = state.flag;
    run_.finished = false;
    if (std::exchange(loaded_, state.setting) == state.setting) return;
    run_.changes = settings_[loaded_]->changes;
    own_ = settings_[loaded_]->own;
}

void Simulator::save(State& state) {
    state.hero = run_.hero;
    state.flag = run_.flag;
    const bool can_change = !course.things().empty() || rules_ != nullptr;
    if (!settings_.empty() &&
        (!can_change || (settings_[loaded_]->changes == run_.changes && settings_[loaded_]->own == own_)))
        return;

    Hash layer = Hash().add_text(own_);
    Hash rest;
    for (const std::uint32_t slot : run_.changes.progress.slots())
        (fades(slot) || influence_of(slot) == Influence::none ? rest : layer).add(slot);
    for (const std::uint32_t slot : run_.changes.moment.slots()) rest.add(~slot);
    for (const auto [slot, until] : run_.changes.countdowns) rest.add(slot).add(until);
    const auto [index, is_new] =
        known_settings_.insert(rest.add(layer.value()).value(), static_cast<std::uint32_t>(settings_.size()));
    state.setting = loaded_ = *index;
    if (is_new) settings_.push_back(std::make_unique<Setting>(Setting{run_.changes, own_, layer.value()}));
}

RunEvents Simulator::step(State& state, Input input) {
    constexpr std::uint64_t steps_per_report = 50'000;
    if (++steps_ >= next_report_) [[unlikely]] {
        next_report_ = steps_ + steps_per_report;
        is_cancelled_ = is_cancelled_ || (on_progress_ && !on_progress_(steps_));
    }
    load(state);
    if (is_generous_) run_.hero.wind += static_cast<float>(0.015 * run_.hero.velocity.x);
    RunEvents events = ledge::step(run_, input, course);
    if (is_generous_ && !events.respawned()) run_.hero.wind = state.hero.wind;
    coins_.clear();
    if (events.coins > 0) note_coins(events);
    if (rules_ != nullptr) apply_own_rules(input, events);
    save(state);
    return events;
}

// They are put back at once, so that every state finds them there.
void Simulator::note_coins(const RunEvents& events) {
    const Tuning& tuning = course.tuning();
    const auto note = [&](std::uint32_t coin) {
        if (run_.taken[coin]) coins_.push_back(coin);
        run_.taken[coin] = false;
    };
    course.visit_items(
        Rect::standing_on(events.place, {tuning.width, tuning.height}).grown(1), note, [](std::uint32_t) {},
        [](std::uint32_t) {});
}

void Simulator::apply_own_rules(Input input, RunEvents& events) {
    const std::uint32_t falls = run_.falls;
    rules_->apply(own_, run_, input, events);
    if (run_.falls != falls) events.fate = Fate::hurt;
    else if (!events.respawned()) events.fate = run_.finished ? Fate::finished : Fate::alive;
}

State Simulator::play(State state, std::span<const Input> inputs) {
    for (const Input input : inputs)
        if (step(state, input).fate == Fate::finished) break;
    return state;
}

State Simulator::after_fall(State state) {
    load(state);
    fall(run_, course);
    save(state);
    return state;
}

State Simulator::with_changes(State state, const Changes& changes) {
    load(state);
    run_.changes = changes;
    save(state);
    return state;
}

} // namespace ledge::solver
