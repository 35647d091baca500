// The search of every input. States that are alike at its resolution count as one, unless the later one is further
// ahead or higher, so that the longest and the highest jump are not lost to a near twin.
#pragma once

#include "src/solver/holds.hpp"
#include "src/solver/trail.hpp"

#include <ledge/solver/solution.hpp>

namespace ledge::solver {

class Flood {
public:
    enum class Ruling : std::uint8_t { go_on, drop, found };

    struct Task {
        /// Asked at each hold, fall and goal. `hold` is `Hold::placed` after a fall.
        std::function<Ruling(const State&, Fate, Hold)> judge;
        /// Whether a state is worth going on from.
        std::function<bool(const State&)> is_useful;
        /// Touching this coin sets a state's memory to 1.
        std::optional<std::uint32_t> coin{};
    };

    Flood(Context& context, Task task, double resolution);

    struct Way {
        std::size_t start; ///< Counting the calls of `run`, from 0.
        Script script;
    };

    /// Searches all that follows from `start` and has not been seen from an earlier one. Nothing if that finds nothing,
    /// or if it stops at `last_step`.
    std::optional<Way> run(const State& start, bool can_wait, std::uint64_t last_step);
    /// Why what it has not found may still exist.
    Doubt doubt() const { return doubt_; }
    bool has_touched_coin() const { return has_touched_coin_; }

private:
    struct Node {
        State state;
        std::uint32_t link;
        bool can_wait;
    };
    /// Held for one stride. A press of jump or dash comes on its first tick.
    struct Choice {
        Input held;
        bool taps = false;    ///< Jump is let go after that tick.
        bool goes_on = false; ///< Jump is not pressed, but stays held.
    };
    struct Best {
        float ahead;
        float height;
        std::uint32_t time_left;
    };

    void list_choices(const State& state);
    void expand(const Node& node);
    void play(const Node& from, Choice choice);
    void add(const State& state, std::uint32_t parent, std::uint32_t delay, bool can_wait, bool rests);
    std::uint64_t key_of(const State& state, bool can_wait) const;
    /// Notes those that come into `room`, and returns whether any does.
    bool meet_movers(const Rect& room);
    std::uint32_t phase_ticks_of(const Movers::Mover& mover) const;
    std::uint32_t phase_of(const Movers::Mover& mover, const Character& hero) const;
    void add_each_phase(const Node& node, const Rect& room);

    Context& context_;
    Simulator& simulator_;
    Task task_;
    StateKeys keys_;
    double flight_;
    std::vector<bool> is_met_; ///< By mover. Until the hero comes near one, where it is cannot matter.
    bool has_met_more_ = false;
    std::vector<std::pair<State, bool>> starts_;
    KeyTable<Best> seen_;
    Trail trail_;
    std::deque<Node> waiting_;
    std::vector<Choice> choices_;
    Inputs inputs_;
    std::optional<std::uint32_t> found_;
    Doubt doubt_ = Doubt::none;
    bool has_touched_coin_ = false;
};

} // namespace ledge::solver
