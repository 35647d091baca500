// What a thing in a map can be.
#pragma once

#include <ledge/level/thing.hpp>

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
    hazard,
    platform, ///< One-way if it is a line, and solid otherwise.
    lift,
    start,
    goal,
    flag,
    coin,
    room,
    level_bounds,
    thing,       ///< Of one of `thing_kinds`, or of a registered kind.
    unsimulated, ///< Left out, though it might open a way.
    ignore,
};
inline constexpr std::array<std::string_view, 16> role_names{
    "solid", "one_way", "ladder", "spring", "hazard",       "platform", "lift",        "start",
    "goal",  "flag",    "coin",   "room",   "level_bounds", "thing",    "unsimulated", "ignore"};

/// A role, and for a thing its kind.
struct Meaning {
    Meaning(Role its_role = Role::ignore) : role(its_role) {}
    Meaning(const ThingKind& its_kind) : role(Role::thing), kind(&its_kind) {}

    friend auto operator<=>(const Meaning&, const Meaning&) = default;
    std::string_view name() const { return kind != nullptr ? kind->name : role_names[static_cast<std::size_t>(role)]; }
    /// Whether it is a kind of the game's own, which takes any property.
    bool is_registered() const { return kind != nullptr && kind->is_registered; }

    Role role;
    const ThingKind* kind = nullptr;
};

/// All that a class or a mapping can name.
std::vector<Meaning> meanings();
std::optional<Meaning> meaning_named(std::string_view name);

} // namespace ledge
