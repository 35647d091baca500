// What a map's layers say about the things in them. That depends on the other layers too: "Ground" is solid alone, and
// may be only a picture beside "Collision".
#pragma once

#include "src/maps/roles/clues.hpp"

namespace ledge {

class LayerRoles {
public:
    /// Both must outlive it.
    LayerRoles(const Map& map, std::span<const RoleRule> rules);

    /// By its own labels and those of its groups.
    const std::optional<Finding>& said_by(const MapLayer& layer) const { return layers_.at(&layer).finding; }
    /// For something in it that says nothing of itself.
    Finding for_contents(const MapLayer& layer) const;
    /// The same for a tile, where the map's other layers may tell more.
    Finding for_tile(const MapLayer& layer, const TileKind& tile) const;
    /// About all in the layer that has no role of its own.
    Finding about(const MapLayer& layer, Role role, std::string reason, std::optional<Stake> stake) const;

    /// Whether a tile is not the usual one of a layer in which each id stands for something.
    bool is_odd(const MapLayer& layer, const TileKind& tile, std::uint32_t key) const;
    /// The usual rules found none, so bolder ones apply.
    bool lacks_ground() const { return lacks_ground_; }
    /// The height of a cell of the layer with the most ground.
    double tile_size() const { return tile_size_; }

private:
    struct Layer {
        std::optional<Finding> finding;
        bool marks_its_solids = false; ///< Something in it is solid by a property, so the rest is not.
        bool has_solid_tiles = false;
        bool is_mixed = false; ///< Something in it has a role of its own.
        std::size_t tiles = 0;
        std::size_t kinds = 0; ///< Of tile.
        std::size_t ground_tiles = 0;
        double ground_width = 0; ///< Of its objects.
        std::optional<std::uint32_t> usual_key{};
        double covered = 0; ///< The share of its tiles that lie where a collision layer has something.
    };

    std::optional<Finding> read_labels(const MapLayer& layer) const;
    Layer survey(const MapLayer& layer) const;
    void find_art();
    void find_ground();

    const Map& map_;
    std::span<const RoleRule> rules_;
    std::map<const MapLayer*, Layer> layers_;
    bool has_collision_tiles_ = false;   ///< A tile layer says that it is the collision layer.
    bool has_collision_objects_ = false; ///< An object layer does.
    bool has_coded_collision_ = false;   ///< Its tiles stand for slopes and the like, so it is all that collides.
    bool lacks_ground_ = false;
    std::optional<std::string> only_tile_layer_;
    double tile_size_;
};

/// It scrolls at another speed than the hero's world.
bool is_parallax(const MapLayer& layer);

} // namespace ledge
