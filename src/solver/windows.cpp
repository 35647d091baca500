#include "src/solver/windows.hpp"

#include "src/solver/places.hpp"
#include "src/solver/window_meter.hpp"

#include <ledge/level/hash.hpp>

#include <numeric>
#include <ranges>

namespace ledge::solver {
namespace {

constexpr int no_press = widest_window + 1;
constexpr std::uint64_t careful_steps = 6'000'000;

class EasiestWay {
public:
    EasiestWay(Context& context, Graph& graph) : context_(context), graph_(graph), places_(context) {}

    std::vector<JumpWindow> find(std::uint32_t last_edge) {
        for (std::uint32_t edge = last_edge; edge != Graph::none; edge = graph_.edges()[edge].previous)
            if (const auto passage = add_passage(edge)) way_.push_back(*passage);
        std::ranges::reverse(way_);
        take_in_edges();
        cut_loops();

        share_ = careful_steps / (way_.size() + 1);

        bool has_tightest = false;
        while (!way_.empty() && !context_.simulator.is_cancelled()) {
            const auto rank = [&](std::uint32_t index) {
                return passages_[index].is_needed ? INT32_MAX : passages_[index].window.ticks;
            };
            const auto at = static_cast<std::size_t>(
                                std::ranges::min_element(way_ | std::views::reverse, {}, rank).base() - way_.begin()) -
                            1;
            Passage& passage = passages_[way_[at]];
            if (rank(way_[at]) >= (has_tightest ? tight_window : no_press)) break;
            if (passage.known != Known::exactly && passage.window.ticks < widest_window) {
                measure(passage, passage.known == Known::roughly ? widest_window : next_bound(passage.window.ticks));
                // A figure that is too low would have all the others measured twice.
                if (passage.known == Known::roughly && is_tightest_so_far(passage)) measure(passage, widest_window);
            } else if (!go_round(at, !has_tightest)) {
                passages_[way_[at]].is_needed = has_tightest = true;
            }
        }
        std::vector<JumpWindow> windows;
        for (const std::uint32_t index : way_)
            if (passages_[index].is_needed) windows.push_back(passages_[index].window);
        std::ranges::sort(windows, {}, [](const JumpWindow& w) { return std::tuple{w.ticks, w.place.x, w.place.y}; });
        return windows;
    }

private:
    static constexpr std::uint32_t goal = 0;

    /// Of a window. Until it is known exactly, it is at least as wide as is said.
    enum class Known : std::uint8_t { in_part, roughly, exactly };

    /// All the flights from one place to another that leave from about the same spot.
    struct Passage {
        std::uint32_t from, to;
        std::uint32_t edge;
        JumpWindow window{};
        Known known = Known::in_part;
        bool is_needed = false;
        bool was_retried = false; ///< With its other flights.
    };
    struct Place {
        std::vector<std::uint32_t> passages{};
        std::uint32_t position = 0; ///< On the way, from 1; 0 for none.
    };

    bool is_tightest_so_far(const Passage& passage) const {
        return std::ranges::none_of(way_, [&](std::uint32_t index) {
            return passages_[index].known != Known::in_part && passages_[index].window.ticks < passage.window.ticks;
        });
    }

    /// A little above the tightest that is known, since only being wider than that matters.
    int next_bound(int ticks) const {
        int bound = widest_window;
        for (const std::uint32_t index : way_)
            if (const Passage& passage = passages_[index];
                passage.known != Known::in_part && passage.window.ticks >= ticks)
                bound = std::min(bound, passage.window.ticks * 17 / 16 + 2);
        return std::max(bound, tight_window);
    }

    // A ledge belongs to the ground before it.
    std::uint32_t place_of(std::uint32_t node) {
        node_places_.resize(graph_.nodes().size(), goal);
        if (node_places_[node] != goal) return node_places_[node];
        const Graph::Node& hold = graph_.nodes()[node];
        if (hold.hold == Hold::ledge && graph_.nodes()[graph_.edges()[hold.edge].from].hold == Hold::ground &&
            !graph_.edges()[hold.edge].presses)
            return node_places_[node] = place_of(graph_.edges()[hold.edge].from);
        const State& state = graph_.state_of(node);
        const auto [place, is_new] =
            by_name_.insert(places_.name_of(state, state.hero.grounded() ? Hold::ground : hold.hold),
                            static_cast<std::uint32_t>(all_.size()));
        if (is_new) all_.emplace_back();
        return node_places_[node] = *place;
    }

    std::optional<std::uint32_t> add_passage(std::uint32_t index) {
        const Graph::Edge& edge = graph_.edges()[index];
        if (edge.to == Graph::none && edge.end == Graph::Edge::End::fall) return std::nullopt;
        const std::uint32_t from = place_of(edge.from);
        const std::uint32_t to = edge.to == Graph::none ? goal : place_of(edge.to);
        if (from == to) return std::nullopt;
        const Vec2 start = graph_.state_at(edge.origin).hero.position;
        const bool is_free = !edge.presses || edge.end == Graph::Edge::End::fall;
        const bool goes_right = to == goal ? context_.course.level().goals.front().center().x > start.x
                                           : graph_.state_of(edge.to).hero.position.x > start.x;
        const Hash name = Hash().add(from).add(to).add_whole(
            is_free ? -1 : bucket(start.x, screen_size.x / 2) * 4 + (goes_right ? 1 : 0) + (edge.dashes_first ? 2 : 0));
        const auto [passage, is_new] =
            known_passages_.insert(name.value(), static_cast<std::uint32_t>(passages_.size()));
        if (!is_new) return *passage;
        all_[from].passages.push_back(*passage);
        passages_.push_back(
            {from, to, index, {start, is_free ? no_press : 0}, is_free ? Known::exactly : Known::in_part});
        return *passage;
    }

    // A way that needs no fall is not made easier by one.
    void take_in_edges() {
        for (auto edge = static_cast<std::uint32_t>(edge_passages_.size()); edge < graph_.edges().size(); ++edge)
            edge_passages_.push_back(graph_.edges()[edge].end == Graph::Edge::End::fall
                                         ? Graph::none
                                         : add_passage(edge).value_or(Graph::none));
    }

    std::ptrdiff_t place_on_way(std::uint32_t place) const {
        return static_cast<std::ptrdiff_t>(all_[place].position) - 1;
    }

    void cut_loops() {
        for (Place& place : all_) place.position = 0;
        std::vector<std::uint32_t> way;
        for (const std::uint32_t index : way_) {
            Place& from = all_[passages_[index].from];
            for (const std::uint32_t earlier = from.position; earlier > 0 && way.size() >= earlier; way.pop_back())
                all_[passages_[way.back()].from].position = 0;
            way.push_back(index);
            from.position = static_cast<std::uint32_t>(way.size());
        }
        all_[goal].position = static_cast<std::uint32_t>(way.size() + 1);
        way_ = std::move(way);
    }

    void measure(Passage& passage, int enough) {
        const Graph::Edge& edge = graph_.edges()[passage.edge];
        const auto [start, inputs] = graph_.play_of(edge);
        Landing landing{context_.simulator.play(start, inputs),
                        edge.to == Graph::none ? Hold::none : graph_.nodes()[edge.to].hold,
                        {}};
        Character& landed = landing.state.hero;
        if (landing.hold == Hold::wall)
            landed.facing =
                context_.course.world().overlaps(
                    landed.box(context_.course.tuning()).moved({context_.course.tuning().wall_reach + 1, 0}))
                    ? 1
                    : -1;
        const std::uint32_t position = all_[passage.to].position;
        landing.accepts = [&](const State& state, Hold hold) {
            if (hold == Hold::wall)
                return landing.hold == Hold::wall &&
                       std::abs(state.hero.position.x - landed.position.x) <= context_.course.tuning().wall_reach + 1 &&
                       state.hero.position.y <= landed.position.y + 1;
            const std::uint32_t* place = by_name_.find(places_.known_name_of(state, hold));
            const std::uint32_t beyond = position > all_[passage.from].position ? position
                                         : landing.hold == Hold::wall           ? all_[passage.from].position + 1
                                                                                : UINT32_MAX;
            return place != nullptr &&
                   (*place == passage.to ||
                    (all_[*place].position >= beyond && all_[passage.from].position + position > 0 && beyond > 1));
        };
        const bool is_careful = passage.known == Known::roughly;
        const int stride = std::clamp(static_cast<int>(careful_steps / share_) / (is_careful ? 24 : 6), 2, 20);
        const auto window =
            measure_window(context_, graph_, edge, landing,
                           {enough, stride, is_careful ? std::max<std::uint64_t>(share_ / 64, 500) : 0});
        passage.known = !window || (is_careful && (window->ticks < enough || enough == widest_window)) ? Known::exactly
                        : window->ticks < enough                                                       ? Known::roughly
                                                                                                       : Known::in_part;
        if (!window) passage.window.ticks = no_press;
        else if (is_careful || window->ticks > passage.window.ticks) passage.window = *window;
    }

    /// Replaces the way's passage at this index by wider ones. The graph is explored ever further round it: for a tight
    /// one with many steps, and for the others with few between them all.
    bool go_round(std::size_t at, bool is_tightest) {
        Simulator& simulator = context_.simulator;
        const Passage tight = passages_[way_[at]];
        const std::uint64_t allowance = tight.window.ticks >= tight_window ? share_ / 3
                                        : is_tightest                      ? 2 * careful_steps
                                                                           : careful_steps / 2;
        const std::uint64_t began = simulator.steps();
        const std::uint64_t last_step = began + std::clamp(allowance - std::min(spent_on_detours_, allowance),
                                                           share_ / 8, is_tightest ? careful_steps : share_);
        const Graph::Edge edge = graph_.edges()[tight.edge];
        Rect area = Rect::around(graph_.state_at(edge.origin).hero.position, {});
        if (edge.to != Graph::none) area = area.united(Rect::around(graph_.state_of(edge.to).hero.position, {}));
        const Rect& bounds = context_.course.level().bounds;
        // The level's figure hangs on such a one.
        const bool is_thorough = is_tightest && tight.window.ticks < tight_window;
        bool is_round = take_detour(at, tight.window.ticks, is_thorough, last_step);
        const auto look = [&](Graph::Pass pass, double margin) {
            graph_.explore(pass, std::midpoint(simulator.steps(), last_step),
                           area.grown(margin, margin + screen_size.y / 2));
            take_in_edges();
            is_round = take_detour(at, tight.window.ticks, is_thorough, last_step);
        };
        constexpr double near = 48;
        for (double margin = near;
             !is_round && !simulator.has_passed(last_step) && margin < 3 * std::max(bounds.width, bounds.height);
             margin *= 3) {
            look(Graph::Pass::first, margin);
            if (is_round || margin != near || !is_thorough) continue;
            look(Graph::Pass::second, near); // The first may have flown over a small foothold.
            is_round = is_round || try_other_flights(way_[at], last_step);
        }
        spent_on_detours_ += simulator.steps() - began;
        return is_round;
    }

    /// After a hop, the jump buffer would widen the window, though that hop would have to be timed instead.
    bool is_walked_to(std::uint32_t edge) const {
        const std::uint32_t previous = graph_.edges()[edge].previous;
        return previous != Graph::none && !graph_.edges()[previous].presses;
    }

    /// Flights of one passage differ in their take-off, and in where the enemies are. Returns whether one is wider.
    bool try_other_flights(std::uint32_t index, std::uint64_t last_step) {
        constexpr std::size_t most_tries = 8;
        std::vector<std::uint32_t> edges;
        for (std::uint32_t edge = 0; edge < edge_passages_.size(); ++edge)
            if (edge_passages_[edge] == index && is_walked_to(edge)) edges.push_back(edge);
        Passage& passage = passages_[index];
        const int ticks = passage.window.ticks;
        for (std::size_t next = 0;
             next < edges.size() && passage.window.ticks < tight_window && !context_.simulator.has_passed(last_step);
             next += edges.size() / most_tries + 1) {
            Passage other{passage.from, passage.to, edges[next]};
            measure(other, widest_window);
            if (other.window.ticks > passage.window.ticks && other.known != Known::exactly) {
                other.known = Known::roughly;
                measure(other, widest_window);
            }
            if (other.window.ticks > passage.window.ticks) passage = other;
        }
        passage.was_retried = true;
        return passage.window.ticks > ticks;
    }

    bool take_detour(std::size_t at, int ticks, bool is_thorough, std::uint64_t last_step) {
        const auto is_wider = [&](std::uint32_t index) {
            Passage& passage = passages_[index];

            while (passage.known != Known::exactly && passage.window.ticks <= ticks) {
                // Care seldom doubles a figure.
                if (passage.known == Known::roughly && passage.window.ticks > 1 && 2 * passage.window.ticks < ticks)
                    passage.known = Known::exactly;
                else measure(passage, std::max(ticks + 1, tight_window));
            }
            if (passage.window.ticks <= ticks && is_thorough) try_other_flights(index, last_step);
            return passage.window.ticks > ticks;
        };
        while (!context_.simulator.has_passed(last_step)) {
            const auto detour = shortest_detour(at, ticks, is_thorough);
            if (!detour) break;
            if (!std::ranges::all_of(*detour, is_wider)) continue;
            const auto first = way_.begin() + place_on_way(passages_[detour->front()].from);
            way_.insert(way_.erase(first, way_.begin() + place_on_way(passages_[detour->back()].to)), detour->begin(),
                        detour->end());
            cut_loops();
            return true;
        }
        return false;
    }

    /// From the way up to this passage to the way after it, with none that is known to be `ticks` or tighter.
    std::optional<std::vector<std::uint32_t>> shortest_detour(std::size_t at, int ticks, bool is_thorough) {
        using Entry =
            std::tuple<std::size_t, std::uint32_t, std::uint32_t>; // The cost, the place, and the passage to it.
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting;
        KeyTable<std::uint32_t> reached_by;
        const auto name_of = [](std::uint32_t place) { return Hash().add(place).value(); };
        for (std::size_t back = 0; back <= at || !waiting.empty();) {
            if (back <= at && (waiting.empty() || std::get<0>(waiting.top()) >= back)) {
                waiting.emplace(back, passages_[way_[at - back]].from, Graph::none);
                ++back;
            }
            const auto [cost, place, by] = waiting.top();
            waiting.pop();
            if (!reached_by.insert(name_of(place), by).second) continue;
            if (all_[place].position > at + 1) {
                std::vector<std::uint32_t> detour;
                for (std::uint32_t index = by; index != Graph::none;
                     index = *reached_by.find(name_of(passages_[index].from)))
                    detour.push_back(index);
                std::ranges::reverse(detour);
                return detour;
            }
            for (const std::uint32_t index : all_[place].passages) {
                const Passage& passage = passages_[index];
                const bool is_behind = all_[passage.to].position > 0 && all_[passage.to].position <= at + 1;
                const bool is_by_wall = graph_.nodes()[graph_.edges()[passage.edge].from].hold == Hold::wall;
                // Taking to the walls is not counted as easier than a plain jump that is not tight.
                if (is_by_wall && ticks >= tight_window &&
                    passages_[way_[at]].window.press != JumpWindow::Press::wall_jump)
                    continue;
                const bool may_widen = passage.known != Known::exactly || (is_thorough && !passage.was_retried);
                if (!is_behind && (passage.window.ticks > ticks || (may_widen && ticks < widest_window)))
                    waiting.emplace(cost + (passage.window.ticks > ticks ? 1 : is_by_wall ? 6 : 3), passage.to, index);
            }
        }
        return std::nullopt;
    }

    Context& context_;
    Graph& graph_;
    Places places_;
    std::uint64_t share_ = 0; ///< Of the steps for careful work: the fewer flights the way has, the more each gets.
    std::uint64_t spent_on_detours_ = 0;
    std::vector<Place> all_{1};
    KeyTable<std::uint32_t> by_name_;
    std::vector<std::uint32_t> node_places_;
    std::deque<Passage> passages_;
    KeyTable<std::uint32_t> known_passages_;
    std::vector<std::uint32_t> edge_passages_; ///< For each edge that has been taken in.
    std::vector<std::uint32_t> way_;
};

} // namespace

std::vector<JumpWindow> find_windows(Context& context, Graph& graph, std::uint32_t last_edge) {
    return EasiestWay(context, graph).find(last_edge);
}

} // namespace ledge::solver
