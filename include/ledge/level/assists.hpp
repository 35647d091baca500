// What makes a run easier, and so marks it as assisted.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

namespace ledge {

struct Assists {
    std::uint32_t speed_percent = 100; ///< Slows the clock, so it changes no tick.
    bool long_coyote = false;
    bool unlimited_dashes = false;

    friend bool operator==(const Assists&, const Assists&) = default;
    bool any() const { return *this != Assists{}; }
};

/// The assists that apply once a run has lasted `tick` ticks.
struct AssistChange {
    std::uint32_t tick = 0;
    Assists assists{};

    friend bool operator==(const AssistChange&, const AssistChange&) = default;
};

/// Every assist that any of the changes turns on, with the lowest of their speeds.
inline Assists all_assists_in(std::span<const AssistChange> changes) {
    Assists all;
    for (const auto& [tick, assists] : changes) {
        all.speed_percent = (std::min)(all.speed_percent, assists.speed_percent);
        all.long_coyote = all.long_coyote || assists.long_coyote;
        all.unlimited_dashes = all.unlimited_dashes || assists.unlimited_dashes;
    }
    return all;
}

} // namespace ledge
