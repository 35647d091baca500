// What shows inside the ground, and hangs from it.
#pragma once

#include "game/view/look.hpp"
#include "game/view/outline.hpp"

namespace ledge {

/// Strata, stones and buried ruins.
void paint_soil_depth(const Look& look, const Collider& solid);
/// The colour of what gives no wall jump. It is grey in every region, so that a player can tell it from rock.
Color masonry_color(const Palette& palette);
/// Dressed blocks, in courses that run on through every solid.
void paint_masonry(const Look& look, const Collider& solid);
/// Down from a floor's turf, or hanging from a ceiling.
void paint_roots(const Look& look, const OpenEdge& edge);

} // namespace ledge
