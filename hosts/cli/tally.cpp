#include "hosts/cli/tally.hpp"

#include "hosts/cli/console.hpp"
#include "hosts/desktop/system.hpp"

#include <fmt/format.h>

namespace ledge {

Tally::Tally(std::uint64_t total, std::uint64_t kept)
    : total_(total), to_keep_(kept), is_at_terminal_(errors_go_to_terminal()) {}

void Tally::add(std::uint64_t index, Checked checked) {
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(index, std::move(checked));
    for (auto next = waiting_.begin(); next != waiting_.end() && next->first == printed_;
         next = waiting_.erase(next), ++printed_)
        print(next->second);
}

void Tally::show_progress(std::uint64_t steps) {
    if (!is_at_terminal_) return;
    const std::scoped_lock lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    if (now - shown_at_ < std::chrono::milliseconds(200)) return;
    shown_at_ = now;
    hide_progress();
    shows_progress_ = true;
    const std::uint64_t done = printed_ + waiting_.size();
    if (total_ > 1) fmt::print(stderr, "[{:<30}] {} of {}", std::string(done * 30 / total_, '#'), done, total_);
    else fmt::print(stderr, "checking: {:.1f} million steps", static_cast<double>(steps) / 1e6);
}

void Tally::hide_progress() {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(shows_progress_, false)) fmt::print(stderr, "\r{:60}\r", "");
}

std::string Tally::summary() {
    std::string line = fmt::format("{} levels: {} beatable ({} with every coin), {} no_route, {} undecided", printed_,
                                   verdicts_[Verdict::beatable], with_all_coins_, verdicts_[Verdict::no_route],
                                   verdicts_[Verdict::undecided]);
    if (unreadable_ > 0) line += fmt::format(", {} unreadable", unreadable_);
    if (with_traps_ > 0) line += fmt::format("; {} with traps", with_traps_);
    if (with_doubts_ > 0) line += fmt::format("; {} with doubts about traps", with_doubts_);
    if (tightest_ms_) line += fmt::format("; tightest jump {} ms", *tightest_ms_);
    std::ranges::sort(times_);
    if (!times_.empty())
        line += fmt::format("; solved in a median of {:.0f} ms, at most {:.0f} ms", times_[times_.size() / 2],
                            times_.back());
    return line + fmt::format("; {} passed\n", passed_);
}

int Tally::status() const { return has_errors_ ? exit_bad_input : passed_ < total_ ? exit_failed : exit_fine; }

void Tally::print(const Checked& checked) {
    hide_progress();
    ledge::print(checked.output);
    if (printed_ < to_keep_) kept_.push_back(checked);
    has_errors_ = has_errors_ || checked.lacks_markers || !checked.error.empty();
    if (!checked.error.empty()) print_error(checked.error);
    if (!checked.verdict) {
        ++unreadable_;
        return;
    }
    ++verdicts_[*checked.verdict];
    passed_ += checked.passes ? 1 : 0;
    with_all_coins_ += checked.has_all_coins ? 1 : 0;
    with_traps_ += checked.has_traps ? 1 : 0;
    with_doubts_ += checked.has_doubts ? 1 : 0;
    if (checked.window_ms) tightest_ms_ = std::min(tightest_ms_.value_or(*checked.window_ms), *checked.window_ms);
    times_.push_back(checked.solve_ms);
}

} // namespace ledge
