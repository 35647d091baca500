#include "src/solver/coins/harvest.hpp"

#include "src/solver/search/search.hpp"

namespace ledge::solver {
namespace {

/// Take one coin, and get a foothold where no other coin is lost. The memory is 1 once it is taken.
class NextCoin : public Objective {
public:
    NextCoin(Context& context, std::uint32_t coin, bool is_last, const std::vector<Rect>& traps)
        : context_(context), coin_(coin), is_last_(is_last), box_(context.course.coin_box(coin)),
          to_coin_(context.guide.map, std::span(&box_, 1)), traps_(traps) {}

    Progress observe(const RunEvents& events, std::uint32_t& has_coin) override {
        if (std::ranges::count(context_.simulator.coins_touched(), coin_) > 0) has_coin = 1;
        if (events.fate == Fate::finished || (has_coin == 1 && is_last_)) return Progress::reached;
        const Character& hero = context_.simulator.hero();
        if (has_coin == 0 || !(events.respawned() || has_foothold(hero, events))) return Progress::going;
        bool is_trapped = false;
        traps_.visit(Rect::around(hero.position, {2, 2}), [&](std::uint32_t) { is_trapped = true; });
        return is_trapped ? Progress::lost : Progress::reached;
    }
    double distance(std::uint32_t has_coin, double shift) override {
        return has_coin == 1 ? 0 : context_.guide.distance(to_coin_, shift) + thresholds.grain;
    }

private:
    Context& context_;
    std::uint32_t coin_;
    bool is_last_;
    Rect box_;
    DistanceField to_coin_;
    Grid traps_;
};

class Harvest {
public:
    Harvest(Context& context, std::span<const std::vector<Rect>> traps)
        : context_(context), traps_(traps), state_(context.simulator.start()) {
        for (std::uint32_t coin = 0; coin < traps.size(); ++coin) missing_.push_back(coin);
    }

    std::optional<Inputs> complete() {
        while (!missing_.empty())
            if (!take_one()) return std::nullopt;
        return inputs_;
    }

private:
    /// Every coin gets a short search before any gets a long one.
    bool take_one() {
        std::vector<std::pair<double, std::uint32_t>> nearest_first;
        for (const std::uint32_t coin : missing_)
            nearest_first.emplace_back(length(context_.course.level().coins[coin] - state_.hero.position), coin);
        std::ranges::sort(nearest_first);
        for (const std::uint64_t patience : thresholds.patience_for_the_goal)
            for (const auto& [distance, coin] : nearest_first) {
                if (context_.budget.is_used_up()) return false;
                NextCoin objective(context_, coin, missing_.size() == 1, traps_of_all_but(coin));
                if (const auto leg = find_way(context_, objective, state_, patience)) {
                    follow(*leg);
                    return true;
                }
            }
        return false;
    }

    std::vector<Rect> traps_of_all_but(std::uint32_t coin) const {
        std::vector<Rect> places;
        for (const std::uint32_t other : missing_)
            if (other != coin) places.insert(places.end(), traps_[other].begin(), traps_[other].end());
        return places;
    }

    void follow(const Inputs& leg) {
        Simulator& simulator = context_.simulator;
        simulator.load(state_);
        for (const Input input : leg) {
            if (simulator.step(input).fate == Fate::finished) missing_.clear();
            for (const std::uint32_t coin : simulator.coins_touched()) std::erase(missing_, coin);
            inputs_.push_back(input);
        }
        state_ = simulator.save();
    }

    Context& context_;
    std::span<const std::vector<Rect>> traps_;
    State state_;
    std::vector<std::uint32_t> missing_;
    Inputs inputs_;
};

} // namespace

std::optional<Inputs> harvest(Context& context, std::span<const std::vector<Rect>> traps) {
    return Harvest(context, traps).complete();
}

} // namespace ledge::solver
