// What a save has changed about a level's verdict.
#pragma once

#include "hosts/cli/report.hpp"

namespace ledge {

std::string changes_text(const Report& before, const Report& now);

} // namespace ledge
