// Which of a designer's rules is about a thing.
#pragma once

#include "src/maps/roles/finding.hpp"

namespace ledge {

/// Above that of any rule in a file: for the labels that are given as the start or the goal.
inline constexpr int marker_rank = 100;

/// A label by which a rule can name something.
struct Handle {
    std::string label;
    Finding::Clue clue;
    std::string_view kind; ///< Such as "class".
    bool is_pair = false;  ///< It is "key=value".
};

/// The most particular first: values of properties, the name, the class, tags, and properties that are true.
std::vector<Handle> handles_of(const Labels& labels);
bool names(const RoleRule& rule, const Handle& handle);
bool names(const RoleRule& rule, const Labels& labels);

/// By the rule that goes first. Notes and rules for the rest do not count here.
std::optional<Finding> find_given_role(const Labels& labels, std::span<const RoleRule> rules);

/// Whether a rule with this role has a use for the property.
bool takes_property(const Meaning& meaning, std::string_view key);

/// Its value is read like a class.
bool is_naming_property(std::string_view property);
bool is_about_solidity(std::string_view property);

} // namespace ledge
