// A countdown that is driven by the game's time, so it stops when the game does.
#pragma once

namespace ledge {

class Timer {
public:
    constexpr Timer() = default;
    constexpr explicit Timer(double seconds) : duration_(seconds), remaining_(seconds) {}
    constexpr Timer(double duration, double remaining) : duration_(duration), remaining_(remaining) {}

    constexpr void start(double seconds) { *this = Timer(seconds); }
    constexpr void stop() { remaining_ = 0; }

    /// Returns true on the one call in which the time runs out.
    constexpr bool advance(double seconds) {
        if (!running()) return false;
        // The allowance lets twelve steps of 1/120 s use up 0.1 s despite rounding.
        remaining_ = remaining_ - seconds > 1e-9 ? remaining_ - seconds : 0;
        return !running();
    }

    constexpr bool running() const { return remaining_ > 0; }
    constexpr double duration() const { return duration_; }
    constexpr double remaining() const { return remaining_; }
    /// From 0 at the start to 1 at the end.
    constexpr double progress() const { return duration_ > 0 ? 1 - remaining_ / duration_ : 1; }

private:
    double duration_ = 0;
    double remaining_ = 0;
};

} // namespace ledge
