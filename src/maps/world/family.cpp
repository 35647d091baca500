#include "src/maps/world/family.hpp"

#include <ledge/aabb.hpp>

#include <numeric>

namespace ledge {

Rooms rooms_adjoining(const Room& room) {
    const Rect box = room.box();
    const auto adjoins = [&](const Room* other) {
        if (room.map.depth != other->map.depth || room.map.world != other->map.world) return false;
        return aabb_overlaps(box.grown(0.5, 0), other->box()) || aabb_overlaps(box.grown(0, 0.5), other->box());
    };
    Rooms found;
    std::ranges::copy_if(room.source.rooms, std::back_inserter(found), adjoins);
    return found;
}

Rooms rooms_behind_doors(const Room& room, const Atlas& atlas) {
    Rooms behind;
    for (const JudgedObject& judged : room.objects) {
        if (!is_kind(judged.finding, "teleport")) continue;
        const Map* target = room.links.at(judged.object).target_map;
        if (target != &room.map) behind.push_back(&atlas.room_of(*target));
    }
    return behind;
}

std::vector<Rooms> groups_of(const Rooms& rooms, const std::function<Rooms(const Room&)>& together) {
    std::map<const Room*, std::size_t> index_of;
    for (const Room* room : rooms) index_of.emplace(room, index_of.size());
    // Each room leads to an earlier one of its group, and the first to itself.
    std::vector<std::size_t> earlier(rooms.size());
    std::iota(earlier.begin(), earlier.end(), 0);
    const auto first_of = [&](std::size_t index) {
        while (earlier[index] != index) index = earlier[index] = earlier[earlier[index]];
        return index;
    };
    for (std::size_t index = 0; index < rooms.size(); ++index)
        for (const Room* other : together(*rooms[index]))
            if (const auto found = index_of.find(other); found != index_of.end()) {
                const auto [first, second] = std::minmax({first_of(index), first_of(found->second)});
                earlier[second] = first;
            }

    std::map<std::size_t, Rooms> by_first;
    for (std::size_t index = 0; index < rooms.size(); ++index) by_first[first_of(index)].push_back(rooms[index]);
    std::vector<Rooms> groups;
    groups.reserve(by_first.size());
    for (auto& [first, group] : by_first) groups.push_back(std::move(group));
    return groups;
}

std::vector<Rooms> families_of(const Atlas& atlas) {
    Rooms all;
    std::map<const GameFile*, const Room*> first_of_source;
    for (const GameFile* source : atlas.sources())
        for (const Room* room : source->rooms) {
            if (room->mapping.is_skipped) continue;
            all.push_back(room);
            first_of_source.emplace(source, room);
        }
    return groups_of(all, [&](const Room& room) {
        Rooms together = rooms_behind_doors(room, atlas);
        together.push_back(first_of_source.at(&room.source));
        return together;
    });
}

} // namespace ledge
