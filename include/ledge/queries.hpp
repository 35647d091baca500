// Rays, swept boxes and overlaps, against everything in a world.
#pragma once

#include <ledge/world.hpp>

#include <optional>

namespace ledge {

/// What a query looks for.
struct Query {
    std::vector<Surface> surfaces{Surface::solid}; ///< A cast meets a one-way platform only from above.
    Filter filter{};
    std::optional<std::uint32_t> tick{}; ///< Where the lifts are. The world's clock, if not given.
};

struct Found {
    Id id = no_id;
    Surface surface = Surface::solid;
    Rect box{};
};

struct CastHit : Found {
    double share = 0; ///< Of `delta`, from 0 to 1.
    Vec2 position{};  ///< Where the ray, or the box's top left corner, stops.
    Vec2 normal{};    ///< Of length 1, pointing away from what was hit. Zero for a cast that starts inside it.
};

/// Shapes that touch count as one: a ray stops at their seam or shared corner, and passes along their surface.
std::optional<CastHit> cast_ray(const World& world, Vec2 from, Vec2 delta, const Query& query = {});
std::optional<CastHit> cast_box(const World& world, const Rect& box, Vec2 delta, const Query& query = {});
/// In no stated order. Touching is not overlapping.
std::vector<Found> overlapping(const World& world, const Rect& area, const Query& query = {});

} // namespace ledge
