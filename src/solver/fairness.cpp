#include "src/solver/fairness.hpp"

#include "src/solver/window_meter.hpp"

#include <ledge/motion.hpp>

namespace ledge {
namespace {

/// What a detour may do, plainest first.
enum class Means : std::uint8_t { no_jumps, no_walls, any };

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
class DetourObjective : public GoalObjective {
public:
    DetourObjective(DistanceField& to_goal, const Trace& trace, std::size_t landing, std::span<const Ban> bans,
                    Means means)
        : GoalObjective(to_goal), trace_(trace), landing_(landing), bans_(bans), means_(means) {}

    std::uint32_t memory_at(Vec2 foothold) const {
        std::uint32_t memory = 0;
        for (std::size_t i = 0; i < bans_.size(); ++i) memory |= bans_[i].from.contains(foothold) ? 2U << i : 0;
        return memory;
    }

    Progress observe(SearchState& state, const Events& events, bool at_goal) override {
        constexpr std::uint32_t jumped = 1;
        const Character& hero = state.hero;
        if (means_ == Means::no_jumps ? events.jumped || events.dashed
                                      : means_ == Means::no_walls && events.wall_jumped)
            return Progress::lost;
        if (events.jumped) state.memory |= jumped;
        if (!at_goal && !has_foothold(hero, events)) return Progress::going;
        for (std::size_t i = 0; i < bans_.size() && (state.memory & jumped) != 0; ++i)
            if ((state.memory & 2U << i) != 0 && bans_[i].to.contains(hero.position) &&
                !bans_[i].from.contains(hero.position))
                return Progress::lost;
        state.memory = memory_at(hero.position);
        return at_goal || trace_.is_rejoined(hero, events, landing_) ? Progress::reached : Progress::going;
    }

private:
    const Trace& trace_;
    std::size_t landing_;
    std::span<const Ban> bans_;
    Means means_;
};

/// The tighter the jump, the more trouble it is worth to get round it.
std::uint64_t detour_budget(int window_ticks, Means means) {
    if (window_ticks >= tight_window || means == Means::no_jumps) return 3'000;
    if (window_ticks < tight_window / 4) return 3'000'000;
    return window_ticks >= tight_window / 2 && means == Means::any ? 30'000 : 300'000;
}

/// The tightest jump of the easiest way round `flight` that turns up. Each way found has its own tightest jump
/// banned for the next search.
JumpWindow easiest_detour(Pathfinder& finder, const Trace& trace, const Flight& flight, int enough, int to_beat,
                          Means means) {
    constexpr std::size_t most_bans = 16;
    const Character& start = trace.hero(flight.take_off);
    std::vector<Ban> bans;
    if (means == Means::any || flight.wall_jumps.empty()) bans.emplace_back(trace, flight);
    JumpWindow best;
    for (std::size_t tries = 0; best.ticks < enough && tries < most_bans; ++tries) {
        const int ticks = std::max(to_beat, best.ticks);
        if (ticks >= tight_window && tries > 0) break;
        DetourObjective objective(finder.to_goal, trace, flight.landing, bans, means);
        const auto inputs =
            finder.find(objective, {start, objective.memory_at(start.position)}, detour_budget(ticks, means));
        if (!inputs) break;
        const Trace detour(finder.course, start, *inputs);
        JumpWindow tightest{start.position, enough};
        const Flight* culprit = nullptr;
        for (const Flight& part : detour.flights()) {
            const auto window = measure_flight(finder, detour, part, tightest.ticks);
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
    // Measuring a climb costs more than finding that there is no need to climb.
    if (!flight.wall_jumps.empty())
        if (const JumpWindow on_foot = easiest_detour(finder, trace, flight, enough, tight_window, Means::no_walls);
            on_foot.ticks >= enough)
            return on_foot;
    auto window = measure_flight(finder, trace, flight, enough);
    for (const Means means : {Means::no_jumps, Means::no_walls, Means::any}) {
        if (!window || window->ticks >= enough || (means == Means::any && window->ticks >= tight_window)) break;
        const JumpWindow other = easiest_detour(finder, trace, flight, enough, window->ticks, means);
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
    std::ranges::sort(windows, {}, [](const JumpWindow& w) { return std::tuple{w.ticks, w.place.x, w.place.y}; });
    while (windows.size() > 1 && windows.back().ticks >= tight_window) windows.pop_back();
    return windows;
}

} // namespace ledge
