// A map's own tiles and images, ready to be drawn under what was found.
#pragma once

#include <ledge/report/map_sources.hpp>

namespace ledge {

struct ArtLimits {
    static constexpr std::size_t sprites = 400'000;
    static constexpr std::size_t image_bytes = 16'000'000;
    static constexpr double image_pixels = 32e6;
    /// Of all the images of one level together, for whoever has to unpack them.
    static constexpr std::size_t all_bytes = 64'000'000;
    static constexpr double all_pixels = 128e6;
};

struct Art {
    struct Image {
        std::filesystem::path file;
        std::string bytes;
        std::string_view media_type;
        Vec2 size;
    };
    struct Tile {
        std::uint32_t image = 0;
        Rect source{}; ///< Its part of the image, in pixels.
    };
    /// The tile's point (u, v), each from 0 to 1, is drawn at `corner + across * u + down * v` in the world.
    struct Sprite {
        std::uint32_t tile = 0;
        Vec2 corner{};
        Vec2 across{};
        Vec2 down{};
        double opacity = 1;

        Rect box() const;
    };

    std::vector<Image> images{};
    std::vector<Tile> tiles{};
    std::vector<Sprite> sprites{}; ///< From the back to the front.
    /// Images that are missing, past the limits, or not PNG, JPEG, GIF or BMP. Their sprites are left out.
    std::vector<std::filesystem::path> left_out{};

    bool is_whole() const { return !sprites.empty() && left_out.empty(); }
};

/// `loaded` is that level of `maps`. It never throws: a level whose art cannot be had has none.
Art art_of(const MapSources& maps, std::size_t index, const LoadedLevel& loaded);

} // namespace ledge
