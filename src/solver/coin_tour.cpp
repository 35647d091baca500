#include "src/solver/coin_tour.hpp"

#include <bit>
#include <numeric>

namespace ledge {
namespace {

/// Take a few coins, in any order, and get a foothold again. The memory holds a bit for each coin still missing.
class CoinObjective : public Objective {
public:
    static constexpr std::size_t most_coins = 24;

    CoinObjective(Pathfinder& finder, std::span<const std::uint32_t> coins) : finder_(finder), fields_(coins.size()) {
        for (const std::uint32_t coin : coins) boxes_.push_back(finder.course.coin_box(coin));
    }

    std::uint32_t all_missing() const { return (1U << boxes_.size()) - 1; }

    Progress observe(SearchState& state, const Events& events, bool at_goal) override {
        const Rect hero = state.hero.box(finder_.course.tuning());
        for (std::size_t i = 0; i < boxes_.size(); ++i)
            if (aabb_overlaps(hero, boxes_[i])) state.memory &= ~(1U << i);
        if (state.memory == 0 && (at_goal || has_foothold(state.hero, events))) return Progress::reached;
        return at_goal ? Progress::lost : Progress::going;
    }

    double distance(Vec2 point, std::uint32_t missing) override {
        constexpr double per_coin = 150;
        if (missing == 0) return 0;
        const auto next = static_cast<std::size_t>(std::countr_zero(missing));
        auto& field = fields_[next];
        if (!field) field.emplace(finder_.map, std::span(&boxes_[next], 1));
        return field->distance(point) + per_coin * std::popcount(missing);
    }

    // A coin overhead is taken by a jump that starts well before it.
    double take_off_penalty(const SearchState& state) override {
        if (state.memory == 0 || !state.hero.grounded()) return 0;
        const double height = finder_.course.tuning().height;
        const Vec2 apart =
            boxes_[static_cast<std::size_t>(std::countr_zero(state.memory))].center() - state.hero.position;
        const double rise = -apart.y - height / 2;
        if (rise < height || rise > finder_.reach.height() + height / 2) return 0;
        const double peak = finder_.reach.height() - 4;
        const auto level_with =
            std::ranges::find_if(finder_.reach.arc(), [&](Vec2 p) { return -p.y >= std::min(rise, peak); });
        return 2 * std::max(level_with->x - std::abs(apart.x), 0.0);
    }

private:
    Pathfinder& finder_;
    std::vector<Rect> boxes_;
    std::vector<std::optional<DistanceField>> fields_;
};

/// The coins, in the order in which the route to the goal comes closest to them.
std::vector<std::uint32_t> coins_along(const Course& course, const Inputs& route) {
    std::vector<Rect> places;
    Character hero = start_run(course).hero;
    Events events;
    for (const Input input : route) {
        if (hero.tick % 8 == 0) places.push_back(Rect::around(hero.position, {}));
        course.move(hero, input, events);
    }
    const Grid grid(places);
    const auto& coins = course.level().coins;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> ranked;
    for (std::uint32_t coin = 0; coin < coins.size(); ++coin) {
        std::optional<std::pair<double, std::uint32_t>> nearest;
        for (double side = 256; !nearest; side *= 4)
            grid.visit(Rect::around(coins[coin], {side, side}), [&](std::uint32_t place) {
                // Height counts for little: a coin above the route belongs where the route passes under it.
                const Vec2 apart = places[place].position() - coins[coin];
                const std::pair candidate{length({apart.x, apart.y / 3}), place};
                nearest = std::min(nearest.value_or(candidate), candidate);
            });
        ranked.emplace_back(nearest->second, coin);
    }
    std::ranges::sort(ranked);
    std::vector<std::uint32_t> order;
    order.reserve(ranked.size());
    for (const auto& [place, coin] : ranked) order.push_back(coin);
    return order;
}

/// Builds the route leg by leg. A coin that cannot be had from here is tried again from earlier stops, together
/// with the coins taken since, because a leg may have gone past it down a drop with no way back.
class Tour {
public:
    Tour(Pathfinder& finder, std::uint64_t budget)
        : finder_(finder), last_step_(finder.steps + budget), run_(start_run(finder.course)), stops_{{run_.hero, 0}} {}

    std::optional<Inputs> complete(std::span<const std::uint32_t> order) {
        for (std::size_t next = 0; next < order.size();) {
            if (!is_wanted(order[next])) {
                ++next;
                continue;
            }
            const std::uint32_t coin = nearest_of(order.subspan(next));
            if (take(coin)) continue;
            given_up_[coin] = 1;
            if (leave_trap()) next = 0;
        }
        while (!run_.finished) {
            if (const auto leg = way_to_goal(stops_.size() - 1)) follow(*leg);
            else if (stops_.size() == 1 || finder_.steps > last_step_ + 50'000'000) return std::nullopt;
            else return_to(last_stop_before_trap());
        }
        return inputs_;
    }

private:
    struct Stop {
        Character hero;
        std::size_t coins; ///< How many were taken by then.
    };

    bool is_wanted(std::uint32_t coin) const { return !run_.taken[coin] && given_up_[coin] == 0; }

    /// Of the first coin and those just after it in a column with it, the one closest to the hero.
    std::uint32_t nearest_of(std::span<const std::uint32_t> order) const {
        const auto& coins = finder_.course.level().coins;
        const auto cost = [&](std::uint32_t coin) {
            const Vec2 apart = coins[coin] - run_.hero.position;
            return std::abs(apart.x) + 3 * std::abs(apart.y);
        };
        std::uint32_t best = order.front();
        for (const std::uint32_t coin : order.first(std::min<std::size_t>(order.size(), 8))) {
            const Vec2 apart = coins[coin] - coins[order.front()];
            if (is_wanted(coin) && std::abs(apart.x) < 200 && std::abs(apart.y) > 64 && cost(coin) < cost(best))
                best = coin;
        }
        return best;
    }

    bool take(std::uint32_t coin) {
        for (const std::uint64_t budget : {30'000U, 600'000U}) {
            for (const std::size_t back : {0U, 1U, 2U, 4U, 7U}) {
                if (back >= stops_.size() || (budget > 30'000 && finder_.steps > last_step_)) break;
                if (back == 0 && run_.finished) continue;
                const std::size_t stop = stops_.size() - 1 - back;
                std::vector<std::uint32_t> group(taken_.begin() + static_cast<std::ptrdiff_t>(stops_[stop].coins),
                                                 taken_.end());
                if (group.size() >= CoinObjective::most_coins) break;
                group.push_back(coin);
                CoinObjective objective(finder_, group);
                const auto leg = finder_.find(objective, {stops_[stop].hero, objective.all_missing()}, budget);
                if (!leg) continue;
                return_to(stop);
                follow(*leg);
                return true;
            }
        }
        return false;
    }

    /// If the last stop has no way to the goal, goes back to one that has, and gives up the coin that led away.
    bool leave_trap() {
        if (run_.finished || safe_stop_ == stops_.size() - 1 || finder_.steps > last_step_) return false;
        if (way_to_goal(stops_.size() - 1)) {
            safe_stop_ = stops_.size() - 1;
            return false;
        }
        const std::size_t stop = last_stop_before_trap();
        lures_.push_back(taken_[stops_[stop + 1].coins - 1]);
        std::ranges::fill(given_up_, 0);
        for (const std::uint32_t lure : lures_) given_up_[lure] = 1;
        return_to(stop);
        return true;
    }

    std::size_t last_stop_before_trap() {
        std::size_t safe = std::min(safe_stop_, stops_.size() - 2);
        for (std::size_t trapped = stops_.size() - 1; trapped - safe > 1;) {
            const std::size_t middle = std::midpoint(safe, trapped);
            (way_to_goal(middle) ? safe : trapped) = middle;
        }
        return safe;
    }

    std::optional<Inputs> way_to_goal(std::size_t stop) {
        return finder_.find(finder_.goal, {stops_[stop].hero}, 4'000'000);
    }

    void follow(const Inputs& leg) {
        const Course& course = finder_.course;
        for (const Input input : leg) {
            const RunEvents events = step(run_, input, course);
            inputs_.push_back(input);
            if (events.coins == 0) continue;
            const auto note = [&](std::uint32_t coin) {
                if (!std::exchange(noted_[coin], 1)) taken_.push_back(coin);
            };
            course.visit_items(run_.hero.box(course.tuning()), note, [](std::uint32_t) {});
        }
        stops_.push_back({run_.hero, taken_.size()});
    }

    void return_to(std::size_t stop) {
        stops_.resize(stop + 1);
        safe_stop_ = std::min(safe_stop_, stop);
        for (; taken_.size() > stops_.back().coins; taken_.pop_back()) {
            run_.taken[taken_.back()] = false;
            noted_[taken_.back()] = 0;
        }
        run_.hero = stops_.back().hero;
        run_.finished = false;
        inputs_.resize(run_.hero.tick);
    }

    Pathfinder& finder_;
    std::uint64_t last_step_;
    Run run_;
    Inputs inputs_;
    std::vector<Stop> stops_;
    std::size_t safe_stop_ = 0;        ///< The last stop known to have a way to the goal.
    std::vector<std::uint32_t> taken_; ///< In the order of taking.
    std::vector<std::uint8_t> noted_ = std::vector<std::uint8_t>(finder_.course.level().coins.size());
    std::vector<std::uint8_t> given_up_ = noted_;
    std::vector<std::uint32_t> lures_; ///< Coins that lure the hero where there is no way on.
};

} // namespace

Inputs tour_coins(Pathfinder& finder, const Inputs& goal_route, std::uint64_t budget) {
    if (finder.course.level().coins.empty()) return goal_route;
    return Tour(finder, budget).complete(coins_along(finder.course, goal_route)).value_or(goal_route);
}

} // namespace ledge
