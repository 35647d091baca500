// What a thing in a map is, judged from the words on it.
#pragma once

#include "src/maps/map.hpp"

#include <ledge/maps/role.hpp>

#include <array>
#include <span>

namespace ledge {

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
