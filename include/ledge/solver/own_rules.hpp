// A game's own rules, for the solver to play along with Ledge's.
#pragma once

#include <ledge/level/run.hpp>

#include <cstring>
#include <type_traits>

namespace ledge {

/// A game's promise about its rule: it never moves the hero, never sets or clears `finished`, and does nothing to a run
/// but what is listed here. Ledge can then rule things out, as it can with no rule.
struct RuleLimits {
    /// The slots that the rule may mark, or start a countdown for: of locks, moves, blocks and enemies.
    std::vector<std::uint32_t> slots{};
    bool may_cause_falls = false;
    bool is_reset_by_a_fall = false; ///< A fall puts the rule's state back to its start.
};

class OwnRules {
public:
    /// `rule(state, run, input, events)` runs after every step, as it does in the game. It may change its state and the
    /// run: open a lock, launch the hero, call `fall`, or set or clear `finished`. It must depend on nothing else: not
    /// on the run's clock or coins either, which the solver does not keep apart.
    ///
    /// Each value of the state is searched as a level of its own, so it should take few.
    template <typename State, typename Rule>
    OwnRules(const State& start, Rule rule, bool uses_action = false)
        : start_(reinterpret_cast<const char*>(&start), sizeof(State)), uses_action_(uses_action),
          rule_([start, rule](std::string& bytes, Run& run, Input input, const RunEvents& events) {
              State state = start;
              std::memcpy(&state, bytes.data(), sizeof(State));
              rule(state, run, input, events);
              std::memcpy(bytes.data(), &state, sizeof(State));
          }) {
        static_assert(std::is_trivially_copyable_v<State>, "states are copied and compared as bytes");
    }

    /// Without this, Ledge knows nothing of what the rule can do. It can then find a route, but rules nothing out, and
    /// cannot search for traps. `states` are all the values that the state can have while the hero stands still.
    template <typename State> OwnRules limited_to(RuleLimits limits, const std::vector<State>& states) const {
        OwnRules limited = *this;
        limited.limits_ = std::move(limits);
        limited.states_ = {start_};
        for (const State& state : states)
            if (std::string bytes(reinterpret_cast<const char*>(&state), sizeof(State));
                bytes != start_ && bytes.size() == start_.size())
                limited.states_.push_back(std::move(bytes));
        return limited;
    }

    const std::optional<RuleLimits>& limits() const { return limits_; }
    const std::vector<std::string>& states() const { return states_; }
    const std::string& start() const { return start_; }
    /// Whether the solver should try `Input::action`.
    bool uses_action() const { return uses_action_; }
    void apply(std::string& state, Run& run, Input input, const RunEvents& events) const {
        rule_(state, run, input, events);
    }

private:
    std::string start_;
    std::optional<RuleLimits> limits_;
    std::vector<std::string> states_;
    bool uses_action_;
    std::function<void(std::string&, Run&, Input, const RunEvents&)> rule_;
};

} // namespace ledge
