#include "src/maps/world/layout.hpp"

namespace ledge {
namespace {

Rect box_round(const Rooms& rooms) {
    Rect all = rooms.front()->box();
    for (const Room* room : rooms) all = all.united(room->box());
    return all;
}

} // namespace

std::vector<PlacedRoom> lay_out(const Rooms& rooms) {
    if (rooms.size() == 1) return {{rooms.front()}};
    const auto neighbours = [](const Room& room) {
        Rooms found;
        std::ranges::copy_if(room.source.rooms, std::back_inserter(found),
                             [&](const Room* other) { return adjoin(room, *other); });
        return found;
    };
    // The rock between two islands is thick enough for what sticks out of a map.
    constexpr double tiles_between = 4;
    const double gap = tiles_between * rooms.front()->map.tile_size;

    std::vector<PlacedRoom> placed;
    std::optional<Rect> taken;
    for (const Rooms& island : groups_of(rooms, neighbours)) {
        // All tops are level, so that each island has the open sky that it would have alone.
        const Rect box = box_round(island);
        const bool can_stay = !taken || (box.top == taken->top && box.left >= taken->right() + gap);
        const Vec2 shift = can_stay ? Vec2{} : Vec2{taken->right() + gap, taken->top} - box.position();
        for (const Room* room : island) placed.push_back({room, room->place + shift, shift});
        taken = taken.value_or(box).united(box.moved(shift));
    }
    return placed;
}

} // namespace ledge
