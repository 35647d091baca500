// The lab's level: a station for each mechanic.
#pragma once

#include "game/generator/builder.hpp"

namespace ledge {

inline constexpr double station_width = 896;

struct Station {
    std::string_view name{};
    std::string_view german_name{};
    /// Lays at most `station_width` of ground, and ends as high as it began.
    void (*lay)(Builder&) = nullptr;
};

/// One for each way to move.
std::span<const Station> movement_stations();
Level playground(std::span<const Station> stations = movement_stations());

} // namespace ledge
