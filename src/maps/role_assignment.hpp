// Gives each tile and object of a map its role, weighing its own labels against its layer's.
#pragma once

#include "src/maps/roles.hpp"

#include <ledge/maps/mapping.hpp>

#include <set>

namespace ledge {

class RoleAssignment {
public:
    RoleAssignment(const Map& map, const Mapping& mapping);

    Finding of_tile(const MapLayer& layer, const TileKind& tile) const;
    Finding of_object(const MapLayer& layer, const MapObject& object) const;
    /// One of a tile's collision shapes may have a class of its own.
    Role of_shape(const Contour& shape, Role of_whole) const;

private:
    struct LayerRole {
        std::optional<Finding> finding;
        bool marks_its_solids = false; ///< Something in it is solid by a property, so the rest is not.
        bool has_solid_tiles = false;
    };

    std::optional<Finding> layer_role(const MapLayer& layer) const;
    LayerRole assign_layer(const MapLayer& layer, const std::set<const TileKind*>& tiles) const;
    std::optional<Finding> tile_role(const TileKind& tile) const;
    std::optional<Finding> own_role(const MapObject& object) const;
    Finding settle(const MapLayer& layer, const std::optional<Finding>& own) const;
    Finding inherit(const MapLayer& layer) const;

    const Mapping& mapping_;
    std::map<const MapLayer*, LayerRole> layers_;
    bool has_collision_tiles_ = false;   ///< A tile layer says that it is the collision layer.
    bool has_collision_objects_ = false; ///< An object layer does.
    bool lacks_ground_ = false;          ///< The usual rules found none, so bolder ones apply.
    std::optional<std::string> only_tile_layer_;
};

} // namespace ledge
