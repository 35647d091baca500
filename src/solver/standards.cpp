#include <ledge/solver/standards.hpp>

namespace ledge {

Shortfalls find_shortfalls(const Solution& solution, const Standards& standards) {
    if (solution.verdict != Verdict::beatable) return {.verdict = true};
    const Outcome& route = solution.route.claim;
    const bool lacks_coins =
        standards.coins == Standards::Coins::in_one_run
            ? route.coins < solution.coins.size() || route.falls > 0
            : standards.coins == Standards::Coins::each_reached && !std::ranges::all_of(solution.coins, is_reached);
    return {.traps = !standards.allows_traps && !solution.traps.empty(),
            .window = !solution.windows.empty() && solution.windows.front().milliseconds() < standards.least_window_ms,
            .coins = lacks_coins,
            .doubts = !standards.allows_traps && !standards.allows_doubts &&
                      (!solution.is_surveyed || !solution.doubtful_traps.empty())};
}

} // namespace ledge
