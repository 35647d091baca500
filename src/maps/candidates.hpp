// What to offer for a map that has no start or no goal.
#pragma once

#include "src/maps/markers.hpp"

namespace ledge {

std::vector<Candidate> find_candidates(std::span<const Sighting> sightings, const LoadedLevel& loaded,
                                       const Mapping& mapping);

} // namespace ledge
