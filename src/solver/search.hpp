// Best-first search over the game's own step function. It tries whole manoeuvres first and steers in mid-air only
// where they fail, so it is quick on easy ground, and still ends by having tried every state that it can reach.
#pragma once

#include "src/solver/moves.hpp"
#include "src/solver/visited.hpp"

#include <ledge/level/replay.hpp>

#include <deque>

namespace ledge {

class Search {
public:
    enum class Status : std::uint8_t { searching, found, exhausted, out_of_memory };

    Search(const Course& course, const StateKeys& keys, Objective& objective, const SearchState& start);

    /// Goes on for about this many more steps of the simulation.
    Status run(std::uint64_t steps);

    std::uint64_t steps() const { return steps_; }
    /// The inputs from the start to the end, once found.
    Inputs route() const;
    /// The foothold that came closest, and the way towards the target from there.
    const Character& closest() const { return closest_; }
    int closest_way() const { return closest_way_; }

private:
    struct Node {
        SearchState state;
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
    bool add(const Node& from, const SearchState& state, Stance stance, const Link& link, float effort);
    void enqueue(std::uint32_t index);
    double distance_of(const SearchState& state, double shift = 0);
    float priority_of(const Node& node);
    std::uint16_t& tries_near(const Node& node);

    const Course& course_;
    const StateKeys& keys_;
    Objective& objective_;
    int apex_tick_;
    Status status_ = Status::searching;
    std::uint64_t steps_ = 0;
    Visited visited_;
    std::deque<Node> nodes_;
    std::vector<std::uint32_t> free_nodes_;
    std::deque<Link> links_;
    std::vector<Entry> queue_;
    std::vector<std::uint16_t> tries_ = std::vector<std::uint16_t>(std::size_t{1} << 14U);
    Character closest_;
    int closest_way_ = 1;
    double closest_distance_;
};

} // namespace ledge
