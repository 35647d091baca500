// Foundry's look: pixel art made of rectangles, two world units to the pixel.
#pragma once

#include "rules.hpp"

#include <SDL.h>

namespace foundry {

void draw(SDL_Renderer* renderer, const ledge::Transform& to_screen, const ledge::Course& course, const ledge::Run& run,
          const Gun& gun, const std::optional<Shot>& shot);

} // namespace foundry
