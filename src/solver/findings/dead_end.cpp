#include "src/solver/findings/dead_end.hpp"

#include "src/solver/burial.hpp"
#include "src/solver/findings/misses.hpp"
#include "src/solver/shapes.hpp"

#include <limits>

namespace ledge::solver {
namespace {

constexpr double far_off = std::numeric_limits<double>::infinity();
/// A hero who only touches the end of a landing, as against a block that stands on it, has not got there.
constexpr double landing_inset = 1e-3;

constexpr DistanceField::Habits like_a_bird{.shuns_the_air = false, .shuns_doors = true, .shuns_walls = false};

/// Stand in an area.
class AreaObjective : public Objective {
public:
    AreaObjective(Context& context, const Rect& area, DistanceField& field)
        : context_(context), area_(area), field_(field) {}

    Progress observe(const RunEvents& events, std::uint32_t& /*memory*/) override {
        const Character& hero = context_.simulator.hero();
        if (events.respawned()) return Progress::lost;
        return hero.grounded() && area_.contains(hero.position) ? Progress::reached : Progress::going;
    }
    double distance(std::uint32_t /*memory*/, double shift) override { return context_.guide.distance(field_, shift); }

private:
    Context& context_;
    Rect area_;
    DistanceField& field_;
};

class DeadEndFinder {
public:
    DeadEndFinder(Context& context, const Places& places, Bounds& bounds, const Search& search)
        : context_(context), course_(context.course), places_(places), bounds_(bounds), search_(search),
          body_{course_.tuning().width, course_.tuning().height},
          to_goal_(std::make_unique<DistanceField>(context.guide.map, course_.level().goals, like_a_bird)) {}

    DeadEnd find() {
        const State state = furthest_state();
        end_.place = end_.miss = state.hero.position;
        const double whole = length(course_.level().goals.front().center() - course_.level().start);
        const double from_start = distance_from(course_.level().start);
        const double left = distance_from(end_.place);
        end_.is_sealed = !to_goal_->is_connected();
        context_.simulator.load(state);
        const auto [door, closed_doors] = context_.guide.closed_doors(*to_goal_);
        end_.share = std::clamp(end_.is_sealed ? (from_start - left) / std::max(whole, 1.0)
                                               : 1 - left / std::max(from_start, 1.0),
                                0.0, 1.0);

        const auto is_buried_goal = [&](const Rect& goal) { return is_buried(course_, goal); };
        if (std::ranges::all_of(course_.level().goals, is_buried_goal)) end_.obstacle = Obstacle::buried_goal;
        else if (closed_doors > 0 && is_at(course_.things()[door].box)) blame_door(door, state);
        else blame_jump(left);
        return end_;
    }

private:
    double distance_from(Vec2 feet) { return to_goal_->distance(feet - Vec2{0, body_.y / 2}); }
    bool is_at(const Rect& box) const { return length(box.nearest(end_.place) - end_.place) < 3 * body_.y + body_.x; }

    /// Of equally close ones, the one that has the most keys.
    State closest_of(const Search& search, DistanceField& field) const {
        State closest = context_.simulator.start();
        std::pair<double, std::ptrdiff_t> best{far_off, 0};
        search.each_foothold([&](const State& state) {
            const std::pair rank{
                std::floor(field.distance(state.hero.position - Vec2{0, body_.y / 2}) / (thresholds.grain / 2)),
                -std::ssize(context_.simulator.setting(state).changes.progress.slots())};
            if (rank < best) std::tie(best, closest) = std::pair{rank, state};
        });
        return closest;
    }

    /// A bound may have ruled the goal out long before the search got as far as it could. The search is then taken up
    /// again, towards the best ground that the bound holds.
    State furthest_state() {
        const State closest = closest_of(search_, *to_goal_);
        const Bound* bound = bounds_.tightest();
        if (bound == nullptr || bound->holds_goal()) return closest;
        std::pair<double, std::uint32_t> best{distance_from(closest.hero.position) - screen_size.x / 8, Places::none};
        for (std::uint32_t index = 0; index < places_.all().size(); ++index)
            if (places_[index].is_calm() && bound->holds(places_[index].feet))
                best = std::min(
                    best, {distance_from(places_.spot_of(index, course_.level().goals.front().center().x)), index});
        if (best.second == Places::none) return closest;

        const Vec2 spot = places_.spot_of(best.second, course_.level().goals.front().center().x);
        const Rect target = Rect::around(spot - Vec2{0, body_.y / 2}, body_ * 2);
        DistanceField to_target(context_.guide.map, std::span(&target, 1));
        AreaObjective objective(context_, target, to_target);
        Search search(context_, objective);
        search.begin_at(closest);
        search.begin_at(context_.simulator.start());
        if (search.run_while_gaining(thresholds.patience_for_the_goal[1])) return search.end();
        // Something stops the hero before that, and it is in the way to that ground.
        if (!to_goal_->is_connected())
            to_goal_ = std::make_unique<DistanceField>(context_.guide.map, std::span(&target, 1), like_a_bird);
        return closest_of(search, *to_goal_);
    }

    /// Takes over the least change that would get the hero to one of the landings.
    bool measure(std::span<const Rect> landings) {
        const Bound* bound = bounds_.of_all_runs(Precision::coarse);
        if (bounds_.steps_of(Precision::coarse) < thresholds.steps_to_measure_a_miss / 8)
            bounds_.of_all_runs(Precision::fine);
        if (bound != nullptr) bound = bounds_.tightest();
        const auto miss = bound != nullptr ? nearest_miss(course_, *bound, landings) : std::nullopt;
        if (miss)
            std::tie(end_.obstacle, end_.miss, end_.short_by) = std::tuple{miss->obstacle, miss->place, miss->short_by};
        return miss.has_value();
    }

    void blame_door(std::uint32_t door, const State& state) {
        const auto& things = course_.things();
        end_.door = door;
        end_.short_by = std::min(things[door].box.width, things[door].box.height);
        const auto is_opener = [&](const PlacedThing& thing) {
            return thing.slot == things[door].slot && thing.kind->influence == Influence::opens;
        };
        const auto opener = std::ranges::min_element(things, {}, [&](const PlacedThing& thing) {
            return is_opener(thing) ? length(thing.box.center() - state.hero.position) : far_off;
        });
        if (is_opener(*opener)) {
            end_.opener = static_cast<std::uint32_t>(opener - things.begin());
            DistanceField to_opener(context_.guide.map, std::span(&opener->box, 1));
            to_opener.distance(state.hero.position - Vec2{0, body_.y / 2});
            const auto [first, count] = context_.guide.closed_doors(to_opener);
            end_.opener_is_behind = count > 0 && things[first].slot == opener->slot;
            if (!end_.opener_is_behind) measure(std::array{feet_meeting(opener->box, body_)});
            const Bound* bound = bounds_.tightest();
            end_.opener_is_touched = bound == nullptr || bound->may_take(opener->box);
        }
        end_.obstacle = Obstacle::door;
    }

    void blame_jump(double left) {
        end_.obstacle = Obstacle::wall;
        const Rect near = Rect::around(end_.place, screen_size * 4);
        std::vector<Rect> landings;
        for (const Rect& goal : course_.level().goals)
            if (goal.touches(near)) landings.push_back(feet_meeting(goal, body_).grown(-landing_inset));
        places_.each_in(near, [&](std::uint32_t index) {
            const Place& place = places_[index];
            const bool is_nearer = std::min(distance_from(places_.spot_of(index, -far_off)),
                                            distance_from(places_.spot_of(index, far_off))) < left - thresholds.grain;
            if (place.kind != Place::Kind::spawn && place.kind != Place::Kind::arrival && is_nearer)
                landings.push_back(place.feet.grown(-std::min(landing_inset, place.feet.width / 2), 0));
        });
        std::ranges::sort(landings, {}, [&](const Rect& r) {
            return std::array{length(r.nearest(end_.place) - end_.place), r.left, r.top, r.width};
        });
        if (landings.empty()) landings.push_back(course_.level().goals.front());

        const Bound* flying = bounds_.of_all_runs(Precision::flying);
        const bool has_opening =
            flying == nullptr || std::ranges::any_of(landings, [&](const Rect& r) { return flying->holds(r); });
        if (has_opening && !end_.is_sealed && measure(landings)) return;

        // Either nothing fits through, or the bound allows a jump that was not found.
        const Vec2 way = landings.front().nearest(end_.place) - end_.place;
        const Rect ahead = Rect::standing_on(end_.place, body_).united(Rect::standing_on(end_.place + way, body_));
        bool has_hazard = course_.world().overlaps(ahead, Surface::hazard);
        bool has_crusher = false;
        course_.visit_things(ahead, [&](std::uint32_t thing) {
            has_hazard = has_hazard || (has_opening && course_.things()[thing].kind->influence == Influence::hurts);
        });
        course_.world().visit(
            ahead, [](std::uint32_t) {},
            [&](std::uint32_t lift) { has_crusher = has_crusher || !course_.world().lifts()[lift].one_way; });
        const bool is_walled = end_.is_sealed || (!has_opening && !has_hazard);
        end_.is_sealed = end_.is_sealed || !has_opening;
        end_.short_by = end_.is_sealed ? length(way) : 0;
        end_.obstacle = is_walled                  ? Obstacle::wall
                        : has_hazard               ? Obstacle::hazard
                        : has_crusher              ? Obstacle::crusher
                        : std::abs(way.x) > -way.y ? Obstacle::gap
                                                   : Obstacle::height;
    }

    Context& context_;
    const Course& course_;
    const Places& places_;
    Bounds& bounds_;
    const Search& search_;
    Vec2 body_;
    std::unique_ptr<DistanceField> to_goal_;
    DeadEnd end_;
};

} // namespace

DeadEnd find_dead_end(Context& context, const Places& places, Bounds& bounds, const Search& search) {
    return DeadEndFinder(context, places, bounds, search).find();
}

} // namespace ledge::solver
