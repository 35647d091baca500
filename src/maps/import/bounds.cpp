#include "src/maps/import/bounds.hpp"

#include "src/maps/import/cutting.hpp"

namespace ledge {
namespace {

// Between the levels of a world is rock. Where a level is open at the bottom, landing on that rock is a fall.
void enclose(const std::vector<Rect>& rooms, Level& level) {
    if (const Rect& bounds = level.bounds; std::max(bounds.width, bounds.height) > coordinate_limit) return;
    const World inside(level.colliders);
    std::vector<Rect> pits;
    for (const Rect& rock : outside_of(rooms, level.bounds)) {
        level.colliders.push_back({.box = rock, .wall_jump = false}); // Nor do the sides of a single map give one.
        for (double x = rock.left; rock.top > level.bounds.top && x < rock.right();) {
            const Rect spot{x, rock.top - 8, std::min(world_tile, rock.right() - x), 8};
            if (!inside.overlaps(spot)) pits.push_back(spot);
            check_shape_count(pits.size());
            x += world_tile;
        }
    }
    join_boxes(pits, Surface::hazard);
    for (const Rect& pit : pits) level.colliders.push_back({pit, Surface::hazard});
    level.rooms.insert(level.rooms.end(), rooms.begin(), rooms.end());
}

} // namespace

void set_bounds(const std::optional<Rect>& of_map, const std::optional<Rect>& stated, LoadedLevel& loaded) {
    const Transform to_world{loaded.scale};
    Level& level = loaded.level;
    Rect& bounds = level.bounds;
    std::vector<Rect> rooms;
    rooms.reserve(loaded.rooms.size());
    for (const MapRoom& room : loaded.rooms) rooms.push_back(to_world.apply(room.box));
    if (of_map || !rooms.empty()) {
        bounds = rooms.empty() ? to_world.apply(of_map.value_or(Rect{})) : rooms.front();
        for (const Rect& room : rooms) bounds = bounds.united(room);
    } else {
        if (loaded.lacks_start() && !level.colliders.empty()) level.start = level.colliders.front().box.position();
        bounds = Rect::around(level.start, marker_size);
        for (const Collider& collider : level.colliders) bounds = bounds.united(collider.box);
        for (const Lift& lift : level.lifts) bounds = bounds.united(lift.path());
        bounds = bounds.united(bounds.moved({0, -8 * world_tile}));
    }
    if (rooms.size() > 1) enclose(rooms, level);
    // Objects may lie outside the map's grid.
    const auto lies_outside = [&](const Rect& goal) { return !bounds.grown(world_tile).touches(goal); };
    if (of_map && !stated && std::ranges::any_of(level.goals, lies_outside))
        loaded.notes.emplace_back("the goal lies outside the map");
    for (const Rect& goal : level.goals) bounds = aabb_overlaps(bounds, goal) ? bounds : bounds.united(goal);
    if (loaded.lacks_start()) level.start = stated.value_or(bounds).center();
    if (bounds.nearest(level.start) != level.start && !stated) {
        bounds = bounds.united(Rect::standing_on(level.start, marker_size));
        loaded.notes.emplace_back("the start lies outside the map");
    }
    bounds = stated.value_or(bounds);
}

} // namespace ledge
