#include <ledge/maps/loaded_level.hpp>

#include <fmt/format.h>

namespace ledge {

std::string_view LoadedLevel::lack() const {
    if (lacks_start()) return level.goals.empty() ? "no start and no goal found" : "no start found";
    return level.goals.empty() ? "no goal found" : "";
}

std::string LoadedLevel::lack_with_remedy() const {
    if (lacks_start() && level.goals.empty())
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

std::string LoadedLevel::place_text(Vec2 world) const {
    const Vec2 at = world / scale;
    const auto point = [](Vec2 p) { return fmt::format("({}, {})", std::llround(p.x), std::llround(p.y)); };
    for (const MapRoom& room : rooms)
        if (room.box.contains(at - Vec2{0, 0.5}) && (rooms.size() > 1 || room.box.position() != Vec2{}))
            return fmt::format("{}, which is {} in {}", point(at), point(at - room.box.position()), quote(room.name));
    return point(at);
}

} // namespace ledge
