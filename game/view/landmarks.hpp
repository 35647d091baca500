// What tells the regions apart from afar, and what passes close before the camera.
#pragma once

#include "game/view/look.hpp"

namespace ledge {

/// Standing at the painter's origin.
void paint_landmark(const Painter& painter, Biome biome, Color color, const Palette& palette);
/// Along the view's lower edge. It fades as the hero's feet come near.
void paint_foreground(const Look& look, double feet);

} // namespace ledge
