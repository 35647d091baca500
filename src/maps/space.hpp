// Which levels of an LDtk project are played together.
#pragma once

#include "src/maps/role_assignment.hpp"

namespace ledge {

/// For each of the map's rooms, whether it is part of the space: the chosen level or the start's, all that adjoin
/// it, and the goal's. A level that is chosen from a linear world stands alone. Empty for a map without rooms. Throws
/// InputError.
std::vector<bool> choose_space(const Map& map, const Mapping& mapping, const RoleAssignment& assignment,
                               const std::filesystem::path& file);

} // namespace ledge
