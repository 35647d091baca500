// The solver's one search: best-first, over whole moves that are played with the game's own step. It tries the plain
// moves first, and so is quick on easy ground. Where those lead no nearer, it makes up moves at random. What it finds
// has been played. That it finds nothing shows nothing.
#pragma once

#include "src/solver/search/objective.hpp"

namespace ledge::solver {

class Search {
public:
    /// Searches with different seeds make up different moves.
    Search(Context& context, Objective& objective, std::uint32_t seed = 0);

    /// Adds a state to begin from, unless it is known. `lead_in` is what led there, and must outlive the search.
    void begin_at(const State& state, std::uint32_t memory = 0, std::span<const Input> lead_in = {});

    /// Goes on until it has found a way, or has spent this many more steps. Returns whether it has found one.
    bool run(std::uint64_t steps);
    /// The same, but it stops only once it has come no nearer for this many steps.
    bool run_while_gaining(std::uint64_t patience);
    bool is_found() const { return is_found_; }
    /// Whether more steps are of no use: there are none left, or nothing is left to try.
    bool is_over() const;

    /// Once found: the inputs, with the lead-in, and the state that they end in.
    Inputs way() const;
    const State& origin() const;
    const State& end() const { return nodes_.back().state; }
    /// Calls `visit(state)` for every state in which the hero stood, climbed or swam.
    template <typename Visit> void each_foothold(Visit visit) const {
        for (const Node& node : nodes_)
            if (node.stance <= Stance::water) visit(node.state);
    }

private:
    static constexpr std::uint32_t none = UINT32_MAX;

    struct Node {
        State state;
        std::uint32_t memory;
        std::uint32_t parent;      ///< `none` for a beginning.
        std::uint32_t first_input; ///< Of the move from the parent. For a beginning, the index of its lead-in.
        std::uint32_t ticks;
        float effort;   ///< The cost of the moves that led here.
        float distance; ///< The objective's guess.
        float rank;     ///< The sum of both, and of any penalty.
        std::uint32_t patch;
        Stance stance;
        std::uint8_t next_move;
        std::int8_t forwards; ///< 0 until it is needed.
        bool used_wall;
    };
    /// The nodes that have a move left to try, the most promising first.
    class Queue {
    public:
        bool empty() const { return entries_.empty(); }
        void push(float priority, std::uint32_t node);
        std::pair<float, std::uint32_t> pop();

    private:
        std::vector<std::pair<float, std::uint32_t>> entries_;
    };
    /// A move while it is played.
    struct Attempt {
        std::uint32_t from;
        std::uint32_t memory;
        float effort;
        std::size_t kept_inputs = 0; ///< How many of its inputs are in `inputs_`.
        double distance_in_fall = std::numeric_limits<double>::infinity();
    };

    void take_turn();
    void try_plain_move();
    void improvise();
    bool is_worth_trying(const Node& node, const Move& move);
    void try_move(std::uint32_t from, Move move, float cost, bool keeps_flight);
    bool is_going_astray(const Node& from, Attempt& attempt, bool is_at_stride);
    bool keep(Attempt& attempt, Stance stance, float extra_cost = 0);
    void add_node(Attempt& attempt, Stance stance, float extra_cost);
    std::uint64_t key_of(Stance stance, std::uint32_t memory) const;
    float plain_priority(const Node& node) const;
    float improvised_priority(const Node& node) const;
    int forwards_of(Node& node);

    Context& context_;
    Simulator& simulator_;
    Objective& objective_;
    SeededRandom random_;
    bool is_found_ = false;
    double grain_ = thresholds.grain;
    int stride_; ///< The ticks that the hero needs to cross the usual grain.

    std::deque<Node> nodes_;
    Inputs inputs_;
    Inputs attempt_inputs_;
    std::vector<std::span<const Input>> lead_ins_;
    KeyTable<std::uint8_t> visited_;
    Queue plain_;
    Queue improvised_;
    std::uint32_t nodes_offered_ = 0; ///< To `improvised_`, which is filled only when it is needed.

    struct Patch {
        std::vector<std::uint32_t> plain_tries; ///< Of each plain move of its stance.
        std::uint32_t improvised_tries = 0;
    };
    KeyTable<std::uint32_t> patch_names_;
    std::vector<Patch> patches_;

    std::uint64_t steps_ = 0;
    std::uint64_t plain_steps_ = 0; ///< Since the search last came nearer, as is the next.
    std::uint64_t improvised_steps_ = 0;
    float nearest_ = std::numeric_limits<float>::infinity();
    float nearest_wall_ = nearest_;
    bool has_gained_ = false;
};

/// Nothing if the search comes no nearer for `patience` steps.
std::optional<Inputs> find_way(Context& context, Objective& objective, const State& from, std::uint64_t patience,
                               std::uint32_t memory = 0);

} // namespace ledge::solver
