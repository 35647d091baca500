// A Tiled map or one LDtk level as its editor describes it, in the editor's pixels. It holds every label that the file
// has, and no roles.
#pragma once

#include <ledge/geometry.hpp>
#include <ledge/maps/loaded_level.hpp>

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace ledge {

struct MapLimits {
    static constexpr std::size_t cells = 16'000'000; ///< In all layers together.
    static constexpr std::size_t objects = 50'000;
    static constexpr std::size_t points = 2'000;  ///< Of one polygon.
    static constexpr std::size_t nodes = 700'000; ///< Elements and attributes, or JSON values, other than cells.
    static constexpr std::size_t rooms = Level::most_markers / 2; ///< Levels of one project, or maps of one world.
    static constexpr int nesting = 64;
};

/// Throws NodeError past the limit, so that a huge map is refused before it is built.
void check_shape_count(std::size_t shapes);

/// A property's name without the engine or the class that it belongs to, as in "nez:isSlope" or "physics.solid".
inline std::string_view own_part(std::string_view property) { return property.substr(property.find_last_of(":.") + 1); }

/// The words that an editor attaches to a thing.
struct Labels {
    std::string class_name{};
    std::string name{};
    Properties properties{}; ///< A member of a class is "property.member".
    std::vector<std::string> tags{};
    std::set<std::string> references{}; ///< The properties whose value is an object's id.
    std::set<std::string> lists{};      ///< Those with several values, which have commas between.

    /// Whatever the case of its name, and as a member too.
    const std::string* property(std::string_view key) const;
    /// Takes from `base` whatever it does not say itself.
    void inherit(const Labels& base);
    /// Its class, or else its name.
    const std::string& title() const { return class_name.empty() ? name : class_name; }
};

/// One point, an open line through several, or a closed polygon.
struct Contour {
    std::vector<Vec2> points;
    bool closed = false;
    std::shared_ptr<const Labels> labels{}; ///< Of one of a tile's several collision shapes.

    static Contour of(const Rect& rect);
    Rect box() const;
};

/// Where the pictures of tiles are.
struct TileImage {
    std::filesystem::path file{};
    Vec2 corner{}; ///< Of the first tile in it.
    double spacing = 0;
    std::uint32_t columns = 0; ///< 0 if it has the picture of only one tile.
};

struct TileKind {
    Labels labels{};
    Vec2 size{}; ///< Zero: that of the layer's cells.
    Vec2 offset{};
    Vec2 anchor{0, 1};             ///< The point of a tile object that its position means, in shares of its size.
    std::vector<Contour> shapes{}; ///< For collision, in shares of its size.
    bool fills_cell = false;
    bool keeps_aspect = false; ///< It is not stretched, but shrunk and centred.
    std::string tileset{};
    std::uint32_t first = 0; ///< A key less this is the id that the editor shows.
    std::shared_ptr<const TileImage> image{};

    /// The part of `room` that it takes.
    Rect fit_into(const Rect& room) const;
};

/// A cell holds a key of `Map::tiles`, 0 if empty, under Tiled's four flag bits.
inline constexpr std::uint32_t flipped_x = 0x8000'0000U;
inline constexpr std::uint32_t flipped_y = 0x4000'0000U;
inline constexpr std::uint32_t flipped_diagonally = 0x2000'0000U;
inline constexpr std::uint32_t tile_mask = 0x0FFF'FFFFU;

/// Where a point of a tile, in shares of its size, lies after the cell's flips.
Vec2 flip(Vec2 share, std::uint32_t cell);

struct CellPatch {
    Vec2 origin; ///< In cells.
    std::size_t columns;
    std::vector<std::uint32_t> cells;
};

/// A tile that may lie on others, or off the grid.
struct Stamp {
    Vec2 place; ///< In cells.
    std::uint32_t cell;
};

struct MapObject {
    Labels labels{};
    std::shared_ptr<const TileKind> tile{}; ///< If it shows one.
    std::uint32_t tile_id = 0;
    Contour contour{};
    std::vector<Contour> tile_shapes{};                ///< That tile's collision shapes, in place.
    std::map<std::string, std::vector<Vec2>> points{}; ///< For each field that has some: the feet of those cells.
    Vec2 cell_foot{};                                  ///< Of its own cell, if it has such a field.
    bool is_polygon = false;
    bool is_text = false;
    std::string id{};
    int line = 0;
    std::uint32_t tile_flips = 0; ///< As in a cell.
    double rotation = 0;          ///< Clockwise, in degrees. The contour is turned already.
    bool is_visible = true;
    double drawing_y = 0;                      ///< Its y in the file, by which its layer may sort it.
    std::shared_ptr<const TileKind> picture{}; ///< The part of a tileset that an LDtk entity is shown with.

    /// With its tile's.
    Labels all_labels() const;
};

struct MapLayer {
    std::vector<Labels> labels{}; ///< Its own, then those of the groups round it.
    bool is_visible = true;
    Vec2 parallax{1, 1};
    bool is_int_grid = false;
    bool is_painted_by_rules = false; ///< An LDtk auto-layer.
    Vec2 offset{};
    Vec2 cell_size{};
    std::vector<CellPatch> patches{};
    std::vector<MapObject> objects{};
    double opacity = 1;
    bool sorts_objects_by_y = false;
    std::vector<Stamp> picture{};   ///< The tiles that LDtk paints on an IntGrid's values.
    bool repeats_a_picture = false; ///< It has only those of the next layer's `picture` that have labels.
};

struct ImageLayer {
    MapLayer layer; ///< It has no cells and no objects.
    TileKind image;
    std::size_t layers_before = 0;
    bool repeats_x = false;
    bool repeats_y = false;
};

/// By first key: an entry stands for the keys up to the next entry's.
using TileTable = std::map<std::uint32_t, std::shared_ptr<const TileKind>>;

/// Null for a key that no tileset covers.
std::shared_ptr<const TileKind> find_tile(const TileTable& tiles, std::uint32_t cell);

struct Map {
    std::string name{}; ///< Of an LDtk level, as are the next three.
    std::string world{};
    int depth = 0;
    bool has_place = true; ///< In a linear world, levels have only an order.
    Labels labels{};
    double tile_size = 32;
    std::optional<Rect> bounds{}; ///< None for an infinite map.
    std::vector<MapLayer> layers{};
    bool lists_front_first = false; ///< LDtk lists its layers that way.
    bool draws_leftwards = false;   ///< These two give the order of the tiles, which matters where they overlap.
    bool draws_upwards = false;
    std::vector<ImageLayer> image_layers{};
    std::shared_ptr<const TileTable> tiles{}; ///< The levels of a project share it.

    std::shared_ptr<const TileKind> tile(std::uint32_t cell) const { return find_tile(*tiles, cell); }
    /// Its bounds, or else a box round all that it holds.
    Rect extent() const;
    std::size_t cell_count() const;
};

/// Calls `visit(key, count)` for each run of like cells.
template <typename Visit> void each_run(const MapLayer& layer, Visit visit) {
    for (const CellPatch& patch : layer.patches)
        for (auto run = patch.cells.begin(); run != patch.cells.end();) {
            const auto end = std::find_if(run, patch.cells.end(), [&](std::uint32_t cell) { return cell != *run; });
            if ((*run & tile_mask) != 0) visit(*run & tile_mask, static_cast<std::size_t>(end - run));
            run = end;
        }
}

} // namespace ledge
