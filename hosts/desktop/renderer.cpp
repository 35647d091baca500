#include "hosts/desktop/renderer.hpp"

#include <algorithm>
#include <cmath>

namespace ledge {
namespace {

SDL_Color sdl_color(Color c) { return {c.r, c.g, c.b, c.a}; }

/// The outward unit normal of the edge after each point. An edge of no length takes that of the one before it.
void find_normals(std::span<const Point> points, std::vector<Point>& normals) {
    normals.clear();
    float area = 0;
    Point normal{0, 0};
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Point from = points[i];
        const Point edge{points[(i + 1) % points.size()].x - from.x, points[(i + 1) % points.size()].y - from.y};
        area += (from.x - points[0].x) * edge.y - (from.y - points[0].y) * edge.x;
        if (const float length = std::sqrt(edge.x * edge.x + edge.y * edge.y); length > 1e-3F)
            normal = {edge.y / length, -edge.x / length};
        normals.push_back(normal);
    }
    if (area < 0)
        for (Point& n : normals) n = {-n.x, -n.y};
}

} // namespace

void Renderer::paint(const DrawList& list) {
    SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
    SDL_RenderClear(renderer_);
    paint_over(list);
}

void Renderer::paint_over(const DrawList& list) {
    for (const Figure& figure : list.figures) {
        if (figure.kind == Figure::Kind::glyph)
            add_glyph(figure, list.points[figure.first], list.points[figure.first + 1].x);
        else add_polygon(figure, std::span(list.points).subspan(figure.first, figure.count));
    }
    flush();
}

void Renderer::add_polygon(const Figure& figure, std::span<const Point> points) {
    use_texture(nullptr);
    find_normals(points, normals_);
    const auto [highest, lowest] = std::ranges::minmax(points, {}, &Point::y);
    const auto first = static_cast<int>(vertices_.size());
    const auto count = static_cast<int>(points.size());
    Point before = normals_.back();
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Point p = points[i];
        const Point sum{before.x + normals_[i].x, before.y + normals_[i].y};
        before = normals_[i];
        // Half a pixel from both edges, but not far out at a sharp tip.
        const float reach = 1 / std::max(sum.x * sum.x + sum.y * sum.y, 0.7F);
        const Color color =
            figure.top == figure.bottom
                ? figure.top
                : mix(figure.top, figure.bottom, (p.y - highest.y) / std::max(lowest.y - highest.y, 1e-3F));
        vertices_.push_back({{p.x - sum.x * reach, p.y - sum.y * reach}, sdl_color(color), {}});
        vertices_.push_back({{p.x + sum.x * reach, p.y + sum.y * reach}, sdl_color(color.faded(0)), {}});
    }
    const auto inner = [&](int i) { return first + 2 * (i % count); };
    if (figure.kind == Figure::Kind::band)
        for (int i = 0; i + 1 < count / 2; ++i)
            add_quad(inner(i), inner(i + 1), inner(count - 2 - i), inner(count - 1 - i));
    else
        for (int i = 2; i < count; ++i) indices_.insert(indices_.end(), {inner(0), inner(i - 1), inner(i)});
    for (int i = 0; i < count; ++i) add_quad(inner(i), inner(i) + 1, inner(i + 1) + 1, inner(i + 1));
}

void Renderer::add_glyph(const Figure& figure, Point pen, float size) {
    use_texture(atlas_.texture());
    const auto place = [&] { return atlas_.place(static_cast<Glyph>(figure.count), size, {pen.x, pen.y}); };
    auto placed = place();
    if (!placed) {
        flush();
        atlas_.clear();
        placed = place();
    }
    if (!placed) return;
    const auto& [area, source] = *placed;
    const auto first = static_cast<int>(vertices_.size());
    for (const auto [x, y] : {Point{0, 0}, Point{1, 0}, Point{1, 1}, Point{0, 1}})
        vertices_.push_back({{area.x + x * area.w, area.y + y * area.h},
                             sdl_color(figure.top),
                             {(static_cast<float>(source.x) + x * area.w) / GlyphAtlas::side,
                              (static_cast<float>(source.y) + y * area.h) / GlyphAtlas::side}});
    add_quad(first, first + 1, first + 2, first + 3);
}

void Renderer::use_texture(SDL_Texture* texture) {
    if (texture != texture_) flush();
    texture_ = texture;
}

void Renderer::flush() {
    if (!indices_.empty())
        SDL_RenderGeometry(renderer_, texture_, vertices_.data(), static_cast<int>(vertices_.size()), indices_.data(),
                           static_cast<int>(indices_.size()));
    vertices_.clear();
    indices_.clear();
}

} // namespace ledge
