// What grows on the ground. All of it is painted behind the hero, softer than anything that can be stood on.
#pragma once

#include "game/view/look.hpp"
#include "game/view/outline.hpp"

namespace ledge {

/// Trees and their like, where the level leaves room for them. Only crystals grow in `caves`.
void paint_tall_growth(const Look& look, const OpenEdge& ground, const Course& course, const Grid& caves);
/// Grass, flowers and stones.
void paint_low_growth(const Look& look, const OpenEdge& ground, const Course& course);

} // namespace ledge
