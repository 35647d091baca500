// A map's art in an SVG picture.
#pragma once

#include "src/report/svg.hpp"

#include <ledge/report/art.hpp>

namespace ledge::svg {

/// Whether a viewer could still open a picture that holds it.
bool can_hold(const Art& art);
/// Adds each image and each tile once, for `add_sprites` to refer to.
void define_tiles(Node definitions, const Art& art);
/// Adds the sprites that touch `part`. `pixel` is the world units of one pixel of the picture.
void add_sprites(Node view, const Art& art, const Rect& part, double pixel);

} // namespace ledge::svg
