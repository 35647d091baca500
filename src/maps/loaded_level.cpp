#include <ledge/maps/loaded_level.hpp>

#include <fmt/format.h>

namespace ledge {

bool LoadedLevel::has_unknowns() const {
    return std::ranges::any_of(roles, [](const RoleCount& count) { return count.role == Role::unsimulated; });
}

std::string LoadedLevel::place_text(Vec2 world) const {
    const Vec2 at = world / scale;
    const auto point = [](Vec2 p) { return fmt::format("({}, {})", std::llround(p.x), std::llround(p.y)); };
    for (const MapRoom& room : rooms)
        if (room.box.contains(at - Vec2{0, 0.5}) && (rooms.size() > 1 || room.box.position() != Vec2{}))
            return fmt::format("{}, which is {} in {}", point(at), point(at - room.box.position()), quote(room.name));
    return point(at);
}

} // namespace ledge
