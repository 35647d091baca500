#include "src/maps/world/layout.hpp"

#include <ledge/aabb.hpp>

namespace ledge {
namespace {

/// An exit may lie just outside its map, for the hero to walk off the screen into.
Rect box_with_exits(const Room& room) {
    Rect box = room.box();
    for (const JudgedObject& judged : room.objects) {
        const Rect exit = judged.object->contour.box().moved(room.place);
        const bool leads_out = judged.finding.role == Role::goal || is_kind(judged.finding, "teleport");
        if (leads_out && !aabb_overlaps(room.box(), exit)) box = box.united(exit);
    }
    return box;
}

} // namespace

std::vector<PlacedRoom> lay_out(const Rooms& rooms) {
    if (rooms.size() == 1) return {{.room = rooms.front(), .box = rooms.front()->extent}};
    // The rock between two islands is thick enough for what sticks out of a map.
    constexpr double tiles_between = 4;
    const double gap = tiles_between * rooms.front()->map.tile_size;

    std::vector<PlacedRoom> placed;
    std::optional<Rect> taken;
    for (const Rooms& island : groups_of(rooms, rooms_adjoining)) {
        // All tops are level, so that each island has the open sky that it would have alone.
        const auto box_of = [&](const Room* room) { return island.size() == 1 ? box_with_exits(*room) : room->box(); };
        Rect box = box_of(island.front());
        for (const Room* room : island) box = box.united(box_of(room));
        const bool can_stay = !taken || (box.top == taken->top && box.left >= taken->right() + gap);
        const Vec2 shift = can_stay ? Vec2{} : Vec2{taken->right() + gap, taken->top} - box.position();
        for (const Room* room : island) placed.push_back({room, room->place + shift, shift, box_of(room).moved(shift)});
        taken = taken.value_or(box).united(box.moved(shift));
    }
    return placed;
}

} // namespace ledge
