// Gathers colliders, lifts, things and flags, and joins the boxes of neighbouring tiles. Past a limit it throws
// NodeError.
#pragma once

#include "src/maps/read/map.hpp"

#include <ledge/maps/role.hpp>

namespace ledge {

/// What a shape is made of.
struct Material {
    Role role = Role::solid;
    bool wall_jump = true;
};

class Pieces {
public:
    explicit Pieces(double scale) : to_world_{scale} {}

    // In the editor's pixels.
    void add_tile_box(Material material, const Rect& box);
    void add_shape(Material material, Contour contour);
    /// Tiles of a kind that is only a collider join into rows.
    void add_thing(const Thing& thing, bool is_tile);
    /// For all that was added since the last call.
    void give_id(Id id);
    /// From now on, too many boxes become the one round them all.
    void allow_coarse() { may_be_coarse_ = true; }
    Level finish();

    Level level;

private:
    Transform to_world_;
    /// In the editor's pixels, where sums are exact: those of each surface, and then the solids with no wall jump.
    std::array<std::vector<Rect>, surface_names.size() + 1> tile_boxes_;
    std::size_t colliders_with_id_ = 0;
    std::size_t lifts_with_id_ = 0;
    std::size_t things_with_id_ = 0;
    bool may_be_coarse_ = false;
};

} // namespace ledge
