#include "src/solver/coin_tour.hpp"
#include "src/solver/fairness.hpp"

#include <ledge/solver.hpp>

namespace ledge {
namespace {

/// What a running jump from the dead end comes up against.
Obstacle obstacle_at(const Course& course, Character hero, int way) {
    hero.jump_held = false;
    bool walled = false;
    Events events;
    for (int tick = 0; tick < 4 * ticks_per_second; ++tick) {
        const Fate fate = course.move(hero, {.left = way == -1, .right = way == 1, .jump = true}, events);
        if (fate == Fate::hurt) return Obstacle::hazard;
        if (fate == Fate::crushed) return Obstacle::crusher;
        if (fate == Fate::fell) return Obstacle::gap;
        walled = walled || events.wall != 0;
    }
    return walled ? Obstacle::wall : Obstacle::height;
}

DeadEnd dead_end_of(Pathfinder& finder, const Search& search) {
    const Course& course = finder.course;
    const Vec2 middle{0, -course.tuning().height / 2};
    const double whole = finder.to_goal.distance(course.level().start + middle);
    const double left = finder.to_goal.distance(search.closest().position + middle);
    return {search.closest().position, std::clamp(1 - left / std::max(whole, 1.0), 0.0, 1.0),
            obstacle_at(course, search.closest(), search.closest_way())};
}

/// Searches ever more finely, for as long as the budget is likely to allow an exhaustive pass.
std::optional<Inputs> find_goal(Pathfinder& finder, std::uint64_t budget, Solution& solution) {
    constexpr std::uint64_t growth_per_pass = 16;
    for (const double resolution : {Pathfinder::usual_resolution, 8.0, 4.0}) {
        const StateKeys keys(finder.course, resolution);
        Search search(finder.course, keys, finder.goal, {start_run(finder.course).hero});
        const auto status = search.run(budget - finder.steps);
        finder.steps += search.steps();
        const bool conclusive = status == Search::Status::found || status == Search::Status::exhausted;
        if (conclusive || !solution.dead_end) solution.resolution = resolution;
        if (status == Search::Status::found) return search.route();
        if (conclusive || !solution.dead_end) solution.dead_end = dead_end_of(finder, search);
        if (!conclusive) break;
        solution.verdict = Verdict::no_route;
        if (finder.steps + search.steps() * growth_per_pass > budget / 4) break;
    }
    return std::nullopt;
}

std::vector<Vec2> coins_missed_by(const Course& course, const Inputs& route) {
    Run run = start_run(course);
    for (const Input input : route) step(run, input, course);
    std::vector<Vec2> missed;
    for (std::size_t coin = 0; coin < course.level().coins.size(); ++coin)
        if (!run.taken[coin]) missed.push_back(course.level().coins[coin]);
    return missed;
}

} // namespace

Solution solve(const Course& course, std::uint64_t budget) {
    Pathfinder finder(course);
    Solution solution;
    solution.missed_coins = course.level().coins;
    if (const auto goal_route = find_goal(finder, budget, solution)) {
        solution.dead_end.reset();
        solution.route = record(course, tour_coins(finder, *goal_route, budget / 4));
        const Outcome& outcome = solution.route.claim;
        solution.verdict = outcome.finished && outcome.falls == 0 ? Verdict::beatable : Verdict::undecided;
        if (outcome.coins == solution.missed_coins.size()) solution.missed_coins.clear();
        else solution.missed_coins = coins_missed_by(course, solution.route.inputs);
        solution.windows = measure_windows(finder, *goal_route);
    }
    solution.steps = finder.steps;
    return solution;
}

} // namespace ledge
