// Draws all that is not a tile, as pixel art made of rectangles, two world units to the pixel.
#pragma once

#include "game.hpp"

#include <SDL.h>

namespace foundry {

void draw(SDL_Renderer* renderer, const ledge::Camera2D& camera, const Game& game, const std::optional<Shot>& shot);

} // namespace foundry
