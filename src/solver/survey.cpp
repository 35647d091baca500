#include "src/solver/survey.hpp"

#include <map>
#include <numeric>

namespace ledge::solver {
namespace {

/// A level whose first pass has fewer holds than this, some ten screens, gets the second too.
constexpr std::size_t most_holds_for_second_pass = 2500;

} // namespace

Survey::Survey(Context& context)
    : context_(context), notable_flags_(context.course.level().flags.size() + 1),
      graph_(std::make_unique<Graph>(context, context.simulator.start())) {}

void Survey::add_run(std::uint32_t from, const Script& script) {
    graph_->add_run(from, script);
    runs_.push_back(graph_->inputs_to(static_cast<std::uint32_t>(graph_->edges().size() - 1)));
}

// Which flag the hero would return to multiplies the graph. So it is first left out, and kept apart only for those
// flags from which the way on is not known.
bool Survey::complete(std::uint64_t last_step) {
    for (;;) {
        bool is_whole = graph_->explore(Graph::Pass::first, last_step);
        if (!pass_)
            pass_ = graph_->nodes().size() < most_holds_for_second_pass ? Graph::Pass::second : Graph::Pass::first;
        is_whole = is_whole && graph_->explore(*pass_, last_step);
        index_edges();
        find_outlooks();
        const Flags flags = is_whole ? check_flags() : Flags::settled;
        if (flags == Flags::settled) return is_whole;
        if (flags == Flags::more_holds) continue;
        graph_ = std::make_unique<Graph>(context_, context_.simulator.start(), notable_flags_);
        graph_->explore(Graph::Pass::first, last_step);
        for (const Inputs& run : runs_) graph_->add_run(0, {0, run});
    }
}

void Survey::index_edges() {
    const auto& edges = graph_->edges();
    first_into_.assign(graph_->nodes().size() + 1, 0);
    for (const Graph::Edge& edge : edges)
        if (edge.to != Graph::none) ++first_into_[edge.to];
    touched_flags_.assign(notable_flags_.size(), false);
    for (const Graph::Edge& edge : edges)
        if (edge.flag != Run::no_flag) touched_flags_[static_cast<std::size_t>(edge.flag)] = true;
    std::partial_sum(first_into_.begin(), first_into_.end(), first_into_.begin());
    edges_into_.resize(first_into_.back());
    for (auto index = static_cast<std::uint32_t>(edges.size()); index-- > 0;)
        if (edges[index].to != Graph::none) edges_into_[--first_into_[edges[index].to]] = index;
    context_.simulator.charge(edges.size() / 2);
}

void Survey::find_outlooks() {
    using End = Graph::Edge::End;
    const auto& edges = graph_->edges();
    outlooks_.assign(graph_->nodes().size(), Outlook::stuck);
    goal_edge_ = Graph::none;
    std::vector<std::uint32_t> found;
    const auto note = [&](std::uint32_t node, Outlook outlook) {
        if (outlooks_[node] != Outlook::stuck) return;
        outlooks_[node] = outlook;
        found.push_back(node);
    };
    const auto spread = [&](Outlook outlook) {
        for (std::size_t next = 0; next < found.size(); ++next) // NOLINT(modernize-loop-convert): it grows.
            each_edge_into(found[next], [&](const Graph::Edge& edge) {
                if (edge.end == End::hold || outlook == Outlook::can_fall) note(edge.from, outlook);
            });
    };

    const auto time_of = [&](std::uint32_t edge) { return graph_->nodes()[edges[edge].from].time; };
    for (std::uint32_t index = 0; index < edges.size(); ++index) {
        if (edges[index].end != End::goal) continue;
        note(edges[index].from, Outlook::can_finish);
        if (goal_edge_ == Graph::none || time_of(index) < time_of(goal_edge_)) goal_edge_ = index;
    }
    spread(Outlook::can_finish);
    for (const Graph::Edge& edge : edges)
        if (edge.end == End::fall && edge.to == Graph::none && goal_edge_ != Graph::none)
            note(edge.from, Outlook::can_fall);
    spread(Outlook::can_fall);
}

std::uint32_t Survey::node_after_fall(const State& state) {
    Simulator& simulator = context_.simulator;
    State now = simulator.after_fall(state);
    if (graph_->is_notable(now.flag)) return graph_->find(now, Hold::placed);
    // Something that hurts may be passing the flag just now.
    for (std::uint32_t tick = 0; tick < to_ticks(5); ++tick) {
        const RunEvents events = simulator.step(now, {});
        if (events.fate != Fate::alive) continue;
        const Hold hold = hold_of(now.hero, events, simulator.tuning(now));
        if (hold != Hold::none) return graph_->find_like(now, hold);
    }
    return Graph::none;
}

/// Those that may be the last one touched when one of these edges ends in its fall.
std::vector<std::int32_t> Survey::flags_before(std::span<const std::uint32_t> falls) const {
    std::vector<std::int32_t> flags;
    std::vector<bool> is_seen(graph_->nodes().size());
    std::vector<std::uint32_t> waiting;
    const auto go_back = [&](const Graph::Edge& edge) {
        if (edge.flag != Run::no_flag) {
            flags.push_back(edge.flag);
        } else if (!is_seen[edge.from]) {
            is_seen[edge.from] = true;
            waiting.push_back(edge.from);
            if (graph_->nodes()[edge.from].hold == Hold::placed) flags.push_back(graph_->state_at(edge.origin).flag);
        }
    };
    for (const std::uint32_t edge : falls) go_back(graph_->edges()[edge]);
    while (!waiting.empty()) {
        const std::uint32_t node = waiting.back();
        waiting.pop_back();
        each_edge_into(node, go_back);
    }
    std::ranges::sort(flags);
    flags.erase(std::ranges::unique(flags).begin(), flags.end());
    return flags;
}

Survey::Flags Survey::check_flags() {
    std::map<std::uint64_t, std::vector<std::uint32_t>> falls_by_layer;
    for (std::uint32_t index = 0; index < graph_->edges().size(); ++index)
        if (const Graph::Edge& edge = graph_->edges()[index];
            edge.end == Graph::Edge::End::fall && edge.to == Graph::none)
            falls_by_layer[context_.simulator.setting({.setting = edge.setting}).layer].push_back(index);

    std::vector<std::int32_t> notable;
    bool has_more_holds = false;
    for (const auto& [layer, falls] : falls_by_layer)
        for (const std::int32_t flag : flags_before(falls)) {
            if (graph_->is_notable(flag)) continue;
            const std::uint32_t node =
                node_after_fall({.setting = graph_->edges()[falls.front()].setting, .flag = flag});
            if (node != Graph::none && (goal_edge_ == Graph::none || outlooks_[node] == Outlook::can_finish)) continue;
            // With a key, a fall may lead back to where no walk does.
            const auto returns_there = [&](std::uint32_t fall) {
                const Graph::Edge& edge = graph_->edges()[fall];
                return (edge.flag != Run::no_flag ? edge.flag : graph_->state_at(edge.origin).flag) == flag;
            };
            const auto fall = node == Graph::none ? std::ranges::find_if(falls, returns_there) : falls.end();
            if (fall != falls.end() && graph_->add_return(*fall)) has_more_holds = true;
            else notable.push_back(flag);
        }
    if (has_more_holds) return Flags::more_holds;
    for (const std::int32_t flag : notable) notable_flags_[static_cast<std::size_t>(flag) + 1] = true;
    return notable.empty() ? Flags::settled : Flags::more_kept_apart;
}

std::vector<Rect> Survey::reached_area() const {
    return rows_of(context_.guide.map, context_.course.level().bounds,
                   [&](Cell cell) { return graph_->has_visited(cell); });
}

} // namespace ledge::solver
