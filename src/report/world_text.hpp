// What a report says about a level's rooms, exits, keys and moves.
#pragma once

#include <ledge/report/text.hpp>

namespace ledge {

void add_unreachable(const Report& report, std::vector<Remark>& remarks);
/// Indented lines that list the rooms, and the order in which keys and moves are won.
std::string world_text(const Report& report);

} // namespace ledge
