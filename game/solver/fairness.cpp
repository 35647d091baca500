#include "game/solver/fairness.hpp"

#include "game/solver/gauge.hpp"

#include <ledge/motion.hpp>

namespace ledge {
namespace {

/// A jump that a detour may not use: from about here to about there.
struct Ban {
    Rect from;
    Rect to;

    Ban(const Trace& trace, const Flight& flight) {
        const Vec2 start = trace.hero(flight.take_off).position;
        const Vec2 end = trace.hero(flight.landing).position;
        // Both reach outwards, so that a stepping stone in between belongs to neither.
        const Vec2 outwards{sign(end.x - start.x) * 60.0, 0};
        from = Rect::around(start - outwards, {200, 32});
        to = Rect::around(end + outwards, {200, 32});
    }
};

/// Get back onto the route after a flight, without the banned jumps. The memory has a bit for each ban whose start
/// holds the last foothold, and one for having jumped since.
class DetourQuest : public GoalQuest {
public:
    DetourQuest(DistanceField& to_goal, const Trace& trace, std::size_t landing, std::span<const Ban> bans,
                bool may_use_walls)
        : GoalQuest(to_goal), trace_(trace), landing_(landing), bans_(bans), may_use_walls_(may_use_walls) {}

    std::uint32_t memory_at(Vec2 foothold) const {
        std::uint32_t memory = 0;
        for (std::size_t i = 0; i < bans_.size(); ++i) memory |= bans_[i].from.contains(foothold) ? 2U << i : 0;
        return memory;
    }

    Progress observe(Attempt& attempt, const Events& events, bool at_goal) override {
        constexpr std::uint32_t jumped = 1;
        const Character& hero = attempt.hero;
        if (events.wall_jumped && !may_use_walls_) return Progress::lost;
        if (events.jumped) attempt.memory |= jumped;
        if (!at_goal && !has_foothold(hero, events)) return Progress::going;
        for (std::size_t i = 0; i < bans_.size() && (attempt.memory & jumped) != 0; ++i)
            if ((attempt.memory & 2U << i) != 0 && bans_[i].to.contains(hero.position) &&
                !bans_[i].from.contains(hero.position))
                return Progress::lost;
        attempt.memory = memory_at(hero.position);
        return at_goal || trace_.is_rejoined(hero, events, landing_) ? Progress::reached : Progress::going;
    }

private:
    const Trace& trace_;
    std::size_t landing_;
    std::span<const Ban> bans_;
    bool may_use_walls_;
};

/// The tightest jump of the easiest way round `flight` that turns up. Each way found has its own tightest jump
/// banned for the next search.
JumpWindow easiest_detour(Pathfinder& finder, const Trace& trace, const Flight& flight, int enough, int to_beat,
                          bool may_use_walls) {
    constexpr std::size_t most_bans = 8;
    const Character& start = trace.hero(flight.take_off);
    std::vector<Ban> bans;
    if (may_use_walls || flight.wall_jumps.empty()) bans.emplace_back(trace, flight);
    JumpWindow best;
    for (std::size_t tries = 0; best.ticks < enough && tries < most_bans; ++tries) {
        // Only tight jumps are worth much trouble.
        const bool is_tight = std::max(to_beat, best.ticks) < tight_window;
        if (!is_tight && tries > 0) break;
        DetourQuest quest(finder.to_goal, trace, flight.landing, bans, may_use_walls);
        const auto inputs = finder.find(quest, {start, quest.memory_at(start.position)}, is_tight ? 40'000 : 4'000);
        if (!inputs) break;
        const Trace detour(finder.course, start, *inputs);
        JumpWindow tightest{start.position, enough};
        const Flight* culprit = nullptr;
        for (const Flight& part : detour.flights()) {
            const auto window = gauge_flight(finder, detour, part, tightest.ticks);
            if (!window || window->ticks >= tightest.ticks) continue;
            tightest = *window;
            culprit = &part;
        }
        if (tightest.ticks > best.ticks) best = tightest;
        if (culprit != nullptr) bans.emplace_back(detour, *culprit);
    }
    return best;
}

// The search may have taken a daring short cut. A jump is not needed if an easier way leads round it.
std::optional<JumpWindow> needed_window(Pathfinder& finder, const Trace& trace, const Flight& flight, int enough) {
    auto window = gauge_flight(finder, trace, flight, enough);
    for (const bool may_use_walls : {false, true}) {
        if (!window || window->ticks >= enough || (may_use_walls && window->ticks >= tight_window)) break;
        const JumpWindow other = easiest_detour(finder, trace, flight, enough, window->ticks, may_use_walls);
        if (other.ticks > window->ticks) window = other;
    }
    return window;
}

} // namespace

std::vector<JumpWindow> measure_windows(Pathfinder& finder, const Inputs& goal_route) {
    const Trace trace(finder.course, start_run(finder.course).hero, goal_route);
    std::vector<JumpWindow> windows;
    int tightest = widest_window + 1;
    // From the end, where levels tend to be hardest: the sooner the bound is low, the less is measured.
    for (auto flight = trace.flights().rbegin(); flight != trace.flights().rend(); ++flight) {
        const auto window = needed_window(finder, trace, *flight, std::clamp(tightest, tight_window, widest_window));
        if (!window || window->ticks >= std::max(tightest, tight_window)) continue;
        tightest = std::min(tightest, window->ticks);
        windows.push_back(*window);
    }
    std::ranges::stable_sort(windows, {}, &JumpWindow::ticks);
    while (windows.size() > 1 && windows.back().ticks >= tight_window) windows.pop_back();
    return windows;
}

} // namespace ledge
