// Gives each tile and object of a map its role, weighing its own labels against its layer's, and says where that is a
// guess.
#pragma once

#include "src/maps/roles.hpp"

namespace ledge {

class RoleAssignment {
public:
    RoleAssignment(const Map& map, const Mapping& mapping);

    /// Tiles of one layer that agree in this have the same finding.
    struct TileCase {
        const TileKind* kind = nullptr;
        const RoleRule* given = nullptr;
        bool is_odd = false; ///< Not the usual tile of a layer in which each id stands for something.

        friend auto operator<=>(const TileCase&, const TileCase&) = default;
    };
    TileCase case_of(const MapLayer& layer, std::uint32_t cell) const;

    Finding of_tile(const MapLayer& layer, const TileCase& tile) const;
    Finding of_object(const MapLayer& layer, const MapObject& object) const;
    /// For something that turns out not to be what it was taken for.
    Finding unexplained(const MapLayer& layer, const Finding& taken_for) const;
    /// One of a tile's collision shapes may have a role of its own.
    Role of_shape(const Contour& shape, Role of_whole) const;
    /// The height of a cell of the layer with the most ground.
    double tile_size() const { return tile_size_; }

private:
    struct LayerRole {
        std::optional<Finding> finding;
        bool marks_its_solids = false; ///< Something in it is solid by a property, so the rest is not.
        bool has_solid_tiles = false;
        bool is_mixed = false; ///< Something in it has a role of its own.
        std::optional<std::uint32_t> usual_key{};
        double covered = 0; ///< The share of its tiles that lie where a collision layer has something.
    };
    using KindCounts = std::map<const TileKind*, std::size_t>;

    void find_art();
    std::optional<Finding> layer_role(const MapLayer& layer) const;
    LayerRole assign_layer(const MapLayer& layer, const KindCounts& tiles) const;
    std::optional<Finding> tile_role(const TileKind& tile, const RoleRule* given) const;
    std::optional<Finding> own_role(const MapObject& object) const;
    const RoleRule* rule_for(const TileKind& tile, std::uint32_t id) const;
    Finding guess_tile(const MapLayer& layer, const TileCase& tile) const;
    Finding settle(const MapLayer& layer, const std::optional<Finding>& own) const;
    Finding inherit(const MapLayer& layer) const;
    Finding of_layer(const MapLayer& layer, Role role, std::string rule, std::optional<Stake> stake) const;
    Finding answered(const MapLayer& layer, Finding finding) const;

    const Map& map_;
    const Mapping& mapping_;
    std::vector<RoleRule> with_markers_; ///< The mapping's roles, after the labels that it gives as start and goal.
    std::map<const MapLayer*, LayerRole> layers_;
    bool has_collision_tiles_ = false;   ///< A tile layer says that it is the collision layer.
    bool has_collision_objects_ = false; ///< An object layer does.
    bool has_coded_collision_ = false;   ///< Its tiles stand for slopes and the like, so it is all that collides.
    bool lacks_ground_ = false;          ///< The usual rules found none, so bolder ones apply.
    bool has_keys_ = false;              ///< A key or a switch with no lock, such as a door with none has.
    std::optional<std::string> only_tile_layer_;
    double tile_size_;
};

} // namespace ledge
