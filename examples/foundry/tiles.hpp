// Draws the tile layers of a map from its own tilesets.
#pragma once

#include <ledge/camera.hpp>
#include <ledge/maps.hpp>

#include <SDL.h>

#include <memory>

namespace foundry {

class TilePainter {
public:
    /// Opens the map's images, which must be BMP files, as SDL reads no others by itself.
    TilePainter(SDL_Renderer* renderer, const ledge::LoadedMap& map);

    void draw(const ledge::Camera2D& camera) const;

private:
    void draw_sprite(const ledge::LoadedMap::Sprite& sprite, const ledge::Rect& on_screen) const;

    SDL_Renderer* renderer_;
    const ledge::LoadedMap& map_;
    std::map<std::filesystem::path, std::shared_ptr<SDL_Texture>> textures_;
};

SDL_FRect to_sdl(const ledge::Rect& box);

} // namespace foundry
