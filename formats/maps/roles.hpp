// What a thing in a map is, judged from the words on it.
#pragma once

#include "formats/maps/map.hpp"

#include <array>
#include <span>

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

struct Finding {
    /// How sure it is. `exact` is a role's own name as the class.
    enum class Weight : std::uint8_t { hint, word, exact, mapping };
    enum class Clue : std::uint8_t { class_name, name, property };

    Role role = Role::ignore;
    Weight weight = Weight::hint;
    std::string rule{}; ///< Such as "class 'Coin'".
    Clue clue = Clue::class_name;
    bool is_from_tile = false;
};

/// The best clue among `labels`, if any.
std::optional<Finding> find_role(const Labels& labels, const RoleOverrides& overrides);

} // namespace ledge
