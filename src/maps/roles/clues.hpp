// What one set of labels says that a thing is.
#pragma once

#include "src/maps/roles/rules.hpp"

namespace ledge {

/// By a designer's rule, or else by the surest word among `labels`. Nothing if they say nothing that is known.
std::optional<Finding> find_role(const Labels& labels, std::span<const RoleRule> rules);

} // namespace ledge
