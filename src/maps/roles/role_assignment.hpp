// Gives each tile and object of a map its role, with the reason, and with a question where that is a guess.
#pragma once

#include "src/maps/roles/item.hpp"
#include "src/maps/roles/layer_roles.hpp"

namespace ledge {

class RoleAssignment {
public:
    /// Both must outlive it.
    RoleAssignment(const Map& map, const Mapping& mapping);
    RoleAssignment(const RoleAssignment&) = delete;
    RoleAssignment& operator=(const RoleAssignment&) = delete;

    /// Tiles of one layer that agree in this have the same finding.
    struct TileCase {
        const TileKind* kind = nullptr;
        const RoleRule* rule = nullptr;
        bool is_odd = false;

        friend auto operator<=>(const TileCase&, const TileCase&) = default;
    };
    TileCase case_of(const MapLayer& layer, std::uint32_t cell) const;
    std::set<TileCase> cases_in(const MapLayer& layer) const;

    static Item item_of(const MapLayer& layer, const TileCase& tile);
    Item item_of(const MapLayer& layer, const MapObject& object, Link link = {}) const;

    /// `has_plain_keys`: the level has a key or a switch with no lock, such as a door with none needs.
    Finding role_of(const Item& item, bool has_plain_keys = false) const;
    /// Only the first step of that: what its labels and its layer's say.
    Finding read_labels(const Item& item) const;
    /// For something that turns out not to be what it was taken for.
    Finding unexplained(const MapLayer& layer, const Finding& taken_for) const;
    /// One of a tile's collision shapes may have a role of its own.
    Role role_of_shape(const Contour& shape, Role of_whole) const;

    double tile_size() const { return layers_.tile_size(); }
    /// The mapping's, after those for the labels that it gives as the start and the goal.
    std::span<const RoleRule> rules() const { return rules_; }

private:
    const RoleRule* rule_for(const TileKind& tile, std::uint32_t id) const;
    std::optional<Finding> own_role(const Item& item) const;
    Finding by_layer(const Item& item, const std::optional<Finding>& own) const;
    Finding answered(const MapLayer& layer, const Finding& finding) const;

    const Map& map_;
    const Mapping& mapping_;
    std::vector<RoleRule> rules_;
    std::vector<RoleRule> layer_rules_; ///< The start or the goal names a layer only if nothing else has its label.
    LayerRoles layers_;
};

/// Whether the rule names any tile or object of the map.
bool has_something_called(const RoleRule& rule, const Map& map);

} // namespace ledge
