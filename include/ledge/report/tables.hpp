// The results of many levels at a glance.
#pragma once

#include <ledge/report/checked.hpp>

namespace ledge {

// These begin the two files below, so that a program can tell its earlier output from a file of the user's.
inline constexpr std::string_view junit_opening = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- ledge check -->\n";
inline constexpr std::string_view index_opening = "<!doctype html>\n<!-- ledge check -->\n";

std::string verdict_table(std::span<const Checked> all);
std::string junit_report(std::span<const Checked> all);
/// A page with each level's picture.
std::string picture_index(std::span<const Checked> all);

} // namespace ledge
