// Tells a layer of art, which lies where a map's collision does, from one that is ground in its own right.
#pragma once

#include "src/maps/read/map.hpp"

#include <ledge/grid.hpp>

namespace ledge {

class Coverage {
public:
    /// All of these layers' tiles, and these boxes, collide.
    Coverage(std::span<const MapLayer* const> layers, std::vector<Rect> boxes);

    /// The share of its tiles whose middles are covered.
    double share_of(const MapLayer& layer) const;

private:
    Grid grid_;
};

} // namespace ledge
