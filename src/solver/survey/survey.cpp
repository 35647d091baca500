// A place is settled by playing from it, at rest, to the goal or to a place that is settled already. By induction,
// every settled place leads to the goal. The hero is simply put there: if a place leads on, it does not matter whether
// a player can reach it. Only where no way on is found do the bounds and a walk from the start have to say more.
#include "src/solver/survey/survey.hpp"

#include "src/solver/shapes.hpp"
#include "src/solver/survey/exclusions.hpp"
#include "src/solver/survey/way_on.hpp"

#include <map>

namespace ledge::solver {
namespace {

using Outlook = Survey::Outlook;

constexpr std::size_t rounds = thresholds.steps_for_a_place.size();

class Surveyor {
public:
    Surveyor(Context& context, const Places& places, Bounds& bounds, const Route& route)
        : context_(context), course_(context.course), simulator_(context.simulator), places_(places), bounds_(bounds),
          route_(route), exclusions_(context, places, bounds), tasks_(places.all().size()) {
        survey_.outlooks.resize(tasks_.size());
        for (const PlacedThing& thing : course_.things()) is_markable_.push_back(can_be_marked(simulator_, thing));
    }

    Survey run() {
        if (!bounds_.exist()) return std::move(survey_);
        leave_out_what_is_walled_off();
        settle_the_route();
        for (std::size_t round = 0; round < rounds; ++round) settle_all(round);
        name_doubts();
        return std::move(survey_);
    }

private:
    /// What is left to do for one place.
    struct Task {
        std::vector<Case> cases{};
        std::size_t cases_tried = 0;
        bool may_need_a_fall = false;
        bool was_searched = false;
        /// The open place whose search got here and no further. This one is no better off, and waits for it.
        std::uint32_t leader = Places::none;
        std::size_t leader_round = 0;
        std::shared_ptr<const Bound> dead_end{}; ///< Of the last case, if that is known to have no way on.
        Marks shunned{};                         ///< Marks that would give that case a way on.
        std::optional<Walk> walk{};
    };

    // The passes

    void leave_out_what_is_walled_off() {
        const Bound* flying = bounds_.of_all_runs(Precision::flying);
        const OwnRules* rules = simulator_.rules();
        for (std::uint32_t index = 0; index < tasks_.size(); ++index) {
            const Place& place = places_[index];
            if (place.ground.is_fleeting || (flying != nullptr && !exclusions_.holds(*flying, place))) {
                survey_.outlooks[index] = Outlook::out_of_reach;
                continue;
            }
            const bool is_reset = place.kind == Place::Kind::spawn && simulator_.rule_limits().is_reset_by_a_fall;
            Case first;
            for (const std::uint32_t thing : place.ground.doorways)
                if (!can_close_again(course_, course_.things()[thing])) first.marked.add(course_.things()[thing].slot);
            for (const std::string& own : rules != nullptr ? rules->states() : std::vector<std::string>(1))
                if (!is_reset || own == simulator_.setting(simulator_.start()).own)
                    tasks_[index].cases.emplace_back(first).own = own;
        }
    }

    /// From the goal backwards, so that each search has only one jump to make. A way may end in a fall only past a flag
    /// that is settled: other falls lead on only because the spawns do, and those lead on by this ground.
    void settle_the_route() {
        std::vector<std::uint32_t> passed;
        passed.reserve(route_.stops.size());
        std::int32_t flag = Run::no_flag;
        for (const Route::Stop& stop : route_.stops) {
            if (std::exchange(flag, stop.state.flag) != stop.state.flag) passed.push_back(places_.spawn_of(flag));
            passed.push_back(stop.place);
        }
        settle_backwards(passed, course_.level().goals.front().center(), false);
    }

    /// Those next to settled ground go first, so that each search has only one jump to make.
    void settle_all(std::size_t round) {
        for (const bool is_spawn : {true, false}) {
            std::vector<std::pair<double, std::uint32_t>> order;
            for (std::uint32_t index = 0; index < tasks_.size(); ++index)
                if (is_open(index) && (places_[index].kind == Place::Kind::spawn) == is_spawn)
                    order.emplace_back(0, index);
            if (order.empty()) continue;
            DistanceField to_settled(context_.guide.map, settled_ground(!is_spawn));
            for (auto& [distance, index] : order)
                distance = to_settled.distance(middle_at(downhill_end(index, to_settled)));
            std::ranges::sort(order);
            for (const auto& [distance, index] : order) examine(index, round, !is_spawn, to_settled);
        }
        if (round == 0) survey_.is_complete = !context_.budget.is_used_up();
    }

    void name_doubts() {
        for (std::uint32_t index = 0; index < tasks_.size(); ++index) {
            Task& task = tasks_[index];
            if (!is_open(index) || !task.was_searched || (task.leader != Places::none && is_open(task.leader)))
                continue;
            const Doubt doubt = simulator_.is_out_of_memory()                 ? Doubt::memory
                                : task.cases_tried > thresholds.most_cases    ? Doubt::far_away
                                : context_.budget.is_used_up()                ? Doubt::budget
                                : task.dead_end                               ? Doubt::way_in
                                : has_timing(course_, places_.spot_of(index)) ? Doubt::rhythms
                                                                              : Doubt::too_close;
            survey_.pockets.push_back({index, std::move(task.walk), task.dead_end, doubt});
        }
    }

    // One place

    bool is_open(std::uint32_t index) const { return survey_.outlooks[index] == Outlook::open; }

    State staged(std::uint32_t index, const Case& it) {
        return stage(simulator_, places_[index], places_.stay_of(index, places_[index].feet.center().x), it);
    }

    /// Each round searches longer, and has a tighter bound.
    void examine(std::uint32_t index, std::size_t round, bool falls_lead_on, DistanceField& guide,
                 bool is_on_a_way = false) {
        Task& task = tasks_[index];
        const bool is_waiting = task.leader != Places::none && task.leader_round == round && round > 0 &&
                                !is_on_a_way && is_open(task.leader);
        if (!is_open(index) || is_waiting) return;
        // Once one place has needed to know which keys lie behind it, that costs nothing for the others.
        if (!task.cases.empty() && !task.was_searched && exclusions_.has_been_asked()) add_what_it_takes(index, 0);
        while (!task.cases.empty()) {
            if (context_.budget.is_used_up() || task.cases_tried > thresholds.most_cases) return;
            // Only the longest search is dearer than a bound.
            const bool bounds_first = round + 1 == rounds && task.was_searched;
            if (bounds_first && rule_out(index, round)) continue;
            if (!task.dead_end && (ride_on(index, falls_lead_on) || find_way_on(index, round, falls_lead_on, guide)))
                continue;
            if (round > 0 && follow_the_route(index)) continue;
            if (round == 0 && add_what_it_takes(index, 0)) continue;
            if (round > 0 && !bounds_first && rule_out(index, round)) continue;
            if (task.dead_end || round + 1 == rounds) walk_in(index, round);
            return;
        }
        close(index);
    }

    void close(std::uint32_t index) {
        const Task& task = tasks_[index];
        survey_.outlooks[index] = task.cases_tried == 0  ? Outlook::out_of_reach
                                  : task.may_need_a_fall ? Outlook::leads_to_spawn
                                                         : Outlook::leads_on;
    }

    /// A hero on a lift may simply stay on it, until a moment of its way that is settled.
    bool ride_on(std::uint32_t index, bool falls_lead_on) {
        const Place& place = places_[index];
        if (place.kind != Place::Kind::lift) return false;
        const std::uint32_t period = course_.world().lifts()[static_cast<std::size_t>(place.index)].period_ticks();
        const Rect path = course_.world().lifts()[static_cast<std::size_t>(place.index)].path();
        std::pair next{period, index};
        places_.each_in(path, [&](std::uint32_t other) {
            if (places_[other].kind == place.kind && places_[other].index == place.index &&
                places_[other].tick != place.tick && is_settled(survey_.outlooks[other], falls_lead_on))
                next = std::min(next, {(places_[other].tick + period - place.tick) % period, other});
        });
        const auto [ticks, settled] = next;
        if (ticks == period) return false;
        Task& task = tasks_[index];
        const State from = staged(index, task.cases.back());
        simulator_.load(from);
        for (std::uint32_t tick = 0; tick < ticks; ++tick)
            if (const RunEvents events = simulator_.step({});
                simulator_.hero().lift != place.index || events.hero.wall != 0)
                return false;
        if (!columns_of(places_[settled].feet).contains(simulator_.hero().position.x)) return false;
        task.may_need_a_fall = true;
        split_case(index, from, Inputs(ticks));
        return true;
    }

    /// The route is a way on from the start, even if it was found by luck that a second search does not have.
    bool follow_the_route(std::uint32_t index) {
        const Route::Stop& start = route_.stops.front();
        const Case& it = tasks_[index].cases.back();
        if (index != start.place || !places_[index].is_calm() || route_.has_fall || !it.marked.slots().empty() ||
            it.own != simulator_.setting(start.state).own)
            return false;
        split_case(index, start.state, route_.inputs);
        return true;
    }

    /// Plays a way on for the place's last case. The cases in which that way would not work take its place.
    bool find_way_on(std::uint32_t index, std::size_t round, bool falls_lead_on, DistanceField& guide) {
        Task& task = tasks_[index];
        const Place& place = places_[index];
        const State from =
            stage(simulator_, place, places_.stay_of(index, downhill_end(index, guide).x), task.cases.back());
        task.was_searched = true;

        // The nearest settled ground may lie above a drop, so later rounds also head for the goal.
        std::vector<Plan> plans{{&guide}};
        for (const Plan& plan : round > 0 ? context_.plans_for_the_goal() : std::vector<Plan>{})
            if (!plan.move) plans.push_back(plan);
            else if (!task.cases.back().marked.has(*plan.move)) plans.push_back({&guide, plan.move});
        for (const Plan& plan : plans) {
            WayOnObjective objective(context_, places_, survey_, plan, falls_lead_on);
            objective.allows_falls = place.kind == Place::Kind::spawn;
            Search search(context_, objective, static_cast<std::uint32_t>(round));
            search.begin_at(from);
            const bool is_found = search.run_while_gaining(thresholds.steps_for_a_place[round] / (round == 0 ? 1 : 2));
            if (!is_found) {
                lead_places_of(search, index, round);
                continue;
            }
            const Inputs way = search.way();
            const Vec2 end = search.end().hero.position;
            task.may_need_a_fall = task.may_need_a_fall || falls_lead_on;
            split_case(index, from, way);
            // The ground on a long way is settled next, while each piece of it is one jump from the next.
            if (task.cases.empty() && way.size() > thresholds.ticks_of_a_long_way) {
                close(index);
                settle_backwards(places_passed(from, way), end, falls_lead_on);
            }
            return true;
        }
        return false;
    }

    /// The last case is done, but for the states in which a thing that the way relies on is gone.
    void split_case(std::uint32_t index, const State& from, const Inputs& way) {
        Task& task = tasks_[index];
        Case done = std::move(task.cases.back());
        next_case(task);
        ++task.cases_tried;
        if (std::ranges::count(is_markable_, true) == 0) return;
        const Bound* bound = bounds_.tightest();
        for (const std::uint32_t thing : things_relied_on(simulator_, from, way)) {
            const PlacedThing& it = course_.things()[thing];
            const bool is_back_after_a_fall =
                it.kind->influence == Influence::hurts && places_[index].kind == Place::Kind::spawn;
            if (!is_markable_[thing] || is_back_after_a_fall || (bound != nullptr && !bound->may_remove(thing)) ||
                done.unmarked.has(it.slot))
                continue;
            task.cases.emplace_back(done).marked.add(it.slot);
            done.unmarked.add(it.slot);
        }
    }

    static void next_case(Task& task) {
        task.cases.pop_back();
        task.was_searched = false;
        task.dead_end.reset();
        task.shunned.clear();
        task.walk.reset();
    }

    std::vector<std::uint32_t> places_passed(const State& from, const Inputs& way) {
        std::vector<std::uint32_t> passed;
        simulator_.load(from);
        for (const Input input : way) {
            simulator_.step(input);
            const std::uint32_t place = places_.under(simulator_.hero());
            if (place != Places::none && (passed.empty() || passed.back() != place)) passed.push_back(place);
        }
        return passed;
    }

    /// Each place has its turn at its first visit, when the hero had the fewest keys.
    void settle_backwards(const std::vector<std::uint32_t>& passed, Vec2 end, bool falls_lead_on) {
        std::map<std::uint32_t, std::size_t> first_visits;
        for (std::size_t at = 0; at < passed.size(); ++at) first_visits.emplace(passed[at], at);
        for (std::size_t at = passed.size(); at-- > 0;) {
            const std::uint32_t index = passed[at];
            if (index == Places::none) continue;
            const bool is_spawn = places_[index].kind == Place::Kind::spawn;
            if (!is_spawn && !places_[index].is_calm() && !(falls_lead_on && places_[index].ground.is_firm)) continue;
            // If a hard jump were left for later, all the ground before it would have to wait too.
            DistanceField to_next(context_.guide.map, middle_at(end));
            for (std::size_t round = 0; round + 1 < rounds && first_visits[index] == at; ++round) {
                examine(index, round, falls_lead_on, to_next, true);
                if (!is_open(index)) break;
                if (round > 0 && !is_spawn && !falls_lead_on && seems_to_need_a_fall(index, to_next)) break;
            }
            if (is_settled(survey_.outlooks[index], falls_lead_on))
                end = places_.spot_of(
                    index, at > 0 && passed[at - 1] != Places::none ? places_.spot_of(passed[at - 1]).x : end.x);
        }
    }

    /// Whoever has passed a key by, or has beaten an enemy that the way bounces on, often has no other way on.
    bool seems_to_need_a_fall(std::uint32_t index, DistanceField& guide) {
        const Task& task = tasks_[index];
        simulator_.load(staged(index, task.cases.back()));
        return task.cases_tried > 0 || context_.guide.distance(guide) >= thresholds.door_cost;
    }

    Vec2 middle_at(Vec2 feet) const { return feet - Vec2{0, course_.tuning().height / 2}; }

    std::vector<Rect> settled_ground(bool falls_lead_on) const {
        std::vector<Rect> boxes = course_.level().goals;
        for (std::uint32_t index = 0; index < tasks_.size(); ++index)
            if (is_settled(survey_.outlooks[index], falls_lead_on) && places_[index].is_calm() &&
                places_[index].slope == nullptr)
                boxes.push_back(places_[index].feet.moved(middle_at({})));
        return boxes;
    }

    /// The part of the place that the guide takes to be nearest.
    Vec2 downhill_end(std::uint32_t index, DistanceField& guide) const {
        const Rect& feet = places_[index].feet;
        constexpr double most_parts = 16;
        const int parts = static_cast<int>(std::min(feet.width / thresholds.patch_width, most_parts)) + 1;
        std::pair<double, double> best{coordinate_limit * coordinate_limit, feet.left};
        for (int part = 0; part <= parts; ++part) {
            const Vec2 spot = places_.spot_of(index, feet.left + feet.width * part / parts);
            best = std::min(best, {guide.distance(middle_at(spot)), spot.x});
        }
        return places_.spot_of(index, best.second);
    }

    void lead_places_of(const Search& search, std::uint32_t leader, std::size_t round) {
        tasks_[leader].leader = Places::none;
        search.each_foothold([&](const State& state) {
            const std::uint32_t index = places_.under(state.hero);
            if (index != Places::none) follow(index, leader, round);
        });
    }

    void follow(std::uint32_t follower, std::uint32_t leader, std::size_t round) {
        Task& task = tasks_[follower];
        if (follower == leader || !is_open(follower) ||
            (task.was_searched && task.leader == Places::none && follower < leader && round == 0))
            return;
        task.leader = leader;
        task.leader_round = round;
    }

    // What the bounds say

    /// Returns whether the place's last case has changed or gone. Otherwise it may have been found to be a dead end.
    bool rule_out(std::uint32_t index, std::size_t round) {
        Task& task = tasks_[index];
        const Place& place = places_[index];
        if (const Bound* all = exclusions_.bound_of_all_runs(round); all != nullptr) {
            if (!exclusions_.holds(*all, place)) {
                task.cases.clear();
                task.cases_tried = 0;
                return true;
            }
            for (std::uint32_t thing = 0; thing < is_markable_.size(); ++thing) {
                const PlacedThing& it = course_.things()[thing];
                if (it.kind->collider == nullptr && it.kind->influence != Influence::hurts) continue;
                if (!task.cases.back().marked.has(it.slot) || all->may_remove(thing)) continue;
                next_case(task);
                return true;
            }
        }
        if (add_what_it_takes(index, round)) return true;
        if (!task.dead_end) task.dead_end = exclusions_.find_dead_end(staged(index, task.cases.back()), place, round);
        return false;
    }

    /// Marks the keys, moves and blocks without which the hero cannot get there. Returns whether the case has changed.
    bool add_what_it_takes(std::uint32_t index, std::size_t round) {
        Task& task = tasks_[index];
        Case& it = task.cases.back();
        bool has_changed = false;
        for (const std::uint32_t slot : exclusions_.lasting_slots().slots()) {
            if (it.marked.has(slot) || !exclusions_.is_needed_for(index, slot, round)) continue;
            if (it.unmarked.has(slot)) {
                next_case(task);
                return true;
            }
            has_changed = it.marked.add(slot);
        }
        if (has_changed) task.dead_end.reset();
        return has_changed;
    }

    // Traps

    /// A trap needs a played walk into it, and a bound from the end of that walk with no way on.
    void walk_in(std::uint32_t index, std::size_t round) {
        Task& task = tasks_[index];
        WalkWish wish{{index}, task.cases.back().marked};
        for (std::uint32_t other = 0; task.dead_end && other < tasks_.size(); ++other) {
            if (other == index || !is_open(other) || places_[other].kind == Place::Kind::spawn ||
                !exclusions_.holds(*task.dead_end, places_[other]))
                continue;
            follow(other, index, round);
            if (places_[index].kind != Place::Kind::spawn) wish.places.push_back(other);
        }
        tasks_[index].leader = Places::none;
        std::ranges::sort(wish.places);
        for (bool has_learnt = true; has_learnt;) {
            wish.shunned = task.shunned;
            auto walk = find_walk(context_, places_, route_, wish, 2 * thresholds.steps_for_a_place[round]);
            if (!walk) return;
            if (auto dead_end = exclusions_.find_dead_end(walk->end, places_[walk->place], round)) {
                add_trap(index, std::move(*walk), std::move(dead_end));
                return;
            }
            has_learnt = task.dead_end && shun_what_helps(index, walk->end, round);
            task.walk = std::move(walk);
        }
    }

    /// The walk took a key, a move or a block that gives a way on. The next one must leave it.
    bool shun_what_helps(std::uint32_t index, const State& arrival, std::size_t round) {
        Task& task = tasks_[index];
        const Changes changes = simulator_.setting(arrival).changes;
        Case more = task.cases.back();
        for (const std::uint32_t slot : changes.progress.slots()) {
            if (!exclusions_.lasting_slots().has(slot) || !more.marked.add(slot)) continue;
            if (!exclusions_.find_dead_end(staged(index, more), places_[index], round)) return task.shunned.add(slot);
        }
        return false;
    }

    void add_trap(std::uint32_t index, Walk walk, std::shared_ptr<const Bound> dead_end) {
        for (std::uint32_t other = 0; other < tasks_.size(); ++other) {
            const Place& place = places_[other];
            const bool is_inside = dead_end->holds(place.feet.grown(0, contact_tolerance));
            if (is_open(other) && (is_inside || other == walk.place)) survey_.outlooks[other] = Outlook::trapped;
        }
        // If the walk ended further in, the place that it set out for leads there, and can now be settled.
        tasks_[index].dead_end.reset();
        DistanceField to_trap(context_.guide.map, middle_at(walk.end.hero.position));
        const std::uint32_t place = walk.place;
        survey_.pockets.push_back({place, std::move(walk), std::move(dead_end), Doubt::none});
        for (std::size_t round = 0; round < 2; ++round)
            examine(index, round, places_[index].kind != Place::Kind::spawn, to_trap, true);
    }

    Context& context_;
    const Course& course_;
    Simulator& simulator_;
    const Places& places_;
    Bounds& bounds_;
    const Route& route_;
    Exclusions exclusions_;
    Survey survey_;
    std::vector<Task> tasks_;
    std::vector<bool> is_markable_; ///< For each thing.
};

} // namespace

Survey survey(Context& context, const Places& places, Bounds& bounds, const Route& route) {
    return Surveyor(context, places, bounds, route).run();
}

} // namespace ledge::solver
