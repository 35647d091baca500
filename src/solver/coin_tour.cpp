#include "src/solver/coin_tour.hpp"

#include "src/solver/graph.hpp"
#include "src/solver/search.hpp"

#include <bit>
#include <numeric>

namespace ledge::solver {
namespace {

/// Take a few coins, in any order, and get a foothold again. The memory holds a bit for each coin still missing.
class CoinObjective : public Objective {
public:
    static constexpr std::size_t most_coins = 24;

    CoinObjective(Context& context, std::span<const std::uint32_t> coins)
        : context_(context), coins_(coins), fields_(coins.size()) {
        for (const std::uint32_t coin : coins) boxes_.push_back(context.course.coin_box(coin));
    }

    std::uint32_t all_missing() const { return (1U << boxes_.size()) - 1; }

    Progress observe(State& state, const RunEvents& events) override {
        const bool at_goal = events.fate == Fate::finished;
        for (const std::uint32_t coin : context_.simulator.coins_touched())
            for (std::size_t i = 0; i < coins_.size(); ++i)
                if (coins_[i] == coin) state.memory &= ~(1U << i);
        if (state.memory == 0 && (at_goal || has_foothold(state.hero, events))) return Progress::reached;
        return at_goal ? Progress::lost : Progress::going;
    }

    double distance(const State& state, double shift) override {
        const std::uint32_t missing = state.memory;
        constexpr double per_coin = 150;
        if (missing == 0) return 0;
        const auto next = static_cast<std::size_t>(std::countr_zero(missing));
        auto& field = fields_[next];
        if (!field) field.emplace(context_.guide.map, std::span(&boxes_[next], 1));
        return context_.guide.distance(*field, state, shift) + per_coin * std::popcount(missing);
    }

    // A coin overhead is taken by a jump that starts well before it.
    double take_off_penalty(const State& state) override {
        if (state.memory == 0 || !state.hero.grounded()) return 0;
        const double height = context_.course.tuning().height;
        const Vec2 apart =
            boxes_[static_cast<std::size_t>(std::countr_zero(state.memory))].center() - state.hero.position;
        const double rise = -apart.y - height / 2;
        if (rise < height || rise > context_.reach.height() + height / 2) return 0;
        const double peak = context_.reach.height() - 4;
        const auto level_with =
            std::ranges::find_if(context_.reach.arc(), [&](Vec2 p) { return -p.y >= std::min(rise, peak); });
        return 2 * std::max(level_with->x - std::abs(apart.x), 0.0);
    }

private:
    Context& context_;
    std::span<const std::uint32_t> coins_;
    std::vector<Rect> boxes_;
    std::vector<std::optional<DistanceField>> fields_;
};

/// The coins, in the order in which the route to the goal comes closest to them.
std::vector<std::uint32_t> coins_along(Simulator& simulator, const Inputs& route) {
    const Course& course = simulator.course;
    std::vector<Rect> places;
    State state = simulator.start();
    for (const Input input : route) {
        if (state.hero.tick % 8 == 0) places.push_back(Rect::around(state.hero.position, {}));
        simulator.step(state, input);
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
    Tour(Context& context, const Inputs& opening, std::uint64_t budget)
        : context_(context), simulator_(context.simulator), budget_(budget), last_step_(simulator_.steps() + budget),
          stops_{{simulator_.start(), 0}} {
        follow(opening);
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
            else if (stops_.size() == 1 || simulator_.has_passed(last_step_ + 3 * budget_)) return std::nullopt;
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
        std::uint32_t best = order.front();
        for (const std::uint32_t coin : order.first(std::min<std::size_t>(order.size(), 8))) {
            const Vec2 apart = coins[coin] - coins[order.front()];
            if (is_wanted(coin) && std::abs(apart.x) < 200 && std::abs(apart.y) > 64 && cost(coin) < cost(best))
                best = coin;
        }
        return best;
    }

    // Short searches have steps of their own, so that one hard place does not cost all the plain coins after it.
    bool take(std::uint32_t coin) {
        const std::uint64_t began = simulator_.steps();
        const bool is_easy = search_for(coin, 30'000, began + budget_ - std::min(spent_on_short_, budget_));
        spent_on_short_ += is_easy ? 0 : simulator_.steps() - began;
        if (is_easy) return true;
        const bool may_survey = !stops_.back().is_at_goal && !simulator_.has_passed(last_step_);
        const auto leg = may_survey ? Graph::way_to_coin(context_, stops_.back().state, coin, 600'000) : std::nullopt;
        if (leg) follow(*leg);
        return leg || search_for(coin, 600'000, last_step_);
    }

    bool search_for(std::uint32_t coin, std::uint64_t steps_each, std::uint64_t last_step) {
        for (const std::size_t back : {0U, 1U, 2U, 4U, 7U}) {
            if (back >= stops_.size() || simulator_.has_passed(last_step)) break;
            if (back == 0 && stops_.back().is_at_goal) continue;
            const std::size_t stop = stops_.size() - 1 - back;
            std::vector<std::uint32_t> group(taken_.begin() + static_cast<std::ptrdiff_t>(stops_[stop].coins),
                                             taken_.end());
            if (group.size() >= CoinObjective::most_coins) break;
            group.push_back(coin);
            CoinObjective objective(context_, group);
            State start = stops_[stop].state;
            start.memory = objective.all_missing();
            const auto leg = find_route(context_, objective, start, steps_each);
            if (!leg) continue;
            return_to(stop);
            follow(*leg);
            return true;
        }
        return false;
    }

    /// If the last stop has no way to the goal, goes back to one that has, and gives up the coin that led away.
    bool leave_trap() {
        if (stops_.back().is_at_goal || safe_stop_ == stops_.size() - 1 || simulator_.has_passed(last_step_))
            return false;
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
        State state = stops_.back().state;
        if (std::ranges::any_of(idle, [&](Input input) { return simulator_.step(state, input).fate != Fate::alive; }))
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
        const State& state = stops_[stop].state;
        auto route = find_route(context_, context_.goal, state, context_.patience());
        return route ? route : Graph::route_from(context_, state, 6 * context_.patience());
    }

    void follow(const Inputs& leg) {
        Stop stop = stops_.back();
        for (const Input input : leg) {
            stop.is_at_goal = simulator_.step(stop.state, input).fate == Fate::finished;
            inputs_.push_back(input);
            for (const std::uint32_t coin : simulator_.coins_touched())
                if (std::exchange(is_taken_[coin], 1) == 0) taken_.push_back(coin);
        }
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
    std::uint64_t budget_;
    std::uint64_t last_step_;
    std::uint64_t spent_on_short_ = 0; ///< On short searches that failed.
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

std::optional<Inputs> tour_coins(Context& context, const Inputs& goal_route, const Inputs& opening,
                                 std::uint64_t budget) {
    return Tour(context, opening, budget).complete(coins_along(context.simulator, goal_route));
}

} // namespace ledge::solver
