// Prints the results of `check` in the order of the call, whichever finishes first, and sums them up.
#pragma once

#include <ledge/report/checked.hpp>

#include <chrono>
#include <map>

namespace ledge {

class Tally {
public:
    /// It keeps the first `kept` results.
    Tally(std::uint64_t total, std::uint64_t kept, bool prints_json);

    void add(std::uint64_t index, Checked checked);
    /// Shows on a terminal that work goes on.
    void show_progress(std::uint64_t steps);
    void hide_progress();

    std::string summary() const { return totals_.summary(); }
    int status() const;
    const std::vector<Checked>& kept() const { return kept_; }

private:
    void print(const Checked& checked);

    std::uint64_t total_;
    std::uint64_t to_keep_;
    bool prints_json_;
    bool is_at_terminal_;
    std::vector<Checked> kept_;
    bool shows_progress_ = false;
    std::chrono::steady_clock::time_point shown_at_ = std::chrono::steady_clock::now();
    std::map<std::uint64_t, Checked> waiting_;
    std::uint64_t printed_ = 0;
    Totals totals_;
};

} // namespace ledge
