// Glyphs rendered at the exact size at which they are shown, kept in one texture.
#pragma once

#include "game/view/font.hpp"
#include "hosts/desktop/sdl.hpp"

#include <optional>
#include <unordered_map>

namespace ledge {

class GlyphAtlas {
public:
    static constexpr int side = 2048;

    struct Placed {
        SDL_FRect on_stage;
        SDL_Rect in_texture;
    };

    explicit GlyphAtlas(SDL_Renderer* renderer);

    SDL_Texture* texture() const { return texture_.get(); }
    /// Nothing if the atlas is full: paint what is waiting, `clear`, and ask again.
    std::optional<Placed> place(Glyph glyph, float size, SDL_FPoint pen);
    void clear();

private:
    struct Entry {
        SDL_Rect in_texture;
        SDL_Point from_pen;
    };

    std::optional<Entry> render(Glyph glyph, float size, float shift);

    Sdl<SDL_Texture> texture_;
    std::unordered_map<std::uint32_t, Entry> entries_;
    SDL_Point free_{};
    int shelf_height_ = 0;
};

} // namespace ledge
