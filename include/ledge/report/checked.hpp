// What is kept of each level's check, and the sums over many. A whole `Report` is too large to keep.
#pragma once

#include <ledge/report/examine.hpp>

namespace ledge {

struct Checked {
    std::string source{};
    std::string file{}; ///< Empty for a seed.
    std::string json{}; ///< Only if it was asked for.
    std::string text{}; ///< The report in words.
    std::string brief{};
    std::string picture{}; ///< Its name in a folder of pictures.
    std::string svg{};     ///< The picture itself, if it shares a file with the others.
    std::string error{};
    std::optional<Verdict> verdict{}; ///< None if the level could not be read.
    bool lacks_markers = false;
    bool passes = false;
    bool has_all_coins = false;
    bool has_traps = false;
    bool has_doubts = false; ///< About traps.
    std::optional<int> window_ms{};
    double solve_ms = 0;
};

/// It leaves `json`, `picture` and `svg` to the caller.
Checked summed_up(const Report& report);

class Totals {
public:
    void add(const Checked& checked);

    /// One line, such as "3 levels: 2 beatable (2 with every coin), ...".
    std::string summary() const;
    std::uint64_t passed() const { return passed_; }
    /// Whether a level could not be read, lacks its start or goal, or has a file that could not be written.
    bool has_errors() const { return has_errors_; }

private:
    std::array<std::uint64_t, verdict_names.size()> verdicts_{};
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
