#include "tiles.hpp"

namespace foundry {

SDL_FRect to_sdl(const ledge::Rect& box) {
    return {static_cast<float>(box.left), static_cast<float>(box.top), static_cast<float>(box.width),
            static_cast<float>(box.height)};
}

TilePainter::TilePainter(SDL_Renderer* renderer, const ledge::LoadedMap& map) : renderer_(renderer), map_(map) {
    for (const ledge::LoadedMap::Tile& tile : map.tiles) {
        if (textures_.contains(tile.image)) continue;
        const std::shared_ptr<SDL_Surface> image(SDL_LoadBMP(tile.image.string().c_str()), SDL_FreeSurface);
        if (!image) throw std::runtime_error(tile.image.string() + ": " + SDL_GetError());
        textures_[tile.image] = {SDL_CreateTextureFromSurface(renderer, image.get()), SDL_DestroyTexture};
    }
}

void TilePainter::draw(const ledge::Camera2D& camera) const {
    for (const ledge::LoadedMap::Layer& layer : map_.layers) {
        // A layer that scrolls more slowly than the world is carried along with the view by the rest.
        const ledge::Vec2 carried{std::round(camera.parallax(1 - layer.parallax.x).x),
                                  std::round(camera.parallax(1 - layer.parallax.y).y)};
        for (const ledge::LoadedMap::Sprite& sprite : layer.sprites)
            if (const ledge::Rect box = sprite.box.moved(carried); layer.is_visible && camera.is_visible(box))
                draw_sprite(sprite, camera.transform().apply(box));
    }
}

void TilePainter::draw_sprite(const ledge::LoadedMap::Sprite& sprite, const ledge::Rect& on_screen) const {
    const ledge::LoadedMap::Tile& tile = map_.tiles[sprite.tile];
    const SDL_Rect source{static_cast<int>(tile.source.left), static_cast<int>(tile.source.top),
                          static_cast<int>(tile.source.width), static_cast<int>(tile.source.height)};
    // SDL mirrors first and then turns. A swap of x and y is a mirror from top to bottom, followed by a quarter turn.
    const bool turns = sprite.flipped_diagonally;
    const bool mirrors_x = turns ? sprite.flipped_y : sprite.flipped_x;
    const bool mirrors_y = turns ? !sprite.flipped_x : sprite.flipped_y;
    const int flips = (mirrors_x ? SDL_FLIP_HORIZONTAL : 0) | (mirrors_y ? SDL_FLIP_VERTICAL : 0);
    const SDL_FRect area = to_sdl(on_screen);
    SDL_RenderCopyExF(renderer_, textures_.at(tile.image).get(), &source, &area, turns ? 90 : 0, nullptr,
                      static_cast<SDL_RendererFlip>(flips)); // NOLINT(clang-analyzer-optin.core.EnumCastOutOfRange)
}

} // namespace foundry
