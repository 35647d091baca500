#include "hosts/desktop/glyph_atlas.hpp"

#define STB_TRUETYPE_IMPLEMENTATION
#include <stb/stb_truetype.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ledge {

GlyphAtlas::GlyphAtlas(SDL_Renderer* renderer)
    : texture_(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, side, side)) {
    SDL_SetTextureBlendMode(texture(), SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture(), SDL_ScaleModeLinear);
}

// Small text is rendered at thirds of a pixel and put on whole ones, which keeps it sharp and evenly spaced.
std::optional<GlyphAtlas::Placed> GlyphAtlas::place(Glyph glyph, float size, SDL_FPoint pen) {
    constexpr float largest = 1200;
    const float quarters = std::round(std::min(size, largest) * 4);
    float thirds = 0;
    if (size < 48) {
        const SDL_FPoint whole{std::floor(pen.x), std::round(pen.y)};
        thirds = std::floor((pen.x - whole.x) * 3);
        pen = whole;
    }
    const std::uint32_t key =
        (static_cast<std::uint32_t>(quarters) * 4 + static_cast<std::uint32_t>(thirds)) << 8U | glyph;
    auto found = entries_.find(key);
    if (found == entries_.end()) {
        const auto entry = render(glyph, quarters / 4, thirds / 3);
        if (!entry) return std::nullopt;
        found = entries_.emplace(key, *entry).first;
    }
    const auto& [area, offset] = found->second;
    return Placed{{pen.x + static_cast<float>(offset.x), pen.y + static_cast<float>(offset.y),
                   static_cast<float>(area.w), static_cast<float>(area.h)},
                  area};
}

void GlyphAtlas::clear() {
    entries_.clear();
    free_ = {};
    shelf_height_ = 0;
}

std::optional<GlyphAtlas::Entry> GlyphAtlas::render(Glyph glyph, float size, float shift) {
    constexpr float units = 4000;
    const auto whole = [](float ems) { return static_cast<stbtt_vertex_type>(std::lround(ems * units)); };
    std::vector<stbtt_vertex> vertices;
    SDL_FPoint low{0, 0};
    SDL_FPoint high{0, 0};
    for (const OutlineStep& step : glyph_outline(glyph)) {
        const auto type = static_cast<unsigned char>(STBTT_vmove + static_cast<int>(step.kind));
        vertices.push_back({whole(step.x), whole(step.y), whole(step.control_x), whole(step.control_y), 0, 0, type, 0});
        low = {std::min({low.x, step.x, step.control_x}), std::min({low.y, step.y, step.control_y})};
        high = {std::max({high.x, step.x, step.control_x}), std::max({high.y, step.y, step.control_y})};
    }
    const SDL_Point from_pen{static_cast<int>(low.x * size) - 2, static_cast<int>(low.y * size) - 2};
    const int width = static_cast<int>(high.x * size) + 3 - from_pen.x;
    const int height = static_cast<int>(high.y * size) + 3 - from_pen.y;
    if (free_.x + width > side) free_ = {0, free_.y + std::exchange(shelf_height_, 0)};
    if (free_.y + height > side) return std::nullopt;
    const SDL_Rect area{free_.x, free_.y, width, height};
    free_.x += width;
    shelf_height_ = std::max(shelf_height_, height);

    std::vector<unsigned char> coverage(static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
    stbtt__bitmap bitmap{width, height, width, coverage.data()};
    stbtt_Rasterize(&bitmap, 0.2F, vertices.data(), static_cast<int>(vertices.size()), size / units, size / units,
                    shift, 0, from_pen.x, from_pen.y, 0, nullptr);
    std::vector<SDL_Color> pixels(coverage.size());
    std::ranges::transform(coverage, pixels.begin(),
                           [](unsigned char alpha) { return SDL_Color{255, 255, 255, alpha}; });
    SDL_UpdateTexture(texture(), &area, pixels.data(), width * static_cast<int>(sizeof(SDL_Color)));
    return Entry{area, from_pen};
}

} // namespace ledge
