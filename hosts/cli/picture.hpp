// A level and what the solver found in it, as an SVG picture in strips.
#pragma once

#include "hosts/cli/report.hpp"

namespace ledge {

std::string picture_of(const Report& report);
/// One picture of several, each below the last.
std::string stacked_pictures(std::span<const std::string> pictures);

} // namespace ledge
