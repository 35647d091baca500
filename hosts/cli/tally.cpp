#include "hosts/cli/tally.hpp"

#include "hosts/cli/console.hpp"
#include "hosts/output.hpp"

#include <fmt/format.h>

#include <utility>

namespace ledge {

Tally::Tally(std::uint64_t total, std::uint64_t kept, bool prints_json)
    : total_(total), to_keep_(kept), prints_json_(prints_json), is_at_terminal_(errors_go_to_terminal()) {}

void Tally::add(std::uint64_t index, Checked checked) {
    waiting_.emplace(index, std::move(checked));
    for (auto next = waiting_.begin(); next != waiting_.end() && next->first == printed_;
         next = waiting_.erase(next), ++printed_)
        print(next->second);
}

void Tally::show_progress(std::uint64_t steps) {
    if (!is_at_terminal_) return;
    const auto now = std::chrono::steady_clock::now();
    if (now - shown_at_ < std::chrono::milliseconds(200)) return;
    shown_at_ = now;
    hide_progress();
    shows_progress_ = true;
    const std::uint64_t done = printed_ + waiting_.size();
    if (total_ > 1)
        fmt::print(stderr, "[{:<30}] {} of {}", std::string(static_cast<std::size_t>(done * 30 / total_), '#'), done,
                   total_);
    else fmt::print(stderr, "checking: {:.1f} million steps", static_cast<double>(steps) / 1e6);
}

void Tally::hide_progress() {
    if (std::exchange(shows_progress_, false)) fmt::print(stderr, "\r{:60}\r", "");
}

int Tally::status() const {
    if (totals_.has_errors()) return exit_bad_input;
    return totals_.passed() < total_ ? exit_failed : exit_fine;
}

void Tally::print(const Checked& checked) {
    hide_progress();
    if (prints_json_) ledge::print(checked.json);
    else if (checked.verdict) ledge::print(checked.text);
    if (printed_ < to_keep_) kept_.push_back(checked);
    totals_.add(checked);
    if (!checked.error.empty()) print_error(checked.error);
}

} // namespace ledge
