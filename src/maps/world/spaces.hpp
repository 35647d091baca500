// Decides whether a family's rooms are separate levels or one world, and asks where that is not plain.
#pragma once

#include "src/maps/world/family.hpp"

namespace ledge {

/// The rooms of one level.
struct Space {
    const GameFile* source = nullptr; ///< The file that it is reported under.
    std::string level{};              ///< Its name there, if that file has several.
    Rooms rooms{};
    Mapping mapping{};             ///< What is said about the whole of it.
    const Room* chosen = nullptr;  ///< The designer asked for this one, so its start and its goals go first.
    std::optional<Levels> guess{}; ///< If it is not plain that its rooms are joined, or that it stands alone.
    std::vector<std::string> notes{};
};

/// Throws InputError if the mapping names a level that is not there.
std::vector<Space> spaces_of(const Rooms& family, const Atlas& atlas);

} // namespace ledge
