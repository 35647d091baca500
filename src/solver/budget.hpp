// Counts the work of one solve in steps, and says when to stop. A step is one tick of the simulation, or other work
// that takes about as long.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>

namespace ledge::solver {

class Budget {
public:
    explicit Budget(std::uint64_t limit, std::function<bool(std::uint64_t)> on_progress = {})
        : limit_(limit), on_progress_(std::move(on_progress)) {}

    void spend(std::uint64_t steps) {
        spent_ += steps;
        if (spent_ >= next_report_) [[unlikely]]
            report();
    }
    std::uint64_t spent() const { return spent_; }
    std::uint64_t left() const { return is_cancelled_ ? 0 : limit_ - std::min(spent_, limit_); }
    bool is_used_up() const { return left() == 0; }
    bool is_cancelled() const { return is_cancelled_; }

    /// While one of these lives, no more than `steps` can be spent.
    class Share {
    public:
        Share(Budget& budget, std::uint64_t steps)
            : budget_(budget), whole_(std::exchange(budget.limit_, budget.spent_ + std::min(steps, budget.left()))) {}
        Share(const Share&) = delete;
        Share& operator=(const Share&) = delete;
        ~Share() { budget_.limit_ = whole_; }

    private:
        Budget& budget_;
        std::uint64_t whole_;
    };

private:
    void report() {
        constexpr std::uint64_t steps_per_report = 50'000;
        next_report_ = spent_ + steps_per_report;
        is_cancelled_ = is_cancelled_ || (on_progress_ && !on_progress_(spent_));
    }

    std::uint64_t limit_;
    std::uint64_t spent_ = 0;
    std::uint64_t next_report_ = 0;
    bool is_cancelled_ = false;
    std::function<bool(std::uint64_t)> on_progress_;
};

} // namespace ledge::solver
