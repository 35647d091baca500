// Small steps of motion that do not depend on how time is sliced.
#pragma once

#include <ledge/geometry.hpp>

namespace ledge {

/// Advances under constant acceleration. Exact, so two half steps equal one whole step.
template <typename Quantity>
constexpr void integrate(Quantity& position, Quantity& velocity, Quantity acceleration, double seconds) {
    position += (velocity + acceleration * (seconds / 2)) * seconds;
    velocity += acceleration * seconds;
}

/// Moves `value` towards `target` by at most `step`, and stops exactly on it.
constexpr double approach(double value, double target, double step) {
    return value < target ? (std::min)(value + step, target) : (std::max)(value - step, target);
}

/// An S-curve from 0 to 1, level outside that range.
constexpr double smoothstep(double share) {
    share = std::clamp(share, 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

constexpr int sign(double value) { return static_cast<int>(value > 0) - static_cast<int>(value < 0); }

} // namespace ledge
