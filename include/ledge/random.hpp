// Random numbers that are the same on every compiler and platform, which the standard distributions are not.
#pragma once

#include <cstdint>

namespace ledge {

/// The mulberry32 generator. Not for secrets.
class SeededRandom {
public:
    constexpr explicit SeededRandom(std::uint32_t seed) : state_(seed) {}

    constexpr std::uint32_t next_u32() {
        std::uint32_t bits = state_ += 0x6D2B79F5U;
        bits = (bits ^ (bits >> 15U)) * (bits | 1U);
        bits ^= bits + (bits ^ (bits >> 7U)) * (bits | 61U);
        return bits ^ (bits >> 14U);
    }

    /// In [0, 1).
    constexpr double next() { return next_u32() / 4294967296.0; }
    /// In [low, high).
    constexpr double range(double low, double high) { return low + (high - low) * next(); }
    /// A whole number from `low` to `high`, both included.
    constexpr int integer(int low, int high) { return low + static_cast<int>(next() * (high - low + 1)); }
    constexpr bool chance(double probability) { return next() < probability; }

    /// A separate stream, seeded by one draw. However much it is used, this one is not affected.
    constexpr SeededRandom fork() { return SeededRandom(next_u32()); }

    /// A generator that is seeded with this goes on as this one does.
    constexpr std::uint32_t state() const { return state_; }

private:
    std::uint32_t state_;
};

} // namespace ledge
