// Rays, swept boxes and overlaps in a world, and collision between plain boxes.
#pragma once

#include <ledge/c/world.h>

#ifdef __cplusplus
extern "C" {
#endif

/// What a cast looks for. Null stands for all that is solid.
typedef struct ledge_query {
    uint32_t surfaces; ///< A bit for each, such as `1 << ledge_surface_hazard`. Zero stands for solid.
    ledge_filter filter;
} ledge_query;

typedef struct ledge_found {
    ledge_rect box;
    uint32_t id;
    uint32_t surface;
} ledge_found;

typedef struct ledge_cast_hit {
    ledge_found found;
    ledge_vec2 position; ///< Where the ray, or the box's top left corner, stops.
    ledge_vec2 normal;   ///< Of length 1, pointing away from what was hit. Zero for a cast that starts inside it.
    double share;        ///< Of `delta`, from 0 to 1.
    bool happened;       ///< Otherwise the rest is zero.
} ledge_cast_hit;

ledge_status ledge_cast_ray(const ledge_world* world, ledge_vec2 from, ledge_vec2 delta, const ledge_query* query,
                            ledge_cast_hit* hit);
ledge_status ledge_cast_box(const ledge_world* world, ledge_rect box, ledge_vec2 delta, const ledge_query* query,
                            ledge_cast_hit* hit);
/// A list, in no stated order. Touching is not overlapping.
ledge_status ledge_overlapping(const ledge_world* world, ledge_rect area, const ledge_query* query, size_t room,
                               ledge_found* found, size_t* count);

typedef struct ledge_hit {
    ledge_vec2 normal; ///< Points away from the solid: a floor has y < 0.
    uint32_t solid;    ///< Its index.
} ledge_hit;

typedef struct ledge_move_result {
    ledge_rect rect;
    ledge_hit hits[2]; ///< Each stops one axis.
    uint32_t hit_count;
} ledge_move_result;

/// Sweeps `box` along `delta`, stops it flush at the first solid, and slides it along that. No speed tunnels.
ledge_status ledge_aabb_move(ledge_rect box, ledge_vec2 delta, const ledge_rect* solids, size_t solid_count,
                             ledge_move_result* result);
ledge_status ledge_aabb_overlaps(ledge_rect a, ledge_rect b, bool* overlaps);

#ifdef __cplusplus
}
#endif
