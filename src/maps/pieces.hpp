// Gathers colliders, lifts, things and flags, and joins the boxes of neighbouring tiles. Past a limit it throws
// NodeError.
#pragma once

#include "src/maps/map.hpp"

#include <ledge/maps/role.hpp>

namespace ledge {

class Pieces {
public:
    explicit Pieces(double scale) : to_world_{scale} {}

    // In the editor's pixels.
    void add_tile_box(Role role, const Rect& box);
    void add_shape(Role role, Contour contour);
    /// Tiles of a kind that is only a collider join into rows.
    void add_thing(const Thing& thing, bool is_tile);
    /// From now on, too many boxes become the one round them all.
    void allow_coarse() { may_be_coarse_ = true; }
    Level finish();

    Level level;

private:
    Transform to_world_;
    std::array<std::vector<Rect>, surface_names.size()> tile_boxes_; ///< In the editor's pixels, where sums are exact.
    bool may_be_coarse_ = false;
};

} // namespace ledge
