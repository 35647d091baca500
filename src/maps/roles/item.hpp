// A tile or an object, with all that is known of it before it has a role.
#pragma once

#include "src/maps/read/map.hpp"

namespace ledge {

/// Where an object goes, measured from where it is.
struct Route {
    std::vector<Vec2> corners; ///< After its own place; at least one.
    bool loops = false;
};

/// What an object's properties point at, and whether another's point at it.
struct Link {
    std::optional<Route> route{};
    std::optional<Vec2> target{};     ///< The foot of what it points at...
    const Map* target_map = nullptr;  ///< ...and the map that this is in.
    std::set<std::string> followed{}; ///< The properties that gave these.
    std::string broken{};             ///< Why a target that it names was not found.
    bool names_a_file = false;        ///< Its target is given as "cave.tmx", or as "cave.tmx#entrance".
    bool names_an_object = false;     ///< The latter.
    bool is_pointed_at = false;
    bool is_path = false; ///< It is there only for another object to travel along it, or to it.
};

struct Item {
    const MapLayer& layer;
    Labels labels;                     ///< An object's own, with those of its tile.
    const MapObject* object = nullptr; ///< Null for a tile of a layer.
    const TileKind* tile = nullptr;
    const RoleRule* tile_rule = nullptr; ///< The designer's rule for its tile's id.
    bool is_odd_tile = false;            ///< It is not the usual tile of a layer in which each id stands for something.
    Link link{};

    const std::string& layer_name() const { return layer.labels.front().name; }
};

} // namespace ledge
