// The words that maps commonly use, and what a label made of them means.
#pragma once

#include <ledge/level/guesswork.hpp>
#include <ledge/maps/role.hpp>

namespace ledge {

using Stake = Assumption::Stake;

constexpr bool is_among(Role role, std::initializer_list<Role> roles) {
    return std::ranges::find(roles, role) != roles.end();
}
/// It becomes fixed colliders.
constexpr bool is_shape(Role role) {
    return is_among(role, {Role::solid, Role::one_way, Role::ladder, Role::spring, Role::hazard, Role::platform});
}
constexpr bool is_floor(Role role) { return role == Role::solid || role == Role::platform; }
constexpr bool is_marker(Role role) { return is_among(role, {Role::start, Role::goal, Role::flag}); }
constexpr bool is_item(Role role) {
    return is_marker(role) || is_among(role, {Role::coin, Role::room, Role::level_bounds});
}
constexpr bool is_left_out(Role role) { return is_among(role, {Role::unsimulated, Role::ignore}); }
inline bool is_kind(const Meaning& meaning, std::string_view name) {
    return meaning.kind != nullptr && meaning.kind->name == name;
}

inline bool hurts(const Meaning& meaning) {
    return meaning.role == Role::hazard || (meaning.kind != nullptr && meaning.kind->influence == Influence::hurts);
}

/// Whether a way would make it move.
inline bool can_move(const Meaning& meaning) {
    return is_floor(meaning.role) || is_among(meaning.role, {Role::one_way, Role::lift, Role::hazard}) ||
           (meaning.kind != nullptr && meaning.kind->moves != ThingKind::Moves::never);
}

struct Sense : Meaning {
    bool is_hint = false;         ///< It counts only where nothing surer is known.
    std::optional<Stake> stake{}; ///< Unless the label is plain.
};

std::optional<Sense> sense_of(std::string_view label);
/// Whether it has words that mean something, and none that are known.
bool is_foreign(std::string_view label);
bool has_unknown_word(std::string_view label);
/// Whether one of its words is one of these, which have spaces between.
bool mentions(std::string_view label, std::string_view words);
/// Whether it has one of these, and otherwise only words that add nothing.
bool says_only(std::string_view label, std::string_view words);
/// Whether it has only words that add nothing, as "Tile Layer 1" has.
bool says_nothing(std::string_view label);

} // namespace ledge
