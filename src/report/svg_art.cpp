#include "src/report/svg_art.hpp"

#include <fmt/format.h>

namespace ledge::svg {
namespace {

constexpr std::size_t most_sprites = 60'000;
/// Many XML parsers refuse a value of 10 MB, and base64 makes an image a third larger.
constexpr std::size_t most_image_bytes = 7'000'000;

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t first = 0; first < bytes.size(); first += 3) {
        const std::string_view three = bytes.substr(first, 3);
        std::uint32_t bits = 0;
        for (std::size_t byte = 0; byte < 3; ++byte)
            bits = bits << 8U | (byte < three.size() ? static_cast<unsigned char>(three[byte]) : 0U);
        for (std::size_t digit = 0; digit < 4; ++digit)
            text += digit <= three.size() ? digits[bits >> (18 - 6 * digit) & 63U] : '=';
    }
    return text;
}

} // namespace

bool can_hold(const Art& art) {
    std::size_t bytes = 0;
    for (const Art::Image& image : art.images) bytes += image.bytes.size();
    return art.sprites.size() <= most_sprites && bytes <= most_image_bytes;
}

void define_tiles(Node definitions, const Art& art) {
    for (std::size_t index = 0; index < art.images.size(); ++index) {
        const Art::Image& image = art.images[index];
        add(definitions, "image",
            {{"id", fmt::format("image{}", index)},
             {"width", n(image.size.x)},
             {"height", n(image.size.y)},
             {"image-rendering", "optimizeSpeed"},
             {"style", "image-rendering:pixelated"},
             {"href", fmt::format("data:{};base64,{}", image.media_type, base64(image.bytes))}});
    }
    for (std::size_t index = 0; index < art.tiles.size(); ++index) {
        const auto& [image, source] = art.tiles[index];
        const Node window =
            add(definitions, "svg",
                {{"id", fmt::format("tile{}", index)},
                 {"width", n(source.width)},
                 {"height", n(source.height)},
                 {"viewBox", fmt::format("{} {} {} {}", source.left, source.top, source.width, source.height)}});
        add(window, "use", {{"href", fmt::format("#image{}", image)}});
    }
}

void add_sprites(Node view, const Art& art, const Rect& part, double pixel) {
    for (const Art::Sprite& sprite : art.sprites) {
        if (!sprite.box().touches(part) || length(sprite.across) == 0 || length(sprite.down) == 0) continue;
        // Each sprite reaches a pixel over its neighbours, or the paper would show between them as a fine grid.
        const Vec2 across = sprite.across * (1 + pixel / length(sprite.across));
        const Vec2 down = sprite.down * (1 + pixel / length(sprite.down));
        const Vec2 corner = sprite.corner - (across - sprite.across + down - sprite.down) / 2;
        const Vec2 size = art.tiles[sprite.tile].source.size();
        Node use =
            add(view, "use",
                {{"href", fmt::format("#tile{}", sprite.tile)},
                 {"transform", fmt::format("matrix({:.4g} {:.4g} {:.4g} {:.4g} {:.1f} {:.1f})", across.x / size.x,
                                           across.y / size.x, down.x / size.y, down.y / size.y, corner.x, corner.y)}});
        if (sprite.opacity < 1) use.append_attribute("opacity") = fmt::format("{:.2f}", sprite.opacity).c_str();
    }
}

} // namespace ledge::svg
