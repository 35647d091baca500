#include <ledge/report/checked.hpp>
#include <ledge/report/text.hpp>

#include <fmt/format.h>

namespace ledge {

Checked summed_up(const Report& report) {
    const Solution& solution = report.solution;
    const bool is_beatable = solution.verdict == Verdict::beatable;
    return {.source = report.source,
            .file = report.file,
            .text = text_of(report),
            .brief = brief_text(report),
            .verdict = solution.verdict,
            .lacks_markers = !report.loaded.lack().empty(),
            .passes = report.passes(),
            .has_all_coins = is_beatable && std::ranges::all_of(solution.coins, is_reached),
            .has_traps = !solution.traps.empty(),
            .has_doubts = is_beatable && (!solution.doubtful_traps.empty() || report.lacks_survey()),
            .window_ms = solution.windows.empty() || !is_beatable
                             ? std::nullopt
                             : std::optional(solution.windows.front().milliseconds()),
            .solve_ms = report.solve_ms};
}

void Totals::add(const Checked& checked) {
    has_errors_ = has_errors_ || checked.lacks_markers || !checked.error.empty();
    if (!checked.verdict) {
        ++unreadable_;
        return;
    }
    ++verdicts_.at(static_cast<std::size_t>(*checked.verdict));
    passed_ += checked.passes ? 1 : 0;
    with_all_coins_ += checked.has_all_coins ? 1 : 0;
    with_traps_ += checked.has_traps ? 1 : 0;
    with_doubts_ += checked.has_doubts ? 1 : 0;
    if (checked.window_ms) tightest_ms_ = std::min(tightest_ms_.value_or(*checked.window_ms), *checked.window_ms);
    times_.push_back(checked.solve_ms);
}

std::string Totals::summary() const {
    const auto count_of = [&](Verdict verdict) { return verdicts_.at(static_cast<std::size_t>(verdict)); };
    std::string line = fmt::format("{} levels: {} beatable ({} with every coin), {} no_route, {} undecided",
                                   times_.size() + unreadable_, count_of(Verdict::beatable), with_all_coins_,
                                   count_of(Verdict::no_route), count_of(Verdict::undecided));
    if (unreadable_ > 0) line += fmt::format(", {} unreadable", unreadable_);
    if (with_traps_ > 0) line += fmt::format("; {} with traps", with_traps_);
    if (with_doubts_ > 0) line += fmt::format("; {} with doubts about traps", with_doubts_);
    if (tightest_ms_) line += fmt::format("; tightest jump {} ms", *tightest_ms_);
    std::vector<double> times = times_;
    std::ranges::sort(times);
    if (!times.empty())
        line +=
            fmt::format("; solved in a median of {:.0f} ms, at most {:.0f} ms", times[times.size() / 2], times.back());
    return line + fmt::format("; {} passed\n", passed_);
}

} // namespace ledge
