// Turns frames of any length into ticks of one length, so that play is the same at every frame rate.
#pragma once

#include <algorithm>
#include <cstdint>

namespace ledge {

inline constexpr int ticks_per_second = 120;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;

/// The nearest whole number of ticks; 0 for a negative time.
constexpr std::uint32_t to_ticks(double seconds) {
    const auto half_ticks = static_cast<std::uint32_t>((std::max)(0.0, seconds) * (2 * ticks_per_second));
    return (half_ticks + 1) / 2;
}

class FixedStep {
public:
    /// Time beyond `most_ticks` in one frame is dropped, so a stall is never made up for by a leap.
    constexpr explicit FixedStep(int most_ticks = 8) : most_ticks_(most_ticks) {}

    /// Adds a frame's time, and returns the number of ticks to run now.
    constexpr int advance(double seconds) {
        owed_ += (std::min)((std::max)(0.0, seconds) * ticks_per_second, static_cast<double>(most_ticks_));
        // Without the allowance, rounding could give a 60 Hz frame 1 tick and the next 3.
        const int ticks = (std::min)(static_cast<int>(owed_ + 1e-9), most_ticks_);
        owed_ = (std::max)(0.0, owed_ - ticks);
        return ticks;
    }

    /// Where to draw between the last two ticks: 0 is the older, 1 the newer.
    constexpr double alpha() const { return owed_; }

private:
    int most_ticks_;
    double owed_ = 0;
};

} // namespace ledge
