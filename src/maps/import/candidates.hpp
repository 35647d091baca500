// What to offer for a map that has no start or no goal.
#pragma once

#include "src/maps/import/markers.hpp"

namespace ledge {

std::vector<Candidate> find_candidates(const Markers& markers, const LoadedLevel& loaded, const Mapping& mapping);

} // namespace ledge
