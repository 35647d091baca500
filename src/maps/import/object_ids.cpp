#include "src/maps/import/object_ids.hpp"

#include <ledge/level/course.hpp>

#include <unordered_set>

namespace ledge {

ObjectIds number_objects(const Rooms& rooms) {
    // This leaves room for any number of further objects below the ids of things' colliders.
    constexpr Id highest_kept = first_thing_id / 2;
    ObjectIds ids;
    std::unordered_set<Id> taken;
    std::vector<const MapObject*> unnumbered;
    Id highest = no_id;
    for (const Room* room : rooms)
        for (const JudgedObject& judged : room->objects) {
            const Id own = parse_whole(judged.object->id).value_or(no_id);
            if (own == no_id || own > highest_kept || !taken.insert(own).second) {
                unnumbered.push_back(judged.object);
                continue;
            }
            ids[judged.object] = own;
            highest = std::max(highest, own);
        }
    for (const MapObject* object : unnumbered) ids[object] = ++highest;
    return ids;
}

} // namespace ledge
