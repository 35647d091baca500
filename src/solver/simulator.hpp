// Plays the run's own step on states that are small enough to keep millions of.
#pragma once

#include "src/solver/key_table.hpp"

#include <ledge/level/replay.hpp>
#include <ledge/solver/own_rules.hpp>

#include <memory>

namespace ledge::solver {

struct State {
    Character hero{};
    std::uint32_t setting = 0;
    std::int32_t flag = Run::no_flag;
    std::uint32_t memory = 0; ///< Whatever a search wants to remember of the way here.
};

/// All of a run besides the hero, the flag and the coins. Many states share one.
struct Setting {
    Changes changes;
    std::string own; ///< The state of a game's own rules.
    /// Equal for settings with the same keys, moves and own state, and the same broken blocks where a level has few.
    /// The survey keeps layers apart everywhere, and the other changes only near the hero.
    std::uint64_t layer;
};

class Simulator {
public:
    explicit Simulator(const Course& its_course, const OwnRules* rules = nullptr);

    State start() const { return start_; }
    RunEvents step(State& state, Input input);
    /// Stops at the goal.
    State play(State state, std::span<const Input> inputs);
    /// Where a fall would put the hero.
    State after_fall(State state);
    /// Of the last step.
    std::span<const std::uint32_t> coins_touched() const { return coins_; }

    const Setting& setting(const State& state) const { return *settings_[state.setting]; }
    const Tuning& tuning(const State& state) const { return course.tuning(setting(state).changes); }
    /// With every move that the level can give.
    const Tuning& fullest_tuning() const { return *fullest_; }
    State with_changes(State state, const Changes& changes);
    bool is_own_slot(std::uint32_t slot) const { return slot >= first_own_slot_; }
    /// Whether a change of this slot is kept apart only near the hero.
    bool fades(std::uint32_t slot) const {
        const Influence influence = influence_of(slot);
        return influence == Influence::hurts || (influence == Influence::gives_way && !keeps_blocks_);
    }
    const Rect& area_of(std::uint32_t own_slot) const { return own_slots_[own_slot - first_own_slot_].area; }
    bool has_own_rules() const { return rules_ != nullptr; }
    bool uses_action() const { return rules_ != nullptr && rules_->uses_action(); }
    bool has(Influence influence) const { return (influences_ >> static_cast<unsigned>(influence) & 1U) != 0; }

    /// While this is on, the hero gets a little further sideways than they really do: about a tick's worth over a jump.
    /// It makes up for take-offs that fall between those that a search tries.
    void set_generous(bool is_generous) { is_generous_ = is_generous; }

    std::uint64_t steps() const { return steps_; }
    /// For work that takes time but no steps.
    void charge(std::uint64_t steps) { steps_ += steps; }
    bool has_passed(std::uint64_t last_step) const { return steps_ >= last_step || is_cancelled_; }
    bool is_cancelled() const { return is_cancelled_; }
    void report_to(std::function<bool(std::uint64_t)> on_progress) { on_progress_ = std::move(on_progress); }

    const Course& course;

private:
    struct OwnSlot {
        Rect area;
        Influence influence;
    };

    Influence influence_of(std::uint32_t slot) const {
        return is_own_slot(slot) ? own_slots_[slot - first_own_slot_].influence : Influence::opens;
    }
    void load(const State& state);
    void save(State& state);
    void apply_own_rules(Input input, RunEvents& events);
    void note_coins(const RunEvents& events);

    const OwnRules* rules_;
    const Tuning* fullest_ = nullptr;
    Run run_;
    std::string own_;
    std::uint32_t loaded_ = 0; ///< The setting that `run_` and `own_` hold.
    std::vector<std::unique_ptr<const Setting>> settings_;
    KeyTable<std::uint32_t> known_settings_;
    State start_;
    std::vector<std::uint32_t> coins_;

    std::uint32_t first_own_slot_;
    std::vector<OwnSlot> own_slots_;
    bool keeps_blocks_ = false;
    bool is_generous_ = false;
    unsigned influences_ = 0;

    std::uint64_t steps_ = 0;
    std::uint64_t next_report_ = 0;
    bool is_cancelled_ = false;
    std::function<bool(std::uint64_t)> on_progress_;
};

} // namespace ledge::solver
