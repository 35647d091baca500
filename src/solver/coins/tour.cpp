#include "src/solver/coins/tour.hpp"

#include "src/solver/search/search.hpp"

#include <ledge/queries.hpp>

#include <bit>
#include <numeric>

namespace ledge::solver {
namespace {

/// The guess for each coin that is still missing, in world units.
constexpr double distance_per_coin = 150;
/// A coin below costs less to get to than one as far to the side, and one above may belong to the route below it.
constexpr double vertical_discount = 3;

/// Take a few coins, in any order, and get a foothold again. The memory holds a bit for each coin still missing.
class CoinObjective : public Objective {
public:
    static constexpr std::size_t most_coins = 24;

    CoinObjective(Context& context, const Reach& jump, std::span<const std::uint32_t> coins, bool goes_straight)
        : context_(context), jump_(jump), goes_straight_(goes_straight), coins_(coins), fields_(coins.size()) {
        for (const std::uint32_t coin : coins) boxes_.push_back(context.course.coin_box(coin));
    }

    std::uint32_t all_missing() const { return (1U << boxes_.size()) - 1; }

    Progress observe(const RunEvents& events, std::uint32_t& missing) override {
        if (events.respawned()) return Progress::lost;
        const bool at_goal = events.fate == Fate::finished;
        for (const std::uint32_t coin : context_.simulator.coins_touched())
            for (std::size_t i = 0; i < coins_.size(); ++i)
                if (coins_[i] == coin) missing &= ~(1U << i);
        if (missing == 0 && (at_goal || has_foothold(context_.simulator.hero(), events))) return Progress::reached;
        return at_goal ? Progress::lost : Progress::going;
    }

    double distance(std::uint32_t missing, double shift) override {
        if (missing == 0) return 0;
        const auto next = static_cast<std::size_t>(std::countr_zero(missing));
        // Most coins are near, with nothing in the way, and need no field.
        const Vec2 apart = boxes_[next].center() - context_.simulator.hero().position -
                           Vec2{shift, -context_.course.tuning().height / 2};
        if (goes_straight_)
            return std::abs(apart.x) + std::max(-apart.y, apart.y / vertical_discount) +
                   distance_per_coin * std::popcount(missing);
        auto& field = fields_[next];
        if (!field) field.emplace(context_.guide.map, std::span(&boxes_[next], 1));
        return context_.guide.distance(*field, shift) + distance_per_coin * std::popcount(missing);
    }

    // A coin overhead is taken by a jump that starts well before it.
    double take_off_penalty(std::uint32_t missing) override {
        const Character& hero = context_.simulator.hero();
        if (missing == 0 || !hero.grounded()) return 0;
        const double height = context_.course.tuning().height;
        const Vec2 apart = boxes_[static_cast<std::size_t>(std::countr_zero(missing))].center() - hero.position;
        const double rise = -apart.y - height / 2;
        if (rise < height || rise > jump_.height() + height / 2) return 0;
        constexpr double nearly = 0.96;
        const auto is_level_with_it = [&](Vec2 point) { return -point.y >= std::min(rise, nearly * jump_.height()); };
        return 2 * std::max(std::ranges::find_if(jump_.arc(), is_level_with_it)->x - std::abs(apart.x), 0.0);
    }

private:
    Context& context_;
    const Reach& jump_;
    bool goes_straight_;
    std::span<const std::uint32_t> coins_;
    std::vector<Rect> boxes_;
    std::vector<std::optional<DistanceField>> fields_;
};

/// The coins, in the order in which the route to the goal comes closest to them.
std::vector<std::uint32_t> coins_along(const Course& course, const Route& route, const std::vector<bool>& is_wanted) {
    std::vector<Rect> places;
    places.reserve(route.trace.size());
    for (const Vec2 feet : route.trace) places.push_back(Rect::around(feet, {}));
    const Grid grid(places);
    const auto& coins = course.level().coins;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> ranked;
    for (std::uint32_t coin = 0; coin < coins.size(); ++coin) {
        if (!is_wanted[coin]) continue;
        std::optional<std::pair<double, std::uint32_t>> nearest;
        for (double side = screen_size.y / 2; !nearest || (nearest->first > side / 2 && side < screen_size.x);
             side *= 2)
            grid.visit(Rect::around(coins[coin], {side, side}), [&](std::uint32_t place) {
                // Height counts for little: a coin above the route belongs where the route passes under it.
                const Vec2 apart = places[place].position() - Vec2{0, course.tuning().height / 2} - coins[coin];
                std::pair candidate{length({apart.x, apart.y / vertical_discount}), place};
                if (nearest && candidate >= *nearest) return;
                if (cast_ray(course.world(), coins[coin], apart)) candidate.first += screen_size.x / 4;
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
    Tour(Context& context, Bounds& bounds, const TourWish& wish)
        : context_(context), simulator_(context.simulator), bounds_(bounds), jump_(context.course.tuning()),
          last_step_(context.budget.spent() + context.budget.left() / 2), stops_{{simulator_.start(), 0}} {
        follow(wish.opening);
        stops_.erase(stops_.begin());
    }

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
        while (!stops_.back().is_at_goal) {
            if (const auto leg = way_to_goal(stops_.size() - 1)) follow(*leg);
            else if (stops_.size() == 1 || context_.budget.is_used_up()) return std::nullopt;
            else return_to(last_stop_before_trap());
        }
        return inputs_;
    }

private:
    struct Stop {
        State state;
        std::size_t coins; ///< How many were taken by then.
        bool is_at_goal = false;
    };

    bool is_wanted(std::uint32_t coin) const { return is_taken_[coin] == 0 && given_up_[coin] == 0; }

    /// Of the first coin and those just after it in a column with it, the one closest to the hero.
    std::uint32_t nearest_of(std::span<const std::uint32_t> order) const {
        const auto& coins = context_.course.level().coins;
        const auto cost = [&](std::uint32_t coin) {
            const Vec2 apart = coins[coin] - stops_.back().state.hero.position;
            return std::abs(apart.x) + 3 * std::abs(apart.y);
        };
        constexpr std::size_t coins_to_compare = 8;
        constexpr Vec2 column{200, 64}; // How far aside a coin may lie at most, and how far above or below at least.
        std::uint32_t best = order.front();
        for (const std::uint32_t coin : order.first(std::min(order.size(), coins_to_compare))) {
            const Vec2 apart = coins[coin] - coins[order.front()];
            if (is_wanted(coin) && std::abs(apart.x) < column.x && std::abs(apart.y) > column.y &&
                cost(coin) < cost(best))
                best = coin;
        }
        return best;
    }

    /// Half of the steps are kept for the way to the goal.
    bool is_late() const { return context_.budget.spent() >= last_step_; }

    bool take(std::uint32_t coin) {
        const auto is_ruled_out = [&](const Bound* bound) {
            return bound != nullptr && !bound->may_take(context_.course.coin_box(coin));
        };
        if (is_ruled_out(bounds_.tightest())) return false;
        if (go_straight_for(coin) || search_for(coin, thresholds.patience_for_a_tour[0])) return true;
        if (!is_ruled_out(bounds_.of_all_runs(Precision::flying)) &&
            search_for(coin, thresholds.patience_for_a_tour[1]))
            return true;
        // One coin that is out of reach is seldom alone.
        if (!is_late())
            bounds_.of_all_runs(Precision::coarse,
                                thresholds.bound_steps_per_search_step * thresholds.patience_for_a_tour[1]);
        return false;
    }

    bool go_straight_for(std::uint32_t coin) {
        const Stop& stop = stops_.back();
        const Vec2 apart = context_.course.level().coins[coin] - stop.state.hero.position;
        if (stop.is_at_goal || is_late() || std::abs(apart.x) > screen_size.x / 2 ||
            std::abs(apart.y) > jump_.height() + context_.course.tuning().height)
            return false;
        CoinObjective objective(context_, jump_, std::span(&coin, 1), true);
        const auto leg =
            find_way(context_, objective, stop.state, thresholds.steps_before_running_on, objective.all_missing());
        if (leg) follow(*leg);
        return leg.has_value();
    }

    bool search_for(std::uint32_t coin, std::uint64_t patience) {
        for (const std::size_t back : thresholds.stops_to_go_back) {
            if (back >= stops_.size() || is_late()) break;
            if (back == 0 && stops_.back().is_at_goal) continue;
            const std::size_t stop = stops_.size() - 1 - back;
            std::vector<std::uint32_t> group(taken_.begin() + static_cast<std::ptrdiff_t>(stops_[stop].coins),
                                             taken_.end());
            if (group.size() >= CoinObjective::most_coins) break;
            group.push_back(coin);
            CoinObjective objective(context_, jump_, group, false);
            const auto leg = find_way(context_, objective, stops_[stop].state, patience, objective.all_missing());
            if (!leg) continue;
            return_to(stop);
            follow(*leg);
            return true;
        }
        return false;
    }

    /// If the last stop has no way to the goal, goes back to one that has, and gives up the coin that led away.
    bool leave_trap() {
        if (stops_.back().is_at_goal || safe_stop_ == stops_.size() - 1 || is_late()) return false;
        if (way_to_goal(stops_.size() - 1)) {
            safe_stop_ = stops_.size() - 1;
            return false;
        }
        const std::size_t stop = last_stop_before_trap();
        const std::uint32_t coin = taken_[stops_[stop + 1].coins - 1];
        return_to(stop);
        // It may only have been the wrong moment, such as one that ends in front of an enemy.
        const bool tries_again =
            !context_.course.things().empty() && std::ranges::count(retried_, coin) == 0 && pause();
        (tries_again ? retried_ : lures_).push_back(coin);
        std::ranges::fill(given_up_, 0);
        for (const std::uint32_t lure : lures_) given_up_[lure] = 1;
        return true;
    }

    /// Stands still for a moment, unless that is unsafe.
    bool pause() {
        const Inputs idle(ticks_per_second / 3);
        simulator_.load(stops_.back().state);
        if (std::ranges::any_of(idle, [&](Input input) { return simulator_.step(input).fate != Fate::alive; }))
            return false;
        follow(idle);
        if (way_to_goal(stops_.size() - 1)) return true;
        return_to(stops_.size() - 2);
        return false;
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
        for (const Plan& plan : context_.plans_for_the_goal()) {
            GoalObjective goal(context_, plan, false);
            if (auto way = find_way(context_, goal, stops_[stop].state, thresholds.patience_for_the_goal[1]))
                return way;
        }
        return std::nullopt;
    }

    void follow(const Inputs& leg) {
        Stop stop = stops_.back();
        simulator_.load(stop.state);
        for (const Input input : leg) {
            stop.is_at_goal = simulator_.step(input).fate == Fate::finished;
            inputs_.push_back(input);
            for (const std::uint32_t coin : simulator_.coins_touched())
                if (std::exchange(is_taken_[coin], 1) == 0) taken_.push_back(coin);
        }
        stop.state = simulator_.save();
        stop.coins = taken_.size();
        stops_.push_back(stop);
    }

    void return_to(std::size_t stop) {
        stops_.resize(stop + 1);
        safe_stop_ = std::min(safe_stop_, stop);
        for (; taken_.size() > stops_.back().coins; taken_.pop_back()) is_taken_[taken_.back()] = 0;
        inputs_.resize(stops_.back().state.hero.tick);
    }

    Context& context_;
    Simulator& simulator_;
    Bounds& bounds_;
    const Reach jump_;
    std::uint64_t last_step_;
    Inputs inputs_;
    std::vector<Stop> stops_;
    std::size_t safe_stop_ = 0;        ///< The last stop known to have a way to the goal.
    std::vector<std::uint32_t> taken_; ///< In the order of taking.
    std::vector<std::uint8_t> is_taken_ = std::vector<std::uint8_t>(context_.course.level().coins.size());
    std::vector<std::uint8_t> given_up_ = is_taken_;
    std::vector<std::uint32_t> retried_;
    std::vector<std::uint32_t> lures_; ///< Coins that lure the hero where there is no way on.
};

} // namespace

std::optional<Inputs> tour_coins(Context& context, Bounds& bounds, const Route& route, const TourWish& wish) {
    return Tour(context, bounds, wish).complete(coins_along(context.course, route, wish.coins));
}

} // namespace ledge::solver
