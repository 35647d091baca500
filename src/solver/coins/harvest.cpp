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

/// Goes for the nearest coin that can be had. When none can, it has left some behind, and goes back for one.
class Harvest {
public:
    Harvest(Context& context, std::span<const std::vector<Rect>> traps)
        : context_(context), traps_(traps), returns_left_(2 * traps.size()), stops_{{context.simulator.start(), {}}} {
        for (std::uint32_t coin = 0; coin < traps.size(); ++coin) stops_.front().missing.push_back(coin);
    }

    std::optional<Inputs> complete() {
        // Everything gets a short search before anything gets a long one.
        const auto gets_further = [&](std::uint64_t patience) { return go_on(patience) || go_back(patience); };
        while (!stops_.back().missing.empty())
            if (std::ranges::none_of(thresholds.patience_for_the_goal, gets_further)) return std::nullopt;
        return inputs_;
    }

private:
    struct Stop {
        State state;
        std::vector<std::uint32_t> missing;
    };

    std::vector<std::uint32_t> missing_nearest_first() const {
        std::vector<std::uint32_t> coins = stops_.back().missing;
        std::ranges::sort(coins, {}, [&](std::uint32_t coin) {
            return std::pair(length(context_.course.level().coins[coin] - stops_.back().state.hero.position), coin);
        });
        return coins;
    }

    bool go_on(std::uint64_t patience) {
        return std::ranges::any_of(missing_nearest_first(),
                                   [&](std::uint32_t coin) { return take(coin, stops_.size() - 1, patience); });
    }

    bool go_back(std::uint64_t patience) {
        const std::uint32_t coin = missing_nearest_first().front();
        for (std::size_t stop = stops_.size() - 1; returns_left_ > 0 && stop-- > 0;)
            if (take(coin, stop, patience)) {
                --returns_left_;
                return true;
            }
        return false;
    }

    /// If it succeeds, what came after `stop` is forgotten.
    bool take(std::uint32_t coin, std::size_t stop, std::uint64_t patience) {
        if (context_.budget.is_used_up()) return false;
        std::vector<Rect> traps;
        for (const std::uint32_t other : stops_[stop].missing)
            if (other != coin) traps.insert(traps.end(), traps_[other].begin(), traps_[other].end());
        NextCoin objective(context_, coin, stops_[stop].missing.size() == 1, traps);
        const auto leg = find_way(context_, objective, stops_[stop].state, patience);
        if (!leg) return false;
        stops_.resize(stop + 1);
        follow(*leg);
        return true;
    }

    void follow(const Inputs& leg) {
        Simulator& simulator = context_.simulator;
        Stop stop = stops_.back();
        inputs_.resize(stop.state.hero.tick);
        simulator.load(stop.state);
        for (const Input input : leg) {
            if (simulator.step(input).fate == Fate::finished) stop.missing.clear();
            for (const std::uint32_t coin : simulator.coins_touched()) std::erase(stop.missing, coin);
            inputs_.push_back(input);
        }
        stop.state = simulator.save();
        stops_.push_back(std::move(stop));
    }

    Context& context_;
    std::span<const std::vector<Rect>> traps_;
    std::size_t returns_left_; ///< Two coins that each rule the other out would be tried in turns for ever.
    std::vector<Stop> stops_;
    Inputs inputs_;
};

} // namespace

std::optional<Inputs> harvest(Context& context, std::span<const std::vector<Rect>> traps) {
    return Harvest(context, traps).complete();
}

} // namespace ledge::solver
