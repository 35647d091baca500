#include "src/solver/dead_end.hpp"

#include "src/solver/burial.hpp"

#include <limits>

namespace ledge::solver {
namespace {

constexpr double far_off = std::numeric_limits<double>::infinity();

Vec2 gap_between(const Rect& a, const Rect& b) {
    return {std::max({a.left - b.right(), b.left - a.right(), 0.0}),
            std::max({a.top - b.bottom(), b.top - a.bottom(), 0.0})};
}

class DeadEndFinder {
public:
    DeadEndFinder(Context& context, Survey& survey)
        : context_(context), course_(context.course), graph_(survey.graph()) {}

    DeadEnd find() {
        const std::uint32_t closest = closest_hold();
        const State state = graph_.state_of(closest);
        end_.place = end_.miss = state.hero.position;
        const double whole = length(course_.level().goals.front().center() - course_.level().start);
        const double from_start = context_.to_goal.distance(middle_at(course_.level().start));
        const double left = context_.to_goal.distance(middle_at(end_.place));
        end_.is_sealed = !context_.to_goal.is_connected();
        const auto [door, closed_doors] = context_.guide.closed_doors(context_.to_goal, state);
        end_.share = std::clamp(end_.is_sealed ? (from_start - left) / std::max(whole, 1.0)
                                               : 1 - left / std::max(from_start, 1.0),
                                0.0, 1.0);

        const bool is_at_door =
            closed_doors > 0 && length(gap_between(course_.things()[door].box, state.hero.box(course_.tuning()))) < 96;
        if (is_at_door) blame_door(door, state);
        else blame_jump(left);
        if (std::ranges::all_of(course_.level().goals, [&](const Rect& goal) { return is_buried(course_, goal); }))
            end_.obstacle = Obstacle::buried_goal;
        return end_;
    }

private:
    Vec2 middle_at(Vec2 feet) const { return feet - Vec2{0, course_.tuning().height / 2}; }

    /// Of equally close ones, the one that has the most keys.
    std::uint32_t closest_hold() const {
        std::tuple<double, std::ptrdiff_t, std::uint32_t> best{far_off, 0, 0};
        for (std::uint32_t node = 0; node < graph_.nodes().size(); ++node) {
            const Hold hold = graph_.nodes()[node].hold;
            if (hold != Hold::ground && hold != Hold::ladder && hold != Hold::water && node != 0) continue;
            const State& state = graph_.state_of(node);
            const double left = context_.to_goal.distance(middle_at(state.hero.position));
            best = std::min(best, {std::floor(left / 8),
                                   -std::ssize(context_.simulator.setting(state).changes.progress.slots()), node});
        }
        return std::get<std::uint32_t>(best);
    }

    /// Plays the manoeuvres that begin near `place` again, calling `visit(hero, events)` on each tick.
    template <typename Visit> void replay_near(Vec2 place, Visit visit) {
        const Rect area = Rect::around(place, {screen_size.x, screen_size.x});
        graph_.explore(Graph::Pass::second, context_.simulator.steps() + 1'000'000, area);
        const std::uint64_t last_step = context_.simulator.steps() + 3'000'000;
        for (const Graph::Edge& edge : graph_.edges()) {
            auto [state, inputs] = graph_.play_of(edge);
            if (!area.contains(state.hero.position) || context_.simulator.has_passed(last_step)) continue;
            for (const Input input : inputs) {
                const RunEvents events = context_.simulator.step(state, input);
                visit(Rect::standing_on(events.place, state.hero.box(course_.tuning()).size()), events);
            }
        }
    }

    void blame_door(std::uint32_t door, const State& state) {
        end_.obstacle = Obstacle::door;
        end_.door = door;
        end_.short_by = std::min(course_.things()[door].box.width, course_.things()[door].box.height);
        const auto is_opener = [&](const PlacedThing& thing) {
            return thing.slot == course_.things()[door].slot && thing.kind->influence == Influence::opens;
        };
        const auto opener = std::ranges::min_element(course_.things(), {}, [&](const PlacedThing& thing) {
            return is_opener(thing) ? length(thing.box.center() - state.hero.position) : far_off;
        });
        if (!is_opener(*opener)) return;
        end_.opener = static_cast<std::uint32_t>(opener - course_.things().begin());
        DistanceField to_opener(context_.guide.map, std::span(&opener->box, 1));
        to_opener.distance(middle_at(state.hero.position));
        const auto [first, count] = context_.guide.closed_doors(to_opener, state);
        end_.opener_is_behind = count > 0 && course_.things()[first].slot == opener->slot;
        if (end_.opener_is_behind) return;

        double nearest = far_off;
        replay_near(opener->box.center(), [&](const Rect& body, const RunEvents&) {
            if (const double gap = length(gap_between(body, opener->box)); gap < nearest) {
                nearest = gap;
                if (gap > 0) std::tie(end_.miss, end_.short_by) = std::pair{body.foot(), gap};
            }
        });
        end_.opener_is_touched = nearest == 0;
    }

    /// What the hero has not got to, and would be nearer the goal on: the goal, and the tops of ground.
    std::vector<Rect> landings_ahead(double left) const {
        std::vector<Rect> landings = course_.level().goals;
        const double height = course_.tuning().height;
        const auto consider = [&](std::uint32_t index) {
            const Collider& c = course_.world().colliders()[index];
            if (!is_ground(c.surface)) return;
            const double from = std::max(c.box.left, end_.place.x - 2 * screen_size.x);
            const double to = std::min(c.box.right(), end_.place.x + 2 * screen_size.x);
            for (int part = 0; from + 8 * part < to; ++part) {
                const double x = from + 8 * part;
                const Vec2 feet{x + 4, c.top_at(x + 4)};
                const Rect body = Rect::standing_on(feet - Vec2{0, 5}, {8, height - 6});
                if (feet.y < course_.level().bounds.top || course_.world().overlaps(body) ||
                    course_.world().overlaps(body.moved({0, 5}), Surface::hazard))
                    continue;
                if (has_stood_near(feet)) continue;
                if (context_.to_goal.distance(middle_at(feet)) < left)
                    landings.push_back({x, feet.y - height, std::min(8.0, to - x), 0});
            }
        };
        course_.world().visit(Rect::around(end_.place, screen_size * 4), consider, [](std::uint32_t) {});
        return landings;
    }

    bool has_stood_near(Vec2 feet) const {
        return std::ranges::any_of(
            stood_at_, [&](Vec2 place) { return std::abs(place.y - feet.y) < 16 && std::abs(place.x - feet.x) < 32; });
    }

    // A landing is given as the line that the top of a standing body would be on, so the gap to it is what the feet
    // lack.
    void blame_jump(double left) {
        for (std::uint32_t node = 0; node < graph_.nodes().size(); ++node)
            if (const Vec2 place = graph_.state_of(node).hero.position;
                graph_.nodes()[node].hold == Hold::ground && length(place - end_.place) < 3 * screen_size.x)
                stood_at_.push_back(place);
        std::vector<Rect> landings = landings_ahead(left);
        const auto distance_of = [&](const Rect& landing) { return length(landing.nearest(end_.place) - end_.place); };
        std::ranges::sort(landings, {}, [&](const Rect& landing) {
            return std::array{distance_of(landing), landing.left, landing.top, landing.width};
        });
        landings.resize(std::min<std::size_t>(landings.size(), 24));

        Vec2 nearest{far_off, far_off};
        std::array<double, 2> hurt_at{far_off, far_off}; // By a hazard, and by a lift.
        replay_near(end_.place, [&](const Rect& body, const RunEvents& events) {
            for (const Rect& landing : landings) {
                Vec2 gap = gap_between(body, landing);
                if (landing.height == 0) gap.y = std::max(body.top - landing.top, 0.0);
                // Falling short is measured at the landing's height, as a designer would move it.
                const auto cost = [](Vec2 lack) { return lack.x + lack.y + 4 * std::min(lack.x, lack.y); };
                if (events.fate == Fate::hurt || events.fate == Fate::crushed) {
                    double& least = hurt_at[events.fate == Fate::hurt ? 0 : 1];
                    least = std::min(least, length(gap));
                }
                if (cost(gap) >= cost(nearest) || gap == Vec2{}) continue;
                nearest = gap;
                end_.miss = body.foot();
            }
        });
        if (std::isinf(nearest.x)) nearest = gap_between(Rect::around(end_.place, {}), course_.level().goals.front());
        end_.short_by = length(nearest);
        const Rect body = Rect::standing_on(end_.miss, {course_.tuning().width, course_.tuning().height});
        const bool is_at_wall = course_.world().overlaps(body.grown(2, -2));
        end_.obstacle = hurt_at[0] <= end_.short_by + 24   ? Obstacle::hazard
                        : hurt_at[1] <= end_.short_by + 24 ? Obstacle::crusher
                        : is_at_wall || end_.is_sealed     ? Obstacle::wall
                        : nearest.x > nearest.y            ? Obstacle::gap
                                                           : Obstacle::height;
        end_.is_sealed = end_.is_sealed || (end_.obstacle == Obstacle::wall && nearest.x > nearest.y);
    }

    Context& context_;
    const Course& course_;
    Graph& graph_;
    DeadEnd end_;
    std::vector<Vec2> stood_at_;
};

} // namespace

DeadEnd find_dead_end(Context& context, Survey& survey) { return DeadEndFinder(context, survey).find(); }

} // namespace ledge::solver
