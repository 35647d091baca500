// The parts of Tiled's formats that maps, tilesets and templates share.
#pragma once

#include "src/maps/read/document.hpp"
#include "src/maps/read/tiled_classes.hpp"

namespace ledge {

/// An object's attribute is its own, or else its template's.
struct ObjectNodes {
    const Node& own;
    const Node* inherited = nullptr;

    const Node* find(std::string_view name) const;
    double number(std::string_view name, double fallback = 0) const;
    bool flag(std::string_view name) const;
    /// From the object's frame, turned about its position, to its layer's.
    Vec2 place(Vec2 local) const;
    /// Of anything but a tile object.
    Contour contour() const;
};

/// The object of the template that a node names.
using TemplateFinder = std::function<const Node&(const Node& reference)>;

/// Adds a tileset's tiles to `tiles` under keys from `first`.
void read_tileset(const Node& tileset, const std::filesystem::path& file, std::uint32_t first,
                  const TiledClasses& classes, const TemplateFinder& find_template, TileTable& tiles);
/// The image that a tileset, a tile or a layer in the file `from` names, laid out so. Null if it names none.
std::shared_ptr<const TileImage> image_of(const Node& owner, const std::filesystem::path& from, TileImage layout);

} // namespace ledge
