// A level together with all that its map shows, so that a game can draw its own art and make its own objects.
#pragma once

#include <ledge/maps/loaded_level.hpp>

namespace ledge {

/// Places and sizes are in world units, as the level's are. The colliders, lifts and things of the level have the `id`
/// of the object that they were made of. Those that were made of tiles have none.
struct LoadedMap : LoadedLevel {
    /// One picture of a tileset, a whole image, or a value of an LDtk IntGrid.
    struct Tile {
        std::string tileset{};
        std::uint32_t number = 0;      ///< As the editor shows it.
        std::filesystem::path image{}; ///< Empty if it has none. The file is not opened.
        Rect source{};                 ///< Its part of the image, in pixels. With no size, it is the whole image.
        std::string class_name{};
        Properties properties{};
    };

    /// A tile in its place. To draw it, first swap x and y if it is flipped diagonally, and then mirror it.
    struct Sprite {
        Rect box{}; ///< It has no size for an image whose file gives none. Draw that at its own size times `scale`.
        std::uint32_t tile = 0; ///< An index into `tiles`.
        bool flipped_x = false;
        bool flipped_y = false;
        bool flipped_diagonally = false;
    };

    struct Object {
        /// Tiled's own id, where no other object of the level has that. Any other object gets a number above them all.
        Id id = no_id;
        std::string editor_id{}; ///< Tiled's id or LDtk's iid, as a property that points at it has it.
        std::string name{};
        std::string class_name{};
        /// With those of its class, its template and its tile. Each is text as the file has it, so a length is still in
        /// the editor's pixels: multiply it by `scale`.
        Properties properties{};
        Rect box{};                 ///< Round all its points.
        std::vector<Vec2> points{}; ///< One for a point, or else the corners of its line or outline.
        bool is_closed = false;
        bool is_visible = true;
        std::optional<Sprite> sprite{}; ///< If it shows a tile. Draw that turned about its middle by `rotation`.
        double rotation = 0;            ///< Clockwise, in degrees. The points are turned already.
    };

    struct Layer {
        std::string name{};
        std::string room{}; ///< The LDtk level or the Tiled file that it is in.
        std::string class_name{};
        Properties properties{};
        bool is_visible = true;
        double opacity = 1;
        Vec2 parallax{1, 1};    ///< 0 is fixed to the screen, and 1 to the world.
        bool repeats_x = false; ///< These two are for an image layer.
        bool repeats_y = false;
        std::vector<Sprite> sprites{}; ///< In the order in which they are drawn. An image layer has one.
        std::vector<Object> objects{}; ///< In that order too.
    };

    std::vector<Tile> tiles{};   ///< Those that are used.
    std::vector<Layer> layers{}; ///< Room by room, from the back to the front.
    Properties properties{};     ///< Of the map, or of its first room.

    /// Null if there is none. It takes a time that grows with the number of objects.
    const Object* find_object(Id id) const;
};

} // namespace ledge
