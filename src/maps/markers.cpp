#include "src/maps/markers.hpp"

#include "src/maps/document.hpp"

#include <fmt/format.h>

namespace ledge {

void Markers::Candidates::offer(Finding::Weight sureness, const Rect& box) {
    if (sureness > weight) *this = {sureness, {}};
    if (sureness == weight && boxes.size() <= Level::most_markers) boxes.push_back(box);
}

std::vector<Rect> Markers::Candidates::resolve(const std::optional<Marker>& marker, std::string_view role, double scale,
                                               Vec2 size) const {
    if (const Vec2* point = marker ? std::get_if<Vec2>(&*marker) : nullptr) return {Rect::around(*point * scale, size)};
    if (marker && (weight != Finding::Weight::mapping || boxes.empty()))
        throw NodeError(0, fmt::format("the {} is given as {}, which is neither X,Y nor an object's name or class",
                                       role, quote(std::get<std::string>(*marker))));
    return boxes;
}

void Markers::offer(const Finding& finding, const Rect& box, bool is_in_wanted_room) {
    if (finding.role == Role::start) starts_.offer(finding.weight, box);
    if (finding.role == Role::start && is_in_wanted_room) wanted_starts_.offer(finding.weight, box);
    if (finding.role == Role::goal) goals_.offer(finding.weight, box);
}

bool Markers::is_outweighed(Role role, Finding::Weight weight) const {
    return (role == Role::start && weight < starts_.weight) || (role == Role::goal && weight < goals_.weight);
}

void Markers::place(const Mapping& mapping, LoadedLevel& loaded) const {
    const auto starts =
        (wanted_starts_.boxes.empty() ? starts_ : wanted_starts_).resolve(mapping.start, "start", loaded.scale, {});
    loaded.level.goals = goals_.resolve(mapping.goal, "goal", loaded.scale, marker_size);
    if (starts.empty() && loaded.level.goals.empty())
        throw NodeError(0, "no start and no goal found: add objects of class 'start' and 'goal', or pass "
                           "--start X,Y --goal X,Y in the editor's pixels");
    if (starts.empty() || loaded.level.goals.empty())
        throw NodeError(0, fmt::format("no {0} found: add an object of class '{0}', or pass --{0} X,Y in the "
                                       "editor's pixels, or --{0} NAME",
                                       starts.empty() ? "start" : "goal"));
    loaded.level.start = starts.front().foot();
    if (starts.size() > 1)
        loaded.notes.push_back(fmt::format("the first of {} starts is used; --start picks another", starts.size()));
    if (starts.front().height > 3 * world_tile)
        loaded.notes.push_back(fmt::format(
            "the map's hero is much larger than ours; if it is meant to be, set scale = {:.2g} in a mapping file",
            loaded.scale * 48 / starts.front().height));
}

} // namespace ledge
