// What shows inside the ground, and behind a cave.
#pragma once

#include "game/view/look.hpp"
#include "game/view/outline.hpp"

namespace ledge {

/// Strata, stones and buried ruins.
void paint_soil_depth(const Look& look, const Collider& solid);
/// Down from a floor's turf, or hanging from a ceiling.
void paint_roots(const Look& look, const OpenEdge& edge);
/// Dim and without a rim, so that it is never taken for something solid.
void paint_cave_wall(const Look& look, const Rect& wall);
void paint_cave_lights(const Look& look, const Rect& wall);

} // namespace ledge
