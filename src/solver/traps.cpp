#include "src/solver/traps.hpp"

#include <set>

namespace ledge::solver {
namespace {

bool is_restful(Hold hold) { return hold == Hold::ground || hold == Hold::ladder || hold == Hold::water; }

bool can_stay(Context& context, const Graph& graph, std::uint32_t node) {
    if (!is_restful(graph.nodes()[node].hold)) return false;
    State state = graph.state_of(node);
    for (std::uint32_t tick = 0; tick < to_ticks(4) && !graph.nodes()[node].can_wait; ++tick)
        if (context.simulator.step(state, {}).fate != Fate::alive) return false;
    return true;
}

/// Where the hero ends up says more than where they went wrong, which may be the brink of an edge.
std::uint32_t place_to_show(Context& context, const Graph& graph, const Proof::Pocket& pocket) {
    const auto is_at_rest = [&](std::uint32_t node) { return is_restful(graph.nodes()[node].hold); };
    const auto is_firm = [&](std::uint32_t node) {
        State state = graph.state_of(node);
        for (int tick = 0; tick < ticks_per_second / 4 && state.hero.grounded(); ++tick)
            context.simulator.step(state, {});
        return is_at_rest(node) && state.hero.grounded();
    };
    auto found = std::ranges::find_if(pocket.nodes, is_firm);
    if (found == pocket.nodes.end()) found = std::ranges::find_if(pocket.nodes, is_at_rest);
    return found != pocket.nodes.end() ? *found : pocket.nodes.front();
}

/// Those of the pocket's holds from which the hero can get to somewhere to stay, without a fall.
std::set<std::uint32_t> holds_with_a_rest(Context& context, const Survey& survey, const Proof::Pocket& pocket) {
    const Graph& graph = survey.graph();
    std::set<std::uint32_t> found;
    std::vector<std::uint32_t> waiting;
    for (const std::uint32_t node : pocket.nodes) {
        if (found.contains(node) || !can_stay(context, graph, node)) continue;
        found.insert(node);
        for (waiting = {node}; !waiting.empty();) {
            const std::uint32_t next = waiting.back();
            waiting.pop_back();
            survey.each_edge_into(next, [&](const Graph::Edge& edge) {
                if (edge.end == Graph::Edge::End::hold && survey.outlook(edge.from) == Survey::Outlook::stuck &&
                    found.insert(edge.from).second)
                    waiting.push_back(edge.from);
            });
        }
    }
    return found;
}

template <typename Nodes> std::vector<Rect> area_of(Context& context, const Graph& graph, const Nodes& nodes) {
    const Lattice& lattice = context.guide.map;
    SparseGrid<bool> marked(lattice);
    std::optional<Rect> all;
    for (const std::uint32_t node : nodes) {
        const Rect body = graph.state_of(node).hero.box(context.course.tuning()).grown(-1);
        lattice.each_cell_of(body, [&](Cell cell) { marked[cell] = true; });
        all = all.value_or(body).united(body);
    }
    return rows_of(lattice, all.value_or(Rect{}), [&](Cell cell) { return marked.get(cell); });
}

bool is_the_same(const Trap& known, const Trap& trap) {
    return known.kind == trap.kind &&
           std::ranges::any_of(known.area, [&](const Rect& row) { return row.grown(4).contains(trap.place); });
}

} // namespace

std::vector<Trap> describe_traps(Context& context, const Survey& survey, std::span<const Proof::Pocket> pockets) {
    const Graph& graph = survey.graph();
    std::vector<Trap> traps;
    const auto add = [&](Trap::Kind kind, std::uint32_t node, std::vector<Rect> area, Doubt doubt) {
        Trap trap{kind,
                  graph.state_of(node).hero.position,
                  std::move(area),
                  {.inputs = graph.inputs_to(graph.nodes()[node].edge)},
                  doubt};
        if (context.simulator.play(context.simulator.start(), trap.walk.inputs).hero.position != trap.place)
            trap.doubt = Doubt::rhythms;
        const auto known = std::ranges::find_if(traps, [&](const Trap& other) { return is_the_same(other, trap); });
        if (known == traps.end()) traps.push_back(std::move(trap));
        else if (known->doubt != Doubt::none && trap.doubt == Doubt::none) *known = std::move(trap);
    };
    for (const Proof::Pocket& pocket : pockets) {
        const std::set<std::uint32_t> restful = holds_with_a_rest(context, survey, pocket);
        bool is_deadly = false;
        for (const std::uint32_t node : pocket.nodes) {
            if (graph.nodes()[node].hold != Hold::placed || restful.contains(node)) continue;
            add(Trap::Kind::deadly_checkpoint, node, area_of(context, graph, std::array{node}), pocket.doubt);
            is_deadly = true;
        }
        // A place whose only way out is the fall to a deadly flag is that flag's fault.
        if (is_deadly) continue;
        add(Trap::Kind::soft_lock, place_to_show(context, graph, pocket), area_of(context, graph, pocket.nodes),
            pocket.doubt);
    }
    return traps;
}

} // namespace ledge::solver
