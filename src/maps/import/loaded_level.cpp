#include <ledge/maps/loaded_level.hpp>

#include <fmt/format.h>

namespace ledge {

std::string_view LoadedLevel::lack() const {
    if (lacks_start()) return !has_end(level) ? "no start and no goal found" : "no start found";
    return !has_end(level) ? "no goal found" : "";
}

std::string LoadedLevel::lack_with_remedy() const {
    if (lacks_start() && !has_end(level))
        return fmt::format(
            "{}: add objects of class 'start' and 'goal', or pass --start X,Y --goal X,Y in the editor's pixels",
            lack());
    return fmt::format("{0}: add an object of class '{1}', or pass --{1} X,Y in the editor's pixels, or --{1} NAME",
                       lack(), lacks_start() ? "start" : "goal");
}

void LoadedLevel::require_playable(const std::filesystem::path& file) const {
    if (lack().empty()) return;
    std::vector<std::string_view> answers;
    answers.reserve(candidates.size());
    for (const Candidate& candidate : candidates) answers.push_back(candidate.answer);
    throw InputError(file,
                     fmt::format("{}. Likely lines for ledge.toml: {}", lack_with_remedy(), fmt::join(answers, "; ")));
}

const MapRoom* LoadedLevel::room_at(Vec2 world) const {
    // Feet that stand on a room's bottom edge are in that room.
    const Vec2 at = world / scale - Vec2{0, 0.5};
    const auto found = std::ranges::find_if(rooms, [&](const MapRoom& room) { return room.box.contains(at); });
    if (found != rooms.end()) return &*found;
    const auto distance = [&](const MapRoom& room) { return length(room.box.nearest(at) - at); };
    return rooms.empty() ? nullptr : &*std::ranges::min_element(rooms, {}, distance);
}

Vec2 LoadedLevel::in_editor(Vec2 world) const {
    const MapRoom* room = room_at(world);
    return world / scale - (room != nullptr ? room->shift : Vec2{});
}

std::string LoadedLevel::place_text(Vec2 world) const {
    const auto point = [](Vec2 p) { return fmt::format("({}, {})", std::llround(p.x), std::llround(p.y)); };
    const Vec2 at = in_editor(world);
    const MapRoom* room = room_at(world);
    if (room == nullptr) return point(at);
    if (room->corner != Vec2{})
        return fmt::format("{}, which is {} in {}", point(at), point(at - room->corner), quote(room->name));
    return rooms.size() > 1 ? fmt::format("{} in {}", point(at), quote(room->name)) : point(at);
}

} // namespace ledge
