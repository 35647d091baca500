// Builds the level that the rooms of a space stand for.
#pragma once

#include "src/maps/import/answer_scope.hpp"

#include <ledge/maps/loaded_map.hpp>

namespace ledge {

/// It may lack a start or a goal. Throws NodeError and InputError.
LoadedLevel import_space(const Space& space, const AnswerScope& scope);
LoadedMap import_space_with_art(const Space& space, const AnswerScope& scope);

} // namespace ledge
