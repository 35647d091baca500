#include "hosts/cli/live/changes.hpp"

#include <fmt/format.h>

namespace ledge {

std::string changes_text(const Report& before, const Report& now) {
    std::vector<std::string> changes;
    const auto compare = [&](std::string_view what, auto figure_of, std::string_view unit = "") {
        const auto old_figure = figure_of(before.solution);
        const auto new_figure = figure_of(now.solution);
        if (old_figure != new_figure)
            changes.push_back(fmt::format("{} {} to {}{}", what, old_figure, new_figure, unit));
    };
    compare("from", [](const Solution& s) { return word_for(s.verdict, Wording::plain); });
    compare("questions from", [](const Solution& s) { return s.hangs_on.size(); });
    if (before.solution.verdict == Verdict::beatable && now.solution.verdict == Verdict::beatable) {
        compare("traps from", [](const Solution& s) { return s.traps.size(); });
        compare("missed coins from",
                [](const Solution& s) { return std::ssize(s.coins) - std::ranges::count_if(s.coins, is_reached); });
        compare("the tightest press from", [](const Solution& s) {
            return s.windows.empty() ? "none" : fmt::format("{} ms", s.windows.front().milliseconds());
        });
    } else if (before.solution.dead_end && now.solution.dead_end) {
        compare(
            "the way covered from",
            [](const Solution& s) { return static_cast<int>(s.dead_end.value_or(DeadEnd{}).share * 100); }, "%");
    }
    return changes.empty() ? "No change since the last save"
                           : fmt::format("Since the last save: {}", fmt::join(changes, "; "));
}

} // namespace ledge
