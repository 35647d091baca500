// The colours of the six regions.
#pragma once

#include "game/view/draw_list.hpp"

namespace ledge {

enum class Biome : std::uint8_t { meadow, forest, canyon, caverns, peaks, night };

struct Palette {
    Color sky, horizon, sun, cloud;
    Color far_hills, near_hills;
    Color soil, depths, turf, turf_light;
    Color cave; ///< The back wall. It is far darker than the soil in every region, and so in every blend of two.
    Color leaves, bloom;
    double starlight = 0; ///< 0 by day, 1 by night.
};

Biome biome_at(double x);
/// Blends into the next region's over the screen on each side of a border.
Palette palette_at(double x);
/// `from` at share 0, `to` at share 1.
Palette palette_between(Biome from, Biome to, double share);
Palette high_contrast_palette();

/// A random number from 0 to 1 that depends only on its arguments, so scenery needs no storage.
double scatter(std::uint32_t seed, double cell, double other = 0);

} // namespace ledge
