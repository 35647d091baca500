// Best-first search over the game's own step function. It tries whole manoeuvres first and steers in mid-air only
// where they fail, so it is quick on easy ground. It finds routes; that it finds none shows nothing.
#pragma once

#include "src/solver/context.hpp"

#include <ledge/level/replay.hpp>

#include <deque>

namespace ledge::solver {

class Search {
public:
    enum class Status : std::uint8_t { searching, found, failed };

    Search(Context& context, Objective& objective, const State& start);

    /// Goes on for about this many more steps of the simulation.
    Status run(std::uint64_t steps);

    std::uint64_t steps() const { return steps_; }
    /// The inputs from the start to the end, once found.
    Inputs route() const;

private:
    struct Node {
        State state;
        std::uint32_t link; ///< The end of the route to here.
        float effort;       ///< The cost of the moves on that route.
        float distance;     ///< The objective's guess. In mid-air it leans on the guess at the take-off.
        float rank;         ///< The priority, before the cost of the next move.
        Stance stance;
        std::uint8_t next_move;
        std::int8_t toward;
        bool used_wall;
    };
    struct Link {
        std::uint32_t previous;
        std::uint16_t ticks;
        Gesture gesture;
    };
    struct Entry {
        float priority;
        std::uint32_t node;
    };

    bool is_worth_trying(const Node& node, const Move& move) const;
    bool is_first_try(const Node& node, const Move& move);
    void expand(std::uint32_t index);
    void try_move(const Node& from, const Move& move);
    bool add(const Node& from, const State& state, Stance stance, const Link& link, float effort);
    void enqueue(std::uint32_t index);
    float priority_of(const Node& node);
    std::uint16_t& tries_near(const Node& node);

    Context& context_;
    const StateKeys& keys_;
    Objective& objective_;
    Status status_ = Status::searching;
    std::uint64_t steps_ = 0;
    KeyTable<std::uint8_t> visited_;
    std::deque<Node> nodes_;
    std::vector<std::uint32_t> free_nodes_;
    std::vector<Link> links_;
    std::vector<Entry> queue_;
    std::vector<std::uint16_t> tries_ = std::vector<std::uint16_t>(std::size_t{1} << 14U);
};

/// Nothing if `budget` steps do not find it.
inline std::optional<Inputs> find_route(Context& context, Objective& objective, const State& start,
                                        std::uint64_t budget) {
    Search search(context, objective, start);
    return search.run(budget) == Search::Status::found ? std::optional(search.route()) : std::nullopt;
}

} // namespace ledge::solver
