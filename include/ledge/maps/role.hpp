// What a thing in a map can be.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ledge {

enum class Role : std::uint8_t {
    solid,
    one_way,
    ladder,
    spring,
    hazard,   // As `Surface`.
    platform, ///< One-way if it is a line, and solid otherwise.
    lift,
    start,
    goal,
    flag,
    coin,
    room,
    level_bounds,
    enemy,       ///< Left out. That can only make a level easier.
    unsimulated, ///< Left out, though it might open or bar a way.
    ignore,
};
inline constexpr std::array<std::string_view, 16> role_names{
    "solid", "one_way", "ladder", "spring", "hazard",       "platform", "lift",        "start",
    "goal",  "flag",    "coin",   "room",   "level_bounds", "enemy",    "unsimulated", "ignore"};

/// A mapping file's own words: a whole class, name, tag or property, and its role.
using RoleOverrides = std::vector<std::pair<std::string, Role>>;

} // namespace ledge
