#include "src/solver/proof.hpp"

#include "src/solver/search.hpp"

#include <ledge/level/hash.hpp>

#include <map>
#include <numeric>
#include <ranges>

namespace ledge::solver {
namespace {

using Outlook = Survey::Outlook;

/// A search that took fewer steps than this is done again at half the resolution.
constexpr std::uint64_t cheap_search = 400'000;

Rect area_round(const Graph& graph, std::span<const std::uint32_t> nodes, double margin = 2 * screen_size.x) {
    Rect area = Rect::around(graph.state_of(nodes.front()).hero.position, {});
    for (const std::uint32_t node : nodes) area = area.united(Rect::around(graph.state_of(node).hero.position, {}));
    return area.grown(margin);
}

} // namespace

Doubt Proof::find_goal(std::uint64_t last_step) {
    for (;;) {
        const bool is_whole = survey_.complete(last_step);
        if (survey_.goal_edge() != Graph::none) return Doubt::none;
        if (!is_whole) return Doubt::budget;
        Pocket all{std::vector<std::uint32_t>(survey_.graph().nodes().size())};
        std::iota(all.nodes.begin(), all.nodes.end(), 0);
        if (look_closer_at_the_front(last_step)) continue;
        if (is_goal_sealed_off()) return Doubt::none;
        if (const Finding finding = settle(all, last_step); !finding.is_news) return finding.doubt;
    }
}

std::vector<Proof::Pocket> Proof::find_pockets(std::uint64_t last_step) {
    // What has been settled is known by a state of its own, as the nodes' numbers can change.
    std::map<std::pair<std::uint64_t, std::size_t>, Doubt> settled;
    for (;;) {
        const bool is_whole = survey_.complete(last_step);
        if (is_whole && settled.empty() && free_the_easy_ones(last_step)) continue;
        std::vector<Pocket> all = pockets();
        if (is_whole && settled.empty() && search_from_large_ones(all, last_step)) continue;
        if (is_whole && look_closer(all, last_step)) continue;
        const auto has_news = [&](Pocket& pocket) {
            const std::pair name{context_.keys.key_of(survey_.graph().state_of(pocket.nodes.front())),
                                 pocket.nodes.size()};
            if (!settled.contains(name)) {
                const Finding finding = is_whole ? settle(pocket, last_step) : Finding{.doubt = Doubt::budget};
                if (finding.is_news) return true;
                settled[name] = finding.doubt;
            }
            pocket.doubt = settled[name];
            return false;
        };
        if (std::ranges::none_of(all, has_news)) return all;
    }
}

std::vector<Proof::Pocket> Proof::pockets() const {
    const Graph& graph = survey_.graph();
    std::vector<std::uint32_t> leader(graph.nodes().size());
    std::iota(leader.begin(), leader.end(), 0);
    const auto leader_of = [&](std::uint32_t node) {
        while (leader[node] != node) node = leader[node] = leader[leader[node]];
        return node;
    };
    for (const Graph::Edge& edge : graph.edges())
        if (edge.to != Graph::none && survey_.outlook(edge.from) == Outlook::stuck)
            leader[leader_of(edge.from)] = leader_of(edge.to);

    std::vector<std::uint32_t> stuck;
    for (std::uint32_t node = 0; node < leader.size(); ++node)
        if (survey_.outlook(node) == Outlook::stuck) stuck.push_back(node);
    std::ranges::sort(stuck, {}, [&](std::uint32_t node) { return std::pair(graph.nodes()[node].time, node); });
    std::vector<Pocket> all;
    std::map<std::uint32_t, std::size_t> by_leader;
    for (const std::uint32_t node : stuck) {
        const auto [entry, is_new] = by_leader.try_emplace(leader_of(node), all.size());
        if (is_new) all.emplace_back();
        all[entry->second].nodes.push_back(node);
    }
    return all;
}

std::vector<Proof::Group> Proof::groups_of(std::span<const std::uint32_t> nodes) const {
    std::vector<Group> groups;
    std::map<GroupName, std::size_t> by_name;
    for (const std::uint32_t node : nodes) {
        const State& state = survey_.graph().state_of(node);
        const auto [entry, is_new] = by_name.try_emplace(group_name(state), groups.size());
        if (is_new) groups.emplace_back();
        groups[entry->second].push_back(node);
    }
    std::ranges::reverse(groups); // The furthest on are likeliest to have a way.
    return groups;
}

// A large pocket is mostly all that lies before one hard place, which the search for the goal gets past.
bool Proof::search_from_large_ones(std::span<const Pocket> all, std::uint64_t last_step) {
    constexpr std::size_t large = 200;
    const auto search_from = [&](std::uint32_t node) {
        const State start = survey_.graph().state_of(node);
        if (!times_found_.insert(context_.keys.key_of(start)).second || simulator_.has_passed(last_step)) return false;
        const std::uint64_t steps = std::min(context_.patience(), (last_step - simulator_.steps()) / 8);
        const auto route = find_route(context_, context_.goal, start, steps);
        if (route) survey_.add_run(node, {0, *route});
        return route.has_value();
    };
    // One that is entered on a way back has the hard place at its beginning.
    return std::ranges::any_of(all, [&](const Pocket& pocket) {
        return pocket.nodes.size() >= large && (search_from(pocket.nodes.back()) || search_from(pocket.nodes.front()));
    });
}

// A long level has had only the first pass.
bool Proof::look_closer(std::span<const Pocket> all, std::uint64_t last_step) {
    Graph& graph = survey_.graph();
    const std::size_t edges = graph.edges().size();
    for (const Pocket& pocket : all) graph.explore(Graph::Pass::second, last_step, area_round(graph, pocket.nodes, 32));
    return graph.edges().size() > edges;
}

// Where the survey got to last, or nearest to the goal, is most likely where its few manoeuvres all failed.
bool Proof::look_closer_at_the_front(std::uint64_t last_step) {
    Graph& graph = survey_.graph();
    const std::size_t edges = graph.edges().size();
    const auto nodes = std::views::iota(0U, static_cast<std::uint32_t>(graph.nodes().size()));
    const auto time_of = [&](std::uint32_t node) { return graph.nodes()[node].time; };
    const auto distance_of = [&](std::uint32_t node) { return context_.goal.distance(graph.state_of(node), 0); };
    for (const std::uint32_t front : {std::ranges::max(nodes, {}, time_of), std::ranges::min(nodes, {}, distance_of)})
        graph.explore(Graph::Pass::second, last_step, area_round(graph, std::array{front}, screen_size.x / 4));
    return graph.edges().size() > edges;
}

// Most pockets are only a place where the survey's few manoeuvres all fail, and a short search gets out of them.
bool Proof::free_the_easy_ones(std::uint64_t last_step) {
    const std::vector<bool> anywhere(survey_.graph().nodes().size(), true);
    std::vector<std::pair<std::uint32_t, Script>> ways;
    for (const Pocket& pocket : pockets()) {
        const std::uint32_t node = pocket.nodes.back();
        const State& start = survey_.graph().state_of(node);
        Flood flood(context_, way_out(start, anywhere), Context::usual_resolution);
        if (auto way = flood.run(start, survey_.graph().nodes()[node].can_wait,
                                 std::min(simulator_.steps() + 20'000, last_step)))
            if (times_found_.insert(Hash().add(context_.keys.key_of(start)).add(way->script.inputs.size()).value())
                    .second)
                ways.emplace_back(node, std::move(way->script));
    }
    for (const auto& [node, way] : ways) survey_.add_run(node, way);
    return !ways.empty();
}

// A foothold in another layer, or a return to a flag, ends the search: either the survey knows that place as part of
// this pocket, or it is news.
Flood::Task Proof::way_out(const State& start, const std::vector<bool>& is_inside) {
    const std::uint64_t layer = simulator_.setting(start).layer;
    const auto judge = [this, layer, &is_inside](const State& state, Fate fate, Hold hold) {
        if (fate == Fate::finished) return Flood::Ruling::found;
        const bool has_fallen = fate != Fate::alive;
        const std::uint32_t node = has_fallen ? survey_.node_after_fall(state) : survey_.graph().find(state, hold);
        if (node != Graph::none && survey_.outlook(node) != Outlook::stuck) return Flood::Ruling::found;
        if (!has_fallen && simulator_.setting(state).layer == layer) return Flood::Ruling::go_on;
        const std::uint32_t like = has_fallen ? node : survey_.graph().find_like(state, hold);
        if (like == Graph::none && !has_fallen && hold != Hold::ground) return Flood::Ruling::go_on;
        if (like != Graph::none && is_inside[like])
            return hold == Hold::wall || hold == Hold::sent ? Flood::Ruling::go_on : Flood::Ruling::drop;
        return Flood::Ruling::found;
    };
    return {judge, [](const State&) { return true; }};
}

Proof::Finding Proof::settle(const Pocket& pocket, std::uint64_t last_step) {
    std::vector<bool> is_inside(survey_.graph().nodes().size());
    for (const std::uint32_t node : pocket.nodes) is_inside[node] = true;
    Finding all;
    Catchments done;
    const Rect area = area_round(survey_.graph(), pocket.nodes);
    const Rect surveyed = area_round(survey_.graph(), pocket.nodes, screen_size.x / 2);
    for (const Group& group : groups_of(pocket.nodes)) {
        const State state = survey_.graph().state_of(group.front());
        Catchment catchment(simulator_, state, area, [&](const PlacedThing& thing) {
            Changes changes = simulator_.setting(state).changes;
            changes.progress.add(thing.slot);
            const auto next = done.find(group_name(simulator_.with_changes(state, changes)));
            return next != done.end() && next->second.rules_out(thing.box);
        });
        for (const std::uint32_t node : group) catchment.add_known_hold(survey_.graph().state_of(node).hero.position);
        add_ways_out(catchment, state, area);
        // Once the search is well out on new ground, the survey is far quicker at the rest.
        Flood::Task task = way_out(state, is_inside);
        task.judge = [&, judge = task.judge](const State& now, Fate fate, Hold hold) {
            const bool is_far_out =
                fate == Fate::alive && hold == Hold::ground && !surveyed.contains(now.hero.position);
            return is_far_out ? Flood::Ruling::found : judge(now, fate, hold);
        };
        const Finding finding = search(group, catchment, done, std::move(task), last_step);
        done.emplace(group_name(state), std::move(catchment));
        if (finding.is_news) return finding;
        if (all.doubt == Doubt::none) all.doubt = finding.doubt;
    }
    return all;
}

// A flag that helps may put another within reach.
void Proof::add_flags(Catchment& catchment, const std::function<bool(std::size_t)>& helps) const {
    const auto& flags = context_.course.level().flags;
    std::vector<std::size_t> left(flags.size());
    std::iota(left.begin(), left.end(), 0);
    for (;;) {
        catchment.work_out();
        const auto helping = std::ranges::partition(left, std::not_fn(helps));
        if (helping.empty()) return;
        for (const std::size_t flag : helping) catchment.add_target(flags[flag]);
        left.erase(helping.begin(), helping.end());
    }
}

// If the goal is out of reach even with every key and move, no layer needs a look of its own.
bool Proof::is_goal_sealed_off() {
    const Graph& graph = survey_.graph();
    const Course& course = context_.course;
    Changes everything;
    for (const PlacedThing& thing : course.things())
        if (thing.kind->slot != ThingKind::Slot::own) everything.progress.add(thing.slot);
    if (everything == Changes{}) return false;
    std::vector<std::uint32_t> nodes(graph.nodes().size());
    std::iota(nodes.begin(), nodes.end(), 0);
    Catchment catchment(simulator_, simulator_.with_changes(simulator_.start(), everything), area_round(graph, nodes));
    for (const std::uint32_t node : nodes) catchment.add_known_hold(graph.state_of(node).hero.position);
    for (const Rect& goal : course.level().goals) catchment.add_target(goal);
    add_flags(catchment, [&](std::size_t flag) { return catchment.might_hold(course.level().flags[flag].foot()); });
    return std::ranges::none_of(
        nodes, [&](std::uint32_t node) { return catchment.hops_from(graph.state_of(node).hero.position).has_value(); });
}

void Proof::add_ways_out(Catchment& catchment, const State& state, const Rect& area) {
    const Course& course = context_.course;
    const Graph& graph = survey_.graph();
    const Level& level = course.level();
    for (const Rect& goal : level.goals) catchment.add_target(goal);
    for (std::uint32_t node = 0; node < graph.nodes().size(); ++node)
        if (const State& other = graph.state_of(node);
            survey_.outlook(node) == Outlook::can_finish && area.contains(other.hero.position) &&
            simulator_.setting(other).layer == simulator_.setting(state).layer)
            catchment.add_target(Rect::around(other.hero.box(course.tuning()).center(), {}));

    // A return that the survey has not seen matters only if a way out might begin there.
    const auto might_free = [&](std::int32_t flag) {
        const std::uint32_t node = survey_.node_after_fall({.setting = state.setting, .flag = flag});
        if (node != Graph::none) return survey_.outlook(node) != Outlook::stuck;
        return catchment.might_hold(flag == Run::no_flag ? level.start
                                                         : level.flags[static_cast<std::size_t>(flag)].foot());
    };
    add_flags(catchment, [&](std::size_t flag) {
        return area.touches(level.flags[flag]) && might_free(static_cast<std::int32_t>(flag));
    });
    if (!might_free(state.flag)) return;
    catchment.add_target({area.left, level.bounds.bottom(), area.width, 1});
    for (const Collider& collider : level.colliders)
        if (collider.surface == Surface::hazard) catchment.add_target(collider.box);
    for (const Lift& lift : level.lifts)
        if (!lift.one_way || !course.tuning().one_ways) catchment.add_target(lift.path());
    for (const PlacedThing& thing : course.things())
        if (thing.kind->influence == Influence::hurts) catchment.add_target(thing.area());
}

Proof::Finding Proof::search(const Group& group, Catchment& catchment, const Catchments& done, Flood::Task task,
                             std::uint64_t last_step) {
    const Graph& graph = survey_.graph();
    const State first = graph.state_of(group.front());
    task.judge = [&, judge = task.judge](const State& state, Fate fate, Hold hold) {
        if (fate == Fate::alive && catchment.hops_from(state.hero.position) &&
            simulator_.setting(state).layer == simulator_.setting(first).layer)
            catchment.add_found_hold(state.hero.position);
        return judge(state, fate, hold);
    };
    task.is_useful = [&](const State& state) {
        const Setting& setting = simulator_.setting(state);
        const bool is_racing = std::ranges::any_of(setting.changes.countdowns,
                                                   [&](Countdown c) { return !simulator_.is_own_slot(c.slot); });
        if (state.memory != 0 || is_racing || (state.flag != first.flag && !survey_.has_touched(state.flag)))
            return true;
        if (group_name(state) == group_name(first)) return catchment.hops_from(state.hero.position).has_value();
        const auto other = done.find(group_name(state));
        return other == done.end() || other->second.hops_from(state.hero.position).has_value();
    };

    // What a generous search cannot find is ruled out. What only it can find is too close to call.
    constexpr double usual = Context::usual_resolution;
    const bool is_coin_known =
        std::ranges::any_of(graph.coin_edges(), [&](const auto& touch) { return touch.first == task.coin; });
    const std::uint64_t began = simulator_.steps();
    Sweep result;
    simulator_.set_generous(true);
    for (const double resolution : {usual, usual / 2}) {
        result = sweep(group, catchment, task, resolution, last_step);
        if (result.way || !result.was_needed) break;
        if (resolution == usual && simulator_.steps() - began <= cheap_search) continue;
        resolution_ = std::max(resolution_, resolution);
        break;
    }
    simulator_.set_generous(false);
    const bool was_found = result.way.has_value();
    if (!was_found && (!result.has_touched_coin || is_coin_known)) return {false, result.doubt, is_coin_known};

    for (const double resolution : {usual, usual / 2}) {
        result = sweep(group, catchment, task, resolution, last_step);
        if (result.way) return add_news(result.from, *result.way, task.coin.value_or(0));
        if (result.doubt != Doubt::none || (result.has_touched_coin && !was_found))
            return {false, result.doubt, result.has_touched_coin};
    }
    return {false, Doubt::too_close};
}

// If the same comes up again, the survey cannot hold it.
Proof::Finding Proof::add_news(std::uint32_t from, const Script& way, std::uint32_t coin) {
    const std::uint64_t name =
        Hash().add(context_.keys.key_of(survey_.graph().state_of(from))).add(way.inputs.size()).add(coin).value();
    if (++*times_found_.insert(name).first > 2) return {false, Doubt::rhythms};
    survey_.add_run(from, way);
    return {.is_news = true};
}

// The holds nearest to a target go first. The holds that the search reaches then shrink the catchment.
Proof::Sweep Proof::sweep(const Group& group, Catchment& catchment, const Flood::Task& task, double resolution,
                          std::uint64_t last_step) {
    const Graph& graph = survey_.graph();
    catchment.forget_found_holds();
    Flood flood(context_, task, resolution);
    Group searched;
    const auto hops_of = [&](std::uint32_t node) {
        return catchment.hops_from(graph.state_of(node).hero.position).value_or(INT32_MAX);
    };
    for (Group left = group; !left.empty();) {
        catchment.work_out();
        std::erase_if(left, [&](std::uint32_t node) { return hops_of(node) == INT32_MAX; });
        const int nearest = left.empty() ? 0 : hops_of(std::ranges::min(left, {}, hops_of));
        for (const std::uint32_t node : left | std::views::reverse) {
            if (hops_of(node) > nearest) continue;
            searched.push_back(node);
            if (auto way = flood.run(graph.state_of(node), graph.nodes()[node].can_wait, last_step))
                return {std::move(way->script), searched[way->start]};
            if (flood.doubt() == Doubt::budget) return {.doubt = Doubt::budget};
        }
        std::erase_if(left, [&](std::uint32_t node) { return hops_of(node) == nearest; });
    }
    const bool has_touched_coin = flood.has_touched_coin();
    const Doubt other_changes = try_other_changes(flood, searched, catchment, last_step);
    return {.doubt = flood.doubt() != Doubt::none                   ? flood.doubt()
                     : flood.has_touched_coin() != has_touched_coin ? Doubt::far_away
                                                                    : other_changes,
            .has_touched_coin = has_touched_coin,
            .was_needed = !searched.empty()};
}

// A hold keeps one state, with whichever enemies and blocks far from it that one happened to leave. If a way opens with
// all of those in place, or with all gone that ever go, nothing is shown.
Doubt Proof::try_other_changes(Flood& flood, const Group& sources, const Catchment& catchment,
                               std::uint64_t last_step) {
    const Graph& graph = survey_.graph();
    Changes ever;
    for (std::uint32_t node = 0; node < graph.nodes().size() && !sources.empty(); ++node)
        for (const auto marks : {&Changes::progress, &Changes::moment})
            for (const std::uint32_t slot : (simulator_.setting(graph.state_of(node)).changes.*marks).slots())
                if (simulator_.fades(slot)) (ever.*marks).add(slot);
    for (const auto marks : {&Changes::progress, &Changes::moment})
        (ever.*marks).remove_if([&](std::uint32_t slot) { return !catchment.touches(simulator_.area_of(slot)); });
    if (ever == Changes{}) return Doubt::none;

    for (const std::uint32_t node : sources)
        for (const bool are_gone : {false, true}) {
            const State& state = graph.state_of(node);
            Changes changes = simulator_.setting(state).changes;
            const auto is_far = [&](std::uint32_t slot) {
                return length(simulator_.area_of(slot).nearest(state.hero.position) - state.hero.position) >=
                       StateKeys::fading_distance;
            };
            for (const auto marks : {&Changes::progress, &Changes::moment}) {
                (changes.*marks).remove_if([&](std::uint32_t slot) { return (ever.*marks).has(slot) && is_far(slot); });
                for (const std::uint32_t slot : (ever.*marks).slots())
                    if (are_gone && is_far(slot)) (changes.*marks).add(slot);
            }
            if (flood.run(simulator_.with_changes(state, changes), graph.nodes()[node].can_wait, last_step))
                return Doubt::far_away;
        }
    return flood.doubt();
}

CoinFate Proof::settle_coin(std::uint32_t coin, std::uint64_t last_step) {
    const auto judge = [this](const State& state, Fate fate, Hold hold) {
        if (fate != Fate::alive)
            return fate == Fate::finished && state.memory != 0 ? Flood::Ruling::found : Flood::Ruling::drop;
        const std::uint32_t node = state.memory != 0 ? survey_.graph().find(state, hold) : Graph::none;
        if (node == Graph::none) return Flood::Ruling::go_on;
        return survey_.outlook(node) == Outlook::can_finish ? Flood::Ruling::found : Flood::Ruling::go_on;
    };
    std::vector<std::uint32_t> all(survey_.graph().nodes().size());
    std::iota(all.begin(), all.end(), 0);
    const Rect box = context_.course.coin_box(coin);
    bool is_touched = false;
    bool is_doubtful = false;
    for (const Group& group : groups_of(all)) {
        Catchment catchment(simulator_, survey_.graph().state_of(group.front()), area_round(survey_.graph(), group));
        catchment.add_target(box.grown(0.001)); // Touching takes a coin.
        for (const std::uint32_t node : group) catchment.add_known_hold(survey_.graph().state_of(node).hero.position);
        const Finding finding = search(group, catchment, {}, {judge, {}, coin}, last_step);
        if (finding.is_news) {
            survey_.complete(last_step);
            return CoinFate::reached;
        }
        is_touched = is_touched || finding.has_touched_coin;
        is_doubtful = is_doubtful || finding.doubt != Doubt::none;
    }
    return is_doubtful ? CoinFate::not_found : is_touched ? CoinFate::costs_a_fall : CoinFate::out_of_reach;
}

} // namespace ledge::solver
