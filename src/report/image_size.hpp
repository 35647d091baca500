// What an image file says about itself, without unpacking it.
#pragma once

#include <ledge/geometry.hpp>

#include <optional>
#include <string_view>

namespace ledge {

struct ImageFacts {
    std::string_view media_type;
    Vec2 size;
};

/// Nothing unless it is a PNG, JPEG, GIF or BMP file.
std::optional<ImageFacts> facts_of_image(std::string_view bytes);

} // namespace ledge
