// The survey's map of a course: holds, joined by manoeuvres that were played with the real step. Holds that are alike
// count as one, and each keeps the first state that got there, with exact inputs from the start.
#pragma once

#include "src/solver/holds.hpp"
#include "src/solver/trail.hpp"

#include <queue>

namespace ledge::solver {

class Graph {
public:
    static constexpr std::uint32_t none = UINT32_MAX;

    enum class Pass : std::uint8_t { unplayed, first, second };

    struct Node {
        std::uint32_t state; ///< An index for `state_at`.
        std::uint32_t edge;  ///< The one that made it; `none` for the start.
        std::uint32_t time;  ///< The ticks from the start without the waits; a fall counts as very many.
        Hold hold;
        bool can_wait; ///< The clock may be put on at will.
        Pass pass = Pass::unplayed;
    };

    struct Edge {
        enum class End : std::uint8_t { hold, fall, goal };

        std::uint32_t from;
        std::uint32_t to;       ///< `none` at the goal, and for a fall to a flag that is not kept apart.
        std::uint32_t link;     ///< In the trail.
        std::uint32_t origin;   ///< The state that it was played from, which is like its node's.
        std::uint32_t previous; ///< The edge that ended in exactly that state.
        std::uint32_t setting;  ///< At its end.
        std::int32_t flag;      ///< The last that it touched.
        End end;
        bool presses;      ///< It needs a jump or a dash...
        bool dashes_first; ///< ...and the first of those is a dash.
    };

    /// Which flag the hero would return to is kept apart only for `notable_flags`, by index plus 1.
    Graph(Context& context, const State& start, std::vector<bool> notable_flags = {});

    /// To the goal, with no fall, by a graph of its own. Slower than a search, and not led astray.
    static std::optional<Inputs> route_from(Context& context, const State& start, std::uint64_t budget);

    /// The same to a coin nearby, and on to the ground.
    static std::optional<Inputs> way_to_coin(Context& context, const State& start, std::uint32_t coin,
                                             std::uint64_t budget);

    /// Plays this pass's manoeuvres from every hold in `area`, and from those that they lead to. False if it stopped at
    /// `last_step`, or for want of memory.
    bool explore(Pass pass, std::uint64_t last_step, const std::optional<Rect>& area = {});
    /// Adds a run that was found in another way, from this node's own state.
    void add_run(std::uint32_t from, const Script& script);

    /// Adds a hold where this edge's fall ends, though its flag is not kept apart. Returns whether that is new.
    bool add_return(std::uint32_t fall);

    const std::vector<Node>& nodes() const { return nodes_; }
    const std::deque<Edge>& edges() const { return edges_; }
    const State& state_at(std::uint32_t index) const { return states_[index]; }
    const State& state_of(std::uint32_t node) const { return states_[nodes_[node].state]; }
    /// The node that stands for this state, or `none`.
    std::uint32_t find(const State& state, Hold hold) const;
    /// The same, or one on the ground just beside it or at another pace, as the hero can get from one to the other.
    std::uint32_t find_like(const State& state, Hold hold) const;
    std::int32_t kept_flag(std::int32_t flag) const { return is_notable(flag) ? flag : other_flag; }
    bool is_notable(std::int32_t flag) const { return notable_flags_[static_cast<std::size_t>(flag) + 1]; }

    /// From the start to the end of this edge, which may be `none`.
    Inputs inputs_to(std::uint32_t edge) const;
    /// The state at its start, with the clock put on as it was, and its inputs.
    std::pair<State, std::span<const Input>> play_of(const Edge& edge) const;
    /// Pairs of a coin and an edge that touches it.
    const std::vector<std::pair<std::uint32_t, std::uint32_t>>& coin_edges() const { return coin_edges_; }
    /// Where the hero's middle has been.
    bool has_visited(Cell cell) const { return visited_.get(cell); }

private:
    static constexpr std::int32_t other_flag = -2;

    /// A manoeuvre or part of a run, while it is played.
    struct Leg {
        std::uint32_t from;
        std::uint32_t origin;
        std::uint32_t previous;
        std::uint32_t delay;
        State state;
        Rect room; ///< All that the hero's feet have passed through.
        std::int32_t flag = Run::no_flag;
        bool presses = false;
        bool dashes_first = false;
    };

    std::uint64_t key_of(const State& state, Hold hold) const;
    void expand(std::uint32_t node, Pass pass);
    bool is_due(const Node& node, const Manoeuvre& manoeuvre, Pass pass) const;
    bool is_its_turn(const Node& node, const Manoeuvre& manoeuvre) const;
    void skip_idle_time(Leg& leg, const RunEvents& events);
    /// Returns the longest period of what moves near its way.
    std::uint32_t play(std::uint32_t node, Gesture gesture, std::uint32_t delay);
    Leg begin_leg(std::uint32_t from, std::uint32_t origin, std::uint32_t previous, std::uint32_t delay);
    RunEvents advance(Leg& leg, Input input);
    std::uint32_t period_near(const Leg& leg) const;
    /// Adds its edge, and returns the node at its end.
    std::uint32_t end_leg(Leg& leg, Edge::End end, Hold hold, bool can_wait, bool rests);
    std::uint32_t end_at_hold(Leg& leg, Hold hold);

    Context& context_;
    Simulator& simulator_;
    std::vector<bool> notable_flags_;
    std::vector<Node> nodes_;
    std::deque<Edge> edges_;
    std::deque<State> states_;
    KeyTable<std::uint32_t> known_;
    Trail trail_;
    std::priority_queue<std::pair<std::uint32_t, std::uint32_t>, std::vector<std::pair<std::uint32_t, std::uint32_t>>,
                        std::greater<>>
        waiting_;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> coin_edges_;
    SparseGrid<bool> visited_;
    Inputs leg_inputs_;
    std::vector<std::uint32_t> leg_coins_;
};

} // namespace ledge::solver
