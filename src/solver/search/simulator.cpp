#include "src/solver/search/simulator.hpp"

#include "src/solver/thresholds.hpp"

#include <ledge/level/hash.hpp>

namespace ledge::solver {

Simulator::Simulator(const Course& its_course, const OwnRules* rules, Budget& its_budget)
    : course(its_course), budget(its_budget), rules_(rules), run_(start_run(course)),
      own_(rules != nullptr ? rules->start() : ""), can_change_(!course.things().empty() || rules != nullptr),
      start_(save()) {}

void Simulator::load(const State& state) {
    run_.hero = state.hero;
    run_.flag = state.flag;
    run_.finished = false;
    is_staged_ = state.is_staged;
    if (!can_change_) return;
    last_setting_ = state.setting;
    run_.changes = settings_[state.setting].changes;
    own_ = settings_[state.setting].own;
}

State Simulator::save() {
    const bool is_known =
        !settings_.empty() &&
        (!can_change_ || (settings_[last_setting_].changes == run_.changes && settings_[last_setting_].own == own_));
    if (!is_known) {
        Hash hash = Hash().add_text(own_);
        for (const std::uint32_t slot : run_.changes.progress.slots()) hash.add(slot);
        for (const std::uint32_t slot : run_.changes.moment.slots()) hash.add(~slot);
        for (const auto [slot, until] : run_.changes.countdowns) hash.add(std::uint64_t{until} << 32U | slot);
        const auto [index, is_new] = known_settings_.insert(hash.value(), static_cast<std::uint32_t>(settings_.size()));
        last_setting_ = *index;
        if (is_new) settings_.push_back({run_.changes, own_});
        is_out_of_memory_ = settings_.size() > thresholds.most_settings;
    }
    return {run_.hero, last_setting_, run_.flag, is_staged_};
}

RunEvents Simulator::step(Input input) {
    budget.spend(1);
    RunEvents events = ledge::step(run_, input, course);
    coins_.clear();
    if (events.coins > 0) note_coins(events);
    if (rules_ != nullptr) apply_own_rules(input, events);
    if (watcher_ && !is_staged_) [[unlikely]]
        watcher_(run_, events);
    return events;
}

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

void Simulator::play(std::span<const Input> inputs) {
    for (const Input input : inputs)
        if (step(input).fate == Fate::finished) break;
}

State Simulator::stage(Vec2 feet, const Setting& setting, std::int32_t flag) {
    run_.changes = setting.changes;
    own_ = setting.own;
    run_.flag = flag;
    run_.hero = {.position = feet};
    run_.finished = false;
    is_staged_ = true;
    return save();
}

} // namespace ledge::solver
