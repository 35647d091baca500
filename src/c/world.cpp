#include "src/c/checks.hpp"
#include "src/c/conversions.hpp"

using namespace ledge;
using namespace ledge::c;

namespace {

constexpr std::size_t most_cells = 16'000'000;
constexpr Id highest_id = first_thing_id - 1;

bool is_collider(const ledge_collider& collider) {
    const auto& [box, top, bottom, friction, belt, surface, id, no_wall_jump] = collider;
    if (!is_box(box, "box", coordinate_limit)) return false;
    // A box that is too narrow to divide by cannot slant. The allowance is for edges that were meant to meet.
    const double depth = box.width < smallest ? 0 : box.height * (1 + smallest);
    return is_within(top.left, 0, depth, "top.left") && is_within(top.right, 0, depth, "top.right") &&
           is_within(bottom.left, 0, depth - top.left, "bottom.left") &&
           is_within(bottom.right, 0, depth - top.right, "bottom.right") && is_within(friction, 0, 100, "friction") &&
           is_within(belt, -largest, largest, "belt") && is_within(surface, 0, ledge_surface_water, "surface") &&
           is_within(id, 0, highest_id, "id");
}

Collider collider_from_c(const ledge_collider& collider) {
    return {from_c(collider.box),
            static_cast<Surface>(collider.surface),
            {collider.top.left, collider.top.right},
            {collider.bottom.left, collider.bottom.right},
            collider.id,
            collider.friction == 0 ? 1 : collider.friction,
            collider.belt,
            collider.no_wall_jump == 0};
}

ledge_collider collider_to_c(const Collider& collider) {
    return {to_c(collider.box),
            {collider.top.left, collider.top.right},
            {collider.bottom.left, collider.bottom.right},
            collider.friction,
            collider.belt,
            static_cast<std::uint32_t>(collider.surface),
            collider.id,
            collider.wall_jump ? 0U : 1U};
}

// Each of these checks a list of arguments, and adds it to the list for the library.

bool add_colliders(const ledge_collider* given, std::size_t count, const char* name, std::vector<Collider>& colliders) {
    if (!is_list(given, count, Level::most_shapes, name)) return false;
    colliders.reserve(colliders.size() + count);
    for (std::size_t index = 0; index < count; ++index) {
        if (!is_collider(given[index])) return refuse_within(name, index);
        colliders.push_back(collider_from_c(given[index]));
    }
    return true;
}

bool add_lifts(const ledge_lift* given, std::size_t count, std::vector<Lift>& lifts) {
    if (!is_list(given, count, Level::most_shapes, "lifts")) return false;
    for (std::size_t index = 0; index < count; ++index) {
        const ledge_lift& lift = given[index];
        if (!is_box(lift.box, "box", coordinate_limit) || !is_point(lift.travel, "travel", coordinate_limit) ||
            !are_points(lift.via, lift.via_count, "via", coordinate_limit) ||
            !is_within(lift.seconds, tick_seconds, Level::most_seconds, "seconds") ||
            !is_within(lift.rest, 0, Level::most_seconds, "rest") ||
            !is_within(lift.phase, 0, Level::most_seconds, "phase") || !is_within(lift.id, 0, highest_id, "id"))
            return refuse_within("lifts", index);
        lifts.push_back({from_c(lift.box), from_c(lift.travel), lift.seconds, lift.rest, lift.phase, lift.is_solid == 0,
                         list_from_c(lift.via, lift.via_count), lift.loops != 0, lift.id});
    }
    return true;
}

bool add_tiles(const ledge_tiles& tiles, std::vector<Collider>& colliders) {
    const double columns = tiles.columns;
    const double rows = tiles.rows;
    const ledge_rect grid{tiles.origin.x, tiles.origin.y, columns * tiles.tile_size.x, rows * tiles.tile_size.y};
    std::vector<Collider> kinds;
    if (!is_size(tiles.tile_size, "tile_size") || !is_point(tiles.origin, "origin", coordinate_limit) ||
        !is_within(std::max({columns, rows, columns * rows}), 0, most_cells, "the number of tiles") ||
        !is_box(grid, "the grid", coordinate_limit) || !add_colliders(tiles.kinds, tiles.kind_count, "kinds", kinds))
        return false;
    const std::size_t count = std::size_t{tiles.columns} * tiles.rows;
    if (!is_list(tiles.cells, count, most_cells, "cells")) return false;
    for (std::size_t index = 0; index < count; ++index)
        if (tiles.cells[index] > tiles.kind_count)
            return refuse({" is beyond the last of the kinds"}) || refuse_within("cells", index, "");
    colliders =
        colliders_of({{tiles.cells, count}, tiles.columns, from_c(tiles.tile_size), from_c(tiles.origin), kinds},
                     Level::most_shapes + 1);
    return colliders.size() <= Level::most_shapes || refuse({"these tiles make more than 500000 shapes"});
}

ledge_status status_of_solid(bool was_found) {
    if (!was_found) refuse({"the solid was removed, or is of another world"});
    return was_found ? ledge_ok : ledge_not_found;
}

} // namespace

ledge_status ledge_slope(ledge_vec2 left, ledge_vec2 right, double base, ledge_collider* collider) {
    if (!is_point(left, "left") || !is_point(right, "right") || !is_within(right.x, left.x, farthest, "right.x") ||
        !is_within(base, std::max(left.y, right.y), farthest, "base") || !is_given(collider, "collider"))
        return ledge_bad_argument;
    *collider = collider_to_c(slope(from_c(left), from_c(right), base));
    return ledge_ok;
}

ledge_status ledge_world_new(const ledge_world_parts* parts, ledge_world** world) {
    if (!is_given(parts, "parts")) return ledge_bad_argument;
    return guarded([&]() -> ledge_status {
        std::vector<Collider> colliders;
        std::vector<Lift> lifts;
        if ((parts->tiles != nullptr && !add_tiles(*parts->tiles, colliders)) ||
            !add_colliders(parts->colliders, parts->collider_count, "colliders", colliders) ||
            !add_lifts(parts->lifts, parts->lift_count, lifts) ||
            !is_within(static_cast<double>(colliders.size() + lifts.size()), 0, Level::most_shapes,
                       "the number of shapes"))
            return ledge_bad_argument;
        return create(world, "world",
                      [&](ledge_world& made) { made.own = World(std::move(colliders), std::move(lifts)); });
    });
}

ledge_status ledge_world_advance(ledge_world* world) {
    if (!is_handle(world, "world")) return ledge_bad_argument;
    world->get().advance();
    return ledge_ok;
}

ledge_status ledge_world_tick(const ledge_world* world, uint32_t* tick) {
    if (!is_handle(world, "world") || !is_given(tick, "tick")) return ledge_bad_argument;
    *tick = world->tick();
    return ledge_ok;
}

ledge_status ledge_world_colliders(const ledge_world* world, size_t room, ledge_collider* colliders, size_t* count) {
    if (!is_handle(world, "world") || !has_room(room, colliders, count)) return ledge_bad_argument;
    const std::vector<Collider>& all = world->get().colliders();
    return give_list(all.size(), [&](std::size_t index) { return collider_to_c(all[index]); }, room, colliders, count);
}

ledge_status ledge_world_lift_boxes(const ledge_world* world, size_t room, ledge_rect* boxes, size_t* count) {
    if (!is_handle(world, "world") || !has_room(room, boxes, count)) return ledge_bad_argument;
    const std::vector<Lift>& lifts = world->get().lifts();
    const auto box_of = [&](std::size_t index) { return to_c(lifts[index].box_at(world->tick())); };
    return give_list(lifts.size(), box_of, room, boxes, count);
}

ledge_status ledge_solid_add(ledge_world* world, const ledge_collider* collider, ledge_solid* solid) {
    if (!is_handle(world, "world") || !is_given(collider, "collider") || !is_collider(*collider) ||
        !is_given(solid, "solid") ||
        !is_within(static_cast<double>(world->get().solids().size() + 1), 0, Level::most_shapes,
                   "the number of solids"))
        return ledge_bad_argument;
    return guarded([&] {
        const SolidHandle added = world->get().solids().add(collider_from_c(*collider));
        *solid = {added.slot, added.generation};
    });
}

ledge_status ledge_solid_remove(ledge_world* world, ledge_solid solid) {
    if (!is_handle(world, "world")) return ledge_bad_argument;
    return guarded([&] { return status_of_solid(world->get().solids().remove(from_c(solid))); });
}

ledge_status ledge_solid_set_enabled(ledge_world* world, ledge_solid solid, bool enabled) {
    if (!is_handle(world, "world")) return ledge_bad_argument;
    return guarded([&] { return status_of_solid(world->get().solids().set_enabled(from_c(solid), enabled)); });
}

ledge_status ledge_solid_move_to(ledge_world* world, ledge_solid solid, ledge_vec2 position) {
    if (!is_handle(world, "world") || !is_point(position, "position")) return ledge_bad_argument;
    return guarded([&] { return status_of_solid(world->get().solids().move_to(from_c(solid), from_c(position))); });
}

ledge_status ledge_solid_find(const ledge_world* world, ledge_solid solid, ledge_collider* collider) {
    if (!is_handle(world, "world") || !is_given(collider, "collider")) return ledge_bad_argument;
    const Collider* found = world->get().solids().find(from_c(solid));
    if (found != nullptr) *collider = collider_to_c(*found);
    return status_of_solid(found != nullptr);
}
