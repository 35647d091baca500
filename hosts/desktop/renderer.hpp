// Paints a draw list as triangles. Edges are smoothed by a rim, one pixel wide, that fades out.
#pragma once

#include "game/view/draw_list.hpp"
#include "hosts/desktop/glyph_atlas.hpp"

#include <span>

namespace ledge {

class Renderer {
public:
    explicit Renderer(SDL_Renderer* renderer) : renderer_(renderer), atlas_(renderer) {}

    void paint(const DrawList& list);
    /// On top of what is there.
    void paint_over(const DrawList& list);
    /// For when the graphics driver has lost its textures.
    void reset() { atlas_ = GlyphAtlas(renderer_); }

private:
    void add_polygon(const Figure& figure, std::span<const Point> points);
    void add_glyph(const Figure& figure, Point pen, float size);
    void add_quad(int a, int b, int c, int d) { indices_.insert(indices_.end(), {a, b, c, a, c, d}); }
    void use_texture(SDL_Texture* texture);
    void flush();

    SDL_Renderer* renderer_;
    GlyphAtlas atlas_;
    SDL_Texture* texture_ = nullptr;
    std::vector<SDL_Vertex> vertices_;
    std::vector<int> indices_;
    std::vector<Point> normals_;
};

} // namespace ledge
