// What a thing in a map is, judged from the words on it.
#pragma once

#include "src/maps/map.hpp"

#include <ledge/maps/role.hpp>

#include <array>
#include <span>

namespace ledge {

constexpr bool is_among(Role role, std::initializer_list<Role> roles) {
    return std::ranges::find(roles, role) != roles.end();
}
/// It becomes fixed colliders.
constexpr bool is_shape(Role role) {
    return is_among(role, {Role::solid, Role::one_way, Role::ladder, Role::spring, Role::hazard, Role::platform});
}
constexpr bool is_marker(Role role) { return is_among(role, {Role::start, Role::goal, Role::flag}); }
constexpr bool is_item(Role role) {
    return is_marker(role) || is_among(role, {Role::coin, Role::room, Role::level_bounds});
}
constexpr bool is_left_out(Role role) { return is_among(role, {Role::enemy, Role::unsimulated, Role::ignore}); }

struct Finding : Meaning {
    /// How sure it is, from least to most. `exact` is a role's own name as the class.
    enum class Weight : std::uint8_t { hint, word, exact, mapping };
    enum class Clue : std::uint8_t { class_name, name, property };

    Weight weight = Weight::hint;
    std::string rule{}; ///< Such as "class 'Coin'".
    Clue clue = Clue::class_name;
    bool is_from_tile = false;
};

/// The best clue among `labels`, if any.
std::optional<Finding> find_role(const Labels& labels, const RoleOverrides& overrides);

} // namespace ledge
