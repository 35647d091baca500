#include "src/report/image_size.hpp"

// Static, so that a game which links this library can have an stb_image of its own. The linter has no business in it.
#define STB_IMAGE_STATIC
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_GIF
#define STBI_ONLY_BMP
#define STBI_NO_STDIO
#define STBI_NO_SIMD
#define STBI_NO_LINEAR
#include <stb/stb_image.h>

namespace ledge {

std::optional<ImageFacts> facts_of_image(std::string_view bytes) {
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()), &width,
                              &height, nullptr) == 0)
        return std::nullopt;
    // A BMP file whose rows run downwards has a negative height.
    const Vec2 size{static_cast<double>(width), std::abs(static_cast<double>(height))};
    if (size.x < 1 || size.y < 1) return std::nullopt;
    if (bytes.starts_with("GIF")) return ImageFacts{"image/gif", size};
    if (bytes.starts_with("BM")) return ImageFacts{"image/bmp", size};
    return ImageFacts{bytes.substr(1).starts_with("PNG") ? "image/png" : "image/jpeg", size};
}

} // namespace ledge
