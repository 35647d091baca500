// What a save has changed about a level's verdict.
#pragma once

#include <ledge/report/text.hpp>

namespace ledge {

std::string changes_text(const Report& before, const Report& now);

} // namespace ledge
