#include "src/report/image_size.hpp"

#include <ledge/maps/disk.hpp>
#include <ledge/report/art.hpp>

#include <numbers>

namespace ledge {
namespace {

/// Clockwise on the screen.
Vec2 turned(Vec2 v, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return {v.x * std::cos(angle) - v.y * std::sin(angle), v.x * std::sin(angle) + v.y * std::cos(angle)};
}

class ArtGatherer {
public:
    explicit ArtGatherer(const LoadedMap& map) : map_(map), tiles_(map.tiles.size()) {}

    Art gather() {
        for (const LoadedMap::Layer& layer : map_.layers) {
            // A layer with parallax has no fixed place in the level.
            if (!layer.is_visible || layer.parallax != Vec2{1, 1}) continue;
            for (const LoadedMap::Sprite& sprite : layer.sprites) add(sprite, 0, layer.opacity);
            for (const LoadedMap::Object& object : layer.objects)
                if (object.sprite && object.is_visible) add(*object.sprite, object.rotation, layer.opacity);
        }
        return std::move(art_);
    }

private:
    void add(const LoadedMap::Sprite& sprite, double rotation, double opacity) {
        const auto tile = tile_for(sprite.tile);
        if (!tile) return;
        Rect box = sprite.box;
        if (box.size() == Vec2{})
            box = Rect::between(box.position(), box.position() + art_.tiles[*tile].source.size() * map_.scale);
        Vec2 across{sprite.flipped_x ? -box.width : box.width, 0};
        Vec2 down{0, sprite.flipped_y ? -box.height : box.height};
        if (sprite.flipped_diagonally) std::swap(across, down);
        if (rotation != 0) std::tie(across, down) = std::pair(turned(across, rotation), turned(down, rotation));
        art_.sprites.push_back({*tile, box.center() - (across + down) / 2, across, down, opacity});
    }

    std::optional<std::uint32_t> tile_for(std::uint32_t index) {
        std::optional<std::uint32_t>& known = tiles_[index];
        const LoadedMap::Tile& tile = map_.tiles[index];
        if (known || tile.image.empty()) return known;
        const auto image = image_for(tile.image);
        if (!image) return std::nullopt;
        known = static_cast<std::uint32_t>(art_.tiles.size());
        const bool is_whole_image = tile.source.width <= 0 || tile.source.height <= 0;
        art_.tiles.push_back({*image, is_whole_image ? Rect::between({}, art_.images[*image].size) : tile.source});
        return known;
    }

    std::optional<std::uint32_t> image_for(const std::filesystem::path& file) {
        const auto [known, is_new] = images_.try_emplace(file.native());
        if (!is_new) return known->second;
        if (auto image = read_image(file)) {
            known->second = static_cast<std::uint32_t>(art_.images.size());
            art_.images.push_back(std::move(*image));
        } else {
            art_.left_out.push_back(file);
        }
        return known->second;
    }

    std::optional<Art::Image> read_image(const std::filesystem::path& file) {
        // A map may name anything as its image, and reading a pipe would wait for ever.
        const disk::Status status = disk::status(file);
        if (status.kind != disk::Kind::file || status.size > std::min(ArtLimits::image_bytes, bytes_left_))
            return std::nullopt;
        std::string bytes;
        try {
            bytes = disk::read(file, ArtLimits::image_bytes);
        } catch (const std::system_error&) {
            return std::nullopt;
        }
        const auto facts = facts_of_image(bytes);
        const double pixels = facts ? facts->size.x * facts->size.y : 0;
        if (!facts || pixels > std::min(ArtLimits::image_pixels, pixels_left_)) return std::nullopt;
        bytes_left_ -= std::min(bytes.size(), bytes_left_);
        pixels_left_ -= pixels;
        return Art::Image{file, std::move(bytes), facts->media_type, facts->size};
    }

    const LoadedMap& map_;
    Art art_;
    std::vector<std::optional<std::uint32_t>> tiles_; ///< For each of the map's, its place in the art's.
    std::map<std::filesystem::path::string_type, std::optional<std::uint32_t>> images_;
    std::size_t bytes_left_ = ArtLimits::all_bytes;
    double pixels_left_ = ArtLimits::all_pixels;
};

} // namespace

Rect Art::Sprite::box() const {
    const Vec2 size{std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)};
    return Rect::around(corner + (across + down) / 2, size);
}

Art art_of(const MapSources& maps, std::size_t index, const LoadedLevel& loaded) {
    // The account of the roles tells how many tiles there are, before any memory is spent on them.
    std::size_t tiles = 0;
    for (const RoleCount& count : loaded.roles) tiles += count.tiles;
    if (!loaded.is_map || tiles > ArtLimits::sprites) return {};
    try {
        Art art = ArtGatherer(maps.load_map(index)).gather();
        return art.sprites.size() <= ArtLimits::sprites ? std::move(art) : Art{};
    } catch (const std::exception&) {
        return {};
    }
}

} // namespace ledge
