// The sky, the clouds and two ranges of hills with their landmarks. In the caverns of a sprint, a cave's wall stands
// behind the nearer range.
#pragma once

#include "game/view/look.hpp"

namespace ledge {

/// `ground` is the height in the world that the horizon is hung from.
void paint_backdrop(const Look& look, double ground);

} // namespace ledge
