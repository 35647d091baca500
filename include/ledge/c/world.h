// What bodies can touch: fixed colliders, lifts, and the solids that a game changes while it runs.
#pragma once

#include <ledge/c/basics.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    ledge_surface_solid,
    ledge_surface_one_way, ///< Only its top stops anything, and only from above.
    ledge_surface_ladder,
    ledge_surface_spring,
    ledge_surface_hazard,
    ledge_surface_water
};

/// How far the two ends of an edge lie inside the box.
typedef struct ledge_slant {
    double left, right;
} ledge_slant;

/// A box whose top and bottom may slant. With all but `box` at zero, it is plain solid ground.
typedef struct ledge_collider {
    ledge_rect box;
    ledge_slant top, bottom;
    double friction; ///< Ice is about 0.1. Zero stands for 1, which is plain ground.
    double belt;     ///< The speed at which its top carries to the right.
    uint32_t surface;
    uint32_t id; ///< Your own name for it, below 2^31. Events and casts hand it back. Zero is none.
    uint32_t no_wall_jump;
} ledge_collider;

/// Solid ground under the line from `left` to `right`, down to the height `base`.
ledge_status ledge_slope(ledge_vec2 left, ledge_vec2 right, double base, ledge_collider* collider);

/// A platform that goes to and fro, or round a loop, at a steady speed.
typedef struct ledge_lift {
    ledge_rect box;    ///< Where it starts.
    ledge_vec2 travel; ///< From there to the far end.
    double seconds;    ///< For one way, or once round.
    double rest;       ///< Seconds that it waits at each end.
    double phase;      ///< Seconds of its cycle that have passed at tick 0.
    uint32_t id;
    uint32_t is_solid; ///< Otherwise it is one-way.
    uint32_t loops;
    uint32_t via_count;
    const ledge_vec2* via; ///< Corners on the way, measured from the start.
} ledge_lift;

/// A grid of up to 16,000,000 tiles. Like tiles that lie side by side become one collider.
typedef struct ledge_tiles {
    ledge_vec2 tile_size;
    ledge_vec2 origin; ///< The grid's top left corner.
    uint32_t columns, rows;
    const uint16_t* cells;       ///< Row by row. 0 is empty, 1 is the first of `kinds`, and so on.
    const ledge_collider* kinds; ///< Each is measured from the top left corner of its cell.
    size_t kind_count;
} ledge_tiles;

/// Any of them may be left at zero. Together they make at most 500,000 shapes, within 10,000,000 units of the origin.
typedef struct ledge_world_parts {
    const ledge_collider* colliders;
    size_t collider_count;
    const ledge_lift* lifts;
    size_t lift_count;
    const ledge_tiles* tiles;
} ledge_world_parts;

/// It copies what it needs.
ledge_status ledge_world_new(const ledge_world_parts* parts, ledge_world** world);

/// Begins the next tick: call it, then move your solids, and then step each body once. A world with lifts refuses to
/// step a body until this has been called.
ledge_status ledge_world_advance(ledge_world* world);
ledge_status ledge_world_tick(const ledge_world* world, uint32_t* tick);

// A call that gives a list writes its first `room` entries, and sets `count` to the length of the whole list. With a
// `room` of 0, the list may be null.

/// The fixed ones.
ledge_status ledge_world_colliders(const ledge_world* world, size_t room, ledge_collider* colliders, size_t* count);
/// Where each lift is now.
ledge_status ledge_world_lift_boxes(const ledge_world* world, size_t room, ledge_rect* boxes, size_t* count);

/// Names a solid of a world. Once that is removed, the calls that take this return `ledge_not_found`.
typedef struct ledge_solid {
    uint32_t slot, generation;
} ledge_solid;

/// A world holds at most 500,000.
ledge_status ledge_solid_add(ledge_world* world, const ledge_collider* collider, ledge_solid* solid);
ledge_status ledge_solid_remove(ledge_world* world, ledge_solid solid);
/// One that is off is not there for anything.
ledge_status ledge_solid_set_enabled(ledge_world* world, ledge_solid solid, bool enabled);
/// Moves its top left corner. It carries and pushes as a lift does, by as far as it has moved since the last `advance`.
ledge_status ledge_solid_move_to(ledge_world* world, ledge_solid solid, ledge_vec2 position);
ledge_status ledge_solid_find(const ledge_world* world, ledge_solid solid, ledge_collider* collider);

/// The colliders, lifts and solids with these ids are not there for one call. Null stands for none.
typedef struct ledge_filter {
    const uint32_t* ignored;
    size_t ignored_count;
} ledge_filter;

#ifdef __cplusplus
}
#endif
