// What shows inside the ground, and hangs from it.
#pragma once

#include "game/view/look.hpp"
#include "game/view/outline.hpp"

namespace ledge {

/// Strata, stones and buried ruins.
void paint_soil_depth(const Look& look, const Collider& solid);
/// Down from a floor's turf, or hanging from a ceiling.
void paint_roots(const Look& look, const OpenEdge& edge);

} // namespace ledge
