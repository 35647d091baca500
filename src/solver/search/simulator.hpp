// Plays the run's own step, with a game's own rules, from states that are small enough to keep a million of.
#pragma once

#include "src/solver/budget.hpp"
#include "src/solver/search/key_table.hpp"

#include <ledge/level/replay.hpp>
#include <ledge/solver/own_rules.hpp>

#include <deque>

namespace ledge::solver {

/// All of a run besides the hero, the flag and the coins. Many states share one.
struct Setting {
    Changes changes;
    std::string own; ///< The state of a game's own rules.
};

struct State {
    Character hero{};
    std::uint32_t setting = 0;
    std::int32_t flag = Run::no_flag;
    /// The solver put the hero there, or changed the run. No inputs are known that lead to it from the start.
    bool is_staged = false;
};

/// It holds one run. Load a state into it, step it, and save it if it is worth keeping.
class Simulator {
public:
    Simulator(const Course& its_course, const OwnRules* rules, Budget& its_budget);

    State start() const { return start_; }
    void load(const State& state);
    RunEvents step(Input input);
    /// Stops at the goal.
    void play(std::span<const Input> inputs);
    State save();

    const Run& run() const { return run_; }
    const Character& hero() const { return run_.hero; }
    const std::string& own_state() const { return own_; }
    const Tuning& tuning() const { return course.tuning(run_.changes); }
    /// Of the last step. The run forgets them at once, so that every state finds them there.
    std::span<const std::uint32_t> coins_touched() const { return coins_; }

    const Setting& setting(const State& state) const { return settings_[state.setting]; }
    /// A hero who appears at `feet`, as after a fall.
    State stage(Vec2 feet, const Setting& setting, std::int32_t flag = Run::no_flag);
    const OwnRules* rules() const { return rules_; }
    RuleLimits rule_limits() const {
        return rules_ != nullptr ? rules_->limits().value_or(RuleLimits{}) : RuleLimits{};
    }
    bool is_out_of_memory() const { return is_out_of_memory_; }

    /// Has `watcher` called after every step of a run that is not staged.
    void watch(std::function<void(const Run&, const RunEvents&)> watcher) { watcher_ = std::move(watcher); }

    const Course& course;
    Budget& budget;

private:
    void apply_own_rules(Input input, RunEvents& events);
    void note_coins(const RunEvents& events);

    const OwnRules* rules_;
    Run run_;
    std::string own_;
    bool is_staged_ = false;
    bool can_change_;
    std::uint32_t last_setting_ = 0; ///< The last that was loaded or saved.
    std::deque<Setting> settings_;
    KeyTable<std::uint32_t> known_settings_;
    bool is_out_of_memory_ = false;
    State start_;
    std::vector<std::uint32_t> coins_;
    std::function<void(const Run&, const RunEvents&)> watcher_;
};

/// Just thrown by a spring or an enemy, or just through a teleport.
inline bool is_sent(const RunEvents& events) { return events.hero.sprung || events.bounced || events.teleported; }

/// A place from which the way on can be planned afresh.
inline bool has_foothold(const Character& hero, const RunEvents& events) {
    return hero.grounded() || hero.mode == Mode::ladder || hero.mode == Mode::swim || is_sent(events);
}

} // namespace ledge::solver
