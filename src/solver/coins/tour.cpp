#include "src/solver/coins/tour.hpp"

#include "src/solver/coins/coin_objective.hpp"
#include "src/solver/coins/passings.hpp"
#include "src/solver/coins/waypoints.hpp"

#include <numeric>

namespace ledge::solver {
namespace {

/// Builds the route leg by leg. A coin that cannot be had from here is tried again from earlier stops, together
/// with the coins taken since, because a leg may have gone past it down a drop with no way back.
class Tour {
public:
    Tour(Context& context, const Places& places, Bounds& bounds, const Route& route, const TourWish& wish)
        : context_(context), simulator_(context.simulator), bounds_(bounds), jump_(context.course.tuning()),
          waypoints_(context, places, route), last_step_(context.budget.spent() + context.budget.left() / 2),
          stops_{{simulator_.start(), 0}} {
        follow(wish.opening);
        stops_.erase(stops_.begin());
        const Passings passings(context.course, route);
        for (const Vec2 coin : context.course.level().coins) passed_at_.push_back(passings.tick_at(coin));
        for (std::uint32_t coin = 0; coin < wish.coins.size(); ++coin)
            if (wish.coins[coin]) order_.push_back(coin);
        std::ranges::sort(order_, {}, [&](std::uint32_t coin) { return std::pair(passed_at_[coin], coin); });
    }

    std::optional<Inputs> complete() {
        const std::span<const std::uint32_t> order = order_;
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
        std::size_t coins;        ///< How many were taken by then.
        std::size_t waypoint = 0; ///< The last that was stood on.
        bool is_at_goal = false;
    };

    bool is_wanted(std::uint32_t coin) const { return is_taken_[coin] == 0 && given_up_[coin] == 0; }

    /// Of the first coin and those just after it in a column with it and in its room, the one closest to the hero.
    std::uint32_t nearest_of(std::span<const std::uint32_t> order) const {
        const auto& coins = context_.course.level().coins;
        const auto cost = [&](std::uint32_t coin) {
            const Vec2 apart = coins[coin] - stops_.back().state.hero.position;
            return std::abs(apart.x) + 3 * std::abs(apart.y);
        };
        constexpr std::size_t coins_to_compare = 8;
        constexpr Vec2 column{200, 64}; // How far aside a coin may lie at most, and how far above or below at least.
        std::uint32_t best = order.front();
        const Rect* room = room_of(context_.course.level(), coins[best]);
        for (const std::uint32_t coin : order.first(std::min(order.size(), coins_to_compare))) {
            const Vec2 apart = coins[coin] - coins[order.front()];
            if (is_wanted(coin) && std::abs(apart.x) < column.x && std::abs(apart.y) > column.y &&
                cost(coin) < cost(best) && (room == nullptr || room->contains(coins[coin])))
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
        const auto [short_patience, long_patience] = thresholds.patience_for_a_tour;
        if (go_straight_for(coin) || search_by_the_route(coin, short_patience) || search_for(coin, short_patience))
            return true;
        if (!is_ruled_out(bounds_.of_all_runs(Precision::flying)) &&
            (search_by_the_route(coin, long_patience) || search_for(coin, long_patience)))
            return true;
        // One coin that is out of reach is seldom alone.
        const std::uint64_t steps = thresholds.bound_steps_per_search_step * long_patience;
        return !is_late() && !is_ruled_out(bounds_.of_all_runs(Precision::coarse, steps)) &&
               !is_ruled_out(bounds_.tightest()) && search_at_length(coin);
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

    /// A coin in another room is searched for from where the route passes it. Each waypoint on the way there becomes a
    /// stop, so that the search can go back to any of them.
    bool search_by_the_route(std::uint32_t coin, std::uint64_t patience) {
        const Rect* room = room_of(context_.course.level(), context_.course.level().coins[coin]);
        if (room == nullptr || room->contains(stops_.back().state.hero.position)) return false;
        const std::size_t first = stops_.size() - 1;
        const std::size_t last = waypoints_.last_before(passed_at_[coin]);
        while (stops_.back().waypoint < last && !stops_.back().is_at_goal && !is_late()) {
            const auto leg = waypoints_.way_to(stops_.back().waypoint + 1, stops_.back().state, patience);
            if (!leg) break;
            follow(*leg);
        }
        if (stops_.size() - 1 == first) return false;
        if (!is_wanted(coin) || search_for(coin, std::min(patience, thresholds.patience_for_a_tour[1]))) return true;
        return_to(first);
        return false;
    }

    bool search_for(std::uint32_t coin, std::uint64_t patience) {
        for (const std::size_t back : thresholds.stops_to_go_back) {
            if (back >= stops_.size() || is_late()) break;
            if (back == 0 && stops_.back().is_at_goal) continue;
            const std::size_t stop = stops_.size() - 1 - back;
            const std::vector<std::uint32_t> group = taken_since(stop, coin);
            if (group.size() > CoinObjective::most_coins) break;
            CoinObjective objective(context_, jump_, group, false);
            const auto leg = find_way(context_, objective, stops_[stop].state, patience, objective.all_missing());
            if (!leg) continue;
            return_to(stop);
            follow(*leg);
            return true;
        }
        return false;
    }

    /// One long search from all the stops that are worth going back to, so that its steps go where they do most good.
    bool search_at_length(std::uint32_t coin) {
        if (long_searches_in_vain_ == thresholds.most_long_searches_in_vain) return false;
        if (search_by_the_route(coin, thresholds.last_patience_for_a_tour)) return true;
        std::size_t first = stops_.size() - std::min(stops_.size(), thresholds.stops_to_go_back.back() + 1);
        while (taken_.size() - stops_[first].coins >= CoinObjective::most_coins) ++first;
        const std::vector<std::uint32_t> group = taken_since(first, coin);
        CoinObjective objective(context_, jump_, group, false);
        Search search(context_, objective, 1);
        for (std::size_t stop = first; stop < stops_.size() && !stops_[stop].is_at_goal; ++stop) {
            const std::size_t taken = stops_[stop].coins - stops_[first].coins;
            search.begin_at(stops_[stop].state, objective.all_missing() >> taken << taken);
        }
        if (!search.run_while_gaining(thresholds.last_patience_for_a_tour)) {
            ++long_searches_in_vain_;
            return false;
        }
        while (stops_[first].state.hero.tick != search.origin().hero.tick) ++first;
        return_to(first);
        follow(search.way());
        return true;
    }

    /// The coins that going back to this stop would undo, and then `next`.
    std::vector<std::uint32_t> taken_since(std::size_t stop, std::uint32_t next) const {
        std::vector<std::uint32_t> group(taken_.begin() + static_cast<std::ptrdiff_t>(stops_[stop].coins),
                                         taken_.end());
        group.push_back(next);
        return group;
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
            stop.waypoint = waypoints_.under_hero().value_or(stop.waypoint);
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
    Waypoints waypoints_;
    std::vector<std::uint32_t> passed_at_; ///< For each coin, a tick of the route.
    std::vector<std::uint32_t> order_;     ///< The coins that are worth going for, as the route passes them.
    std::uint64_t last_step_;
    Inputs inputs_;
    std::vector<Stop> stops_;
    std::size_t safe_stop_ = 0;        ///< The last stop known to have a way to the goal.
    std::vector<std::uint32_t> taken_; ///< In the order of taking.
    std::vector<std::uint8_t> is_taken_ = std::vector<std::uint8_t>(context_.course.level().coins.size());
    std::vector<std::uint8_t> given_up_ = is_taken_;
    int long_searches_in_vain_ = 0;
    std::vector<std::uint32_t> retried_;
    std::vector<std::uint32_t> lures_; ///< Coins that lure the hero where there is no way on.
};

} // namespace

std::optional<Inputs> tour_coins(Context& context, const Places& places, Bounds& bounds, const Route& route,
                                 const TourWish& wish) {
    return Tour(context, places, bounds, route, wish).complete();
}

} // namespace ledge::solver
