#include "src/solver/coins/coin_objective.hpp"

#include <bit>

namespace ledge::solver {
namespace {

/// The guess for each coin that is still missing, in world units.
constexpr double distance_per_coin = 150;

} // namespace

CoinObjective::CoinObjective(Context& context, const Reach& jump, std::span<const std::uint32_t> coins,
                             bool goes_straight)
    : context_(context), jump_(jump), goes_straight_(goes_straight), coins_(coins), fields_(coins.size()),
      onwards_(coins.size()) {
    for (const std::uint32_t coin : coins) boxes_.push_back(context.course.coin_box(coin));
    for (std::size_t next = coins.size() - 1; next > 0; --next) {
        DistanceField& field = field_to(next);
        Onwards& way = onwards_[next - 1] = onwards_[next];
        way.distance += field.distance(boxes_[next - 1].center());
        for (std::uint32_t at = field.first_gate(); at != DistanceField::no_gate; at = field.gate(at).next)
            way.locks.push_back(context.course.things()[field.gate(at).door].slot);
    }
}

Progress CoinObjective::observe(const RunEvents& events, std::uint32_t& memory) {
    if (events.respawned()) return Progress::lost;
    const Simulator& simulator = context_.simulator;
    std::uint32_t missing = memory & all_missing();
    for (const std::uint32_t coin : simulator.coins_touched())
        for (std::size_t i = 0; i < coins_.size(); ++i)
            if (coins_[i] == coin) missing &= ~(1U << i);
    const auto beaten = static_cast<std::uint32_t>(simulator.run().changes.moment.slots().size());
    memory = missing | beaten << most_coins;

    const bool at_goal = events.fate == Fate::finished;
    if (missing == 0 && (at_goal || has_foothold(simulator.hero(), events))) return Progress::reached;
    return at_goal ? Progress::lost : Progress::going;
}

double CoinObjective::distance(std::uint32_t memory, double shift) {
    const std::uint32_t missing = memory & all_missing();
    if (missing == 0) return 0;
    const auto next = static_cast<std::size_t>(std::countr_zero(missing));
    const double for_the_coins = distance_per_coin * std::popcount(missing);
    if (!goes_straight_) return context_.guide.distance(field_to(next), shift) + distance_onwards(next) + for_the_coins;
    // Most coins are near, with nothing in the way, and need no field.
    const Vec2 apart =
        boxes_[next].center() - context_.simulator.hero().position - Vec2{shift, -context_.course.tuning().height / 2};
    return std::abs(apart.x) + std::max(-apart.y, apart.y / vertical_discount) + for_the_coins;
}

// A coin overhead is taken by a jump that starts well before it.
double CoinObjective::take_off_penalty(std::uint32_t memory) {
    const std::uint32_t missing = memory & all_missing();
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

double CoinObjective::distance_onwards(std::size_t coin) const {
    const auto is_closed = [&](std::uint32_t lock) { return !context_.simulator.run().changes.progress.has(lock); };
    const auto closed = static_cast<double>(std::ranges::count_if(onwards_[coin].locks, is_closed));
    return onwards_[coin].distance + closed * thresholds.door_cost;
}

DistanceField& CoinObjective::field_to(std::size_t coin) {
    auto& field = fields_[coin];
    return field ? *field : field.emplace(context_.guide.map, std::span(&boxes_[coin], 1));
}

} // namespace ledge::solver
