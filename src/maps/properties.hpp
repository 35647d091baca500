// Which of a thing's properties are understood. Any other may change what the thing does.
#pragma once

#include "src/maps/map.hpp"
#include "src/maps/words.hpp"

namespace ledge {

/// Without the engine or the class that it belongs to: "nez:isSlope", "physics.solid".
std::string_view own_part(std::string_view property);
/// Its value is read like a class.
bool is_naming_property(std::string_view property);
/// It names the next level, which hints that its owner is a goal.
bool is_exit_property(std::string_view property);
bool is_about_solidity(std::string_view property);

/// The first that neither Ledge nor its words explain on something with that meaning; null if there is none.
/// On one of Ledge's own classes, mere text is taken for a note.
const Properties::value_type* unexplained_property(const Labels& labels, const Meaning& meaning, bool is_own_class);

} // namespace ledge
