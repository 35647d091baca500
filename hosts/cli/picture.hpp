// A level and what the solver found in it, as an SVG picture in strips.
#pragma once

#include "hosts/cli/report.hpp"

namespace ledge {

std::string picture_of(const Report& report);

} // namespace ledge
