// The results of many levels at a glance.
#pragma once

#include "hosts/cli/tally.hpp"

namespace ledge {

std::string verdict_table(std::span<const Checked> all);
std::string junit_report(std::span<const Checked> all);
/// A page with each level's picture.
std::string picture_index(std::span<const Checked> all);

} // namespace ledge
