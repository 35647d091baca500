#include "src/maps/space.hpp"

#include "src/maps/suggestion.hpp"

#include <ledge/aabb.hpp>
#include <ledge/level/text.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

bool adjoin(const MapRoom& a, const MapRoom& b) {
    return a.world == b.world && a.depth == b.depth &&
           (aabb_overlaps(a.box.grown(0.5, 0), b.box) || aabb_overlaps(a.box.grown(0, 0.5), b.box));
}

std::vector<bool> rooms_joined_to(std::size_t first, const std::vector<MapRoom>& rooms) {
    std::vector<bool> joined(rooms.size());
    joined[first] = true;
    for (std::vector waiting{first}; !waiting.empty();) {
        const MapRoom& room = rooms[waiting.back()];
        waiting.pop_back();
        for (std::size_t other = 0; other < rooms.size(); ++other) {
            if (joined[other] || !adjoin(room, rooms[other])) continue;
            joined[other] = true;
            waiting.push_back(other);
        }
    }
    return joined;
}

/// The rooms that hold `role`, or the point that `marker` puts in its place.
std::vector<std::size_t> rooms_with(Role role, const std::optional<Marker>& marker, const Map& map,
                                    const RoleAssignment& assignment) {
    std::vector<std::size_t> found;
    if (const Vec2* point = marker ? std::get_if<Vec2>(&*marker) : nullptr) {
        for (std::size_t room = 0; room < map.rooms.size(); ++room)
            if (map.rooms[room].box.nearest(*point) == *point) found.push_back(room);
        return found;
    }
    const auto has_role = [&](const Finding& finding) {
        return finding.role == role && (!marker || finding.weight == Finding::Weight::mapping);
    };
    for (const MapLayer& layer : map.layers)
        if (std::ranges::any_of(layer.objects,
                                [&](const MapObject& object) { return has_role(assignment.of_object(layer, object)); }))
            found.push_back(layer.room);
    return found;
}

std::size_t first_room(const Map& map, const Mapping& mapping, const RoleAssignment& assignment,
                       const std::filesystem::path& file) {
    const auto is_wanted = [&](std::size_t room) {
        return mapping.level.empty() || same_word(map.rooms[room].name, mapping.level) ||
               same_word(map.rooms[room].world, mapping.level);
    };
    for (const std::size_t room : rooms_with(Role::start, mapping.start, map, assignment))
        if (is_wanted(room)) return room;
    for (std::size_t room = 0; room < map.rooms.size(); ++room)
        if (is_wanted(room)) return room;
    std::vector<std::string> names;
    for (const MapRoom& room : map.rooms) names.insert(names.end(), {room.name, room.world});
    std::erase(names, "");
    throw InputError(
        file, fmt::format("there is no level or world {}{}", quote(mapping.level), suggestion(mapping.level, names)));
}

} // namespace

std::vector<bool> choose_space(const Map& map, const Mapping& mapping, const RoleAssignment& assignment,
                               const std::filesystem::path& file) {
    if (map.rooms.empty()) return {};
    const std::size_t first = first_room(map, mapping, assignment, file);
    if (map.linear_worlds.contains(map.rooms[first].world) && same_word(map.rooms[first].name, mapping.level)) {
        std::vector<bool> alone(map.rooms.size());
        alone[first] = true;
        return alone;
    }
    std::vector<bool> space = rooms_joined_to(first, map.rooms);
    const auto goals = rooms_with(Role::goal, mapping.goal, map, assignment);
    if (std::ranges::any_of(goals, [&](std::size_t room) { return space[room]; })) return space;

    // A goal that lies apart may be meant to be reached by a teleport. It is kept, so that the verdict can say so.
    for (const std::size_t goal : goals) {
        bool fits = map.rooms[goal].world == map.rooms[first].world;
        for (std::size_t room = 0; room < space.size(); ++room)
            fits = fits && !(space[room] && aabb_overlaps(map.rooms[room].box.grown(1), map.rooms[goal].box));
        if (!fits) continue;
        space[goal] = true;
        break;
    }
    return space;
}

} // namespace ledge
