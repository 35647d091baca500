// Gives each tile and object of a map its role, weighing its own labels against its layer's.
#pragma once

#include "formats/maps/mapping.hpp"

#include <set>

namespace ledge {

class Casting {
public:
    Casting(const Map& map, const Mapping& mapping);

    Finding of_tile(const MapLayer& layer, const TileKind& tile) const;
    Finding of_object(const MapLayer& layer, const MapObject& object) const;

private:
    struct LayerCast {
        std::optional<Finding> finding;
        bool marks_its_solids = false; ///< Something in it is solid by a property, so the rest is not.
    };

    LayerCast cast_layer(const MapLayer& layer, const std::set<const TileKind*>& tiles) const;
    std::optional<Finding> own_role(const MapObject& object) const;
    Finding settle(const MapLayer& layer, const std::optional<Finding>& own, bool from_tileset) const;

    const Mapping& mapping_;
    std::map<const MapLayer*, LayerCast> layers_;
    bool has_collision_layer_ = false;
    std::optional<std::string> only_tile_layer_; ///< Set where nothing else is solid.
};

} // namespace ledge
