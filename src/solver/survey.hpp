// Explores a course, and works out from which holds the goal can still be reached.
#pragma once

#include "src/solver/graph.hpp"

namespace ledge::solver {

class Survey {
public:
    /// What is known to follow from a hold.
    enum class Outlook : std::uint8_t {
        stuck,    ///< No way on has been found.
        can_fall, ///< A fall leads to where the goal can be reached.
        can_finish,
    };

    explicit Survey(Context& context);

    Graph& graph() { return *graph_; }
    const Graph& graph() const { return *graph_; }
    /// From a node's own state; 0 is the start.
    void add_run(std::uint32_t from, const Script& script);
    /// Brings the graph and the outlooks up to date. False if it stopped at `last_step`. Nodes may get other numbers.
    bool complete(std::uint64_t last_step);

    Outlook outlook(std::uint32_t node) const { return outlooks_[node]; }
    /// The earliest edge into the goal, or `Graph::none`.
    std::uint32_t goal_edge() const { return goal_edge_; }
    /// The node at which a fall from this state ends, or `Graph::none`.
    std::uint32_t node_after_fall(const State& state);
    bool has_touched(std::int32_t flag) const {
        return flag == Run::no_flag || touched_flags_[static_cast<std::size_t>(flag)];
    }
    /// Calls `visit(edge)` for those that lead to this node.
    template <typename Visit> void each_edge_into(std::uint32_t node, Visit visit) const {
        for (std::uint32_t at = first_into_[node]; at < first_into_[node + 1]; ++at)
            visit(graph_->edges()[edges_into_[at]]);
    }
    /// The places that the hero's body passes through.
    std::vector<Rect> reached_area() const;

private:
    void index_edges();
    void find_outlooks();
    enum class Flags : std::uint8_t { settled, more_holds, more_kept_apart };
    /// Whether every flag that a fall may lead to has a way on.
    Flags check_flags();
    std::vector<std::int32_t> flags_before(std::span<const std::uint32_t> falls) const;

    Context& context_;
    std::vector<bool> notable_flags_;
    std::unique_ptr<Graph> graph_;
    std::vector<Inputs> runs_; ///< From the start, to be added again when the graph is made anew.
    std::optional<Graph::Pass> pass_;
    std::vector<std::uint32_t> first_into_;
    std::vector<std::uint32_t> edges_into_;
    std::vector<bool> touched_flags_;
    std::vector<Outlook> outlooks_;
    std::uint32_t goal_edge_ = Graph::none;
};

/// The marked cells of `area`, joined into rows.
template <typename IsMarked> std::vector<Rect> rows_of(const Lattice& lattice, const Rect& area, IsMarked is_marked) {
    std::vector<Rect> rows;
    const Cell first = lattice.cell_at(area.position());
    const Cell last = lattice.cell_at(area.position() + area.size());
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x) {
            if (!is_marked(Cell{x, y})) continue;
            if (x > first.x && is_marked(Cell{x - 1, y})) rows.back().width += lattice.cell_size();
            else rows.push_back(lattice.box_of({x, y}));
        }
    return rows;
}

} // namespace ledge::solver
