// Prints the results of `check` in the order of the call, whichever finishes first, and sums them up.
#pragma once

#include <ledge/solver.hpp>

#include <chrono>
#include <map>
#include <mutex>

namespace ledge {

/// What is kept of one level's check.
struct Checked {
    std::string source{};
    std::string file{}; ///< Empty for a seed.
    std::string output{};
    std::string text{}; ///< The report in words, whatever was printed.
    std::string brief{};
    std::string picture{}; ///< Its name in the folder.
    std::string svg{};     ///< The picture itself, if it shares a file with the others.
    std::string error{};
    std::optional<Verdict> verdict{};
    bool lacks_markers = false;
    bool passes = false;
    bool has_all_coins = false;
    bool has_traps = false;
    bool has_doubts = false; ///< About traps.
    std::optional<int> window_ms{};
    double solve_ms = 0;
};

/// Any thread may call it.
class Tally {
public:
    /// It keeps the first `kept` results.
    Tally(std::uint64_t total, std::uint64_t kept);

    void add(std::uint64_t index, Checked checked);
    /// Shows on a terminal that work goes on.
    void show_progress(std::uint64_t steps);
    void hide_progress();

    std::string summary();
    int status() const;
    const std::vector<Checked>& kept() const { return kept_; }

private:
    void print(const Checked& checked);

    std::recursive_mutex mutex_;
    std::uint64_t total_;
    std::uint64_t to_keep_;
    std::vector<Checked> kept_;
    bool is_at_terminal_;
    bool shows_progress_ = false;
    std::chrono::steady_clock::time_point shown_at_ = std::chrono::steady_clock::now();
    std::map<std::uint64_t, Checked> waiting_;
    std::uint64_t printed_ = 0;
    std::map<Verdict, std::uint64_t> verdicts_;
    std::uint64_t with_all_coins_ = 0;
    std::uint64_t with_traps_ = 0;
    std::uint64_t with_doubts_ = 0;
    std::uint64_t passed_ = 0;
    std::uint64_t unreadable_ = 0;
    bool has_errors_ = false;
    std::optional<int> tightest_ms_;
    std::vector<double> times_;
};

} // namespace ledge
