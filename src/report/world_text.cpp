#include "src/report/world_text.hpp"

#include <fmt/format.h>

namespace ledge {
namespace {

std::string landmark_text(const Landmark& landmark) {
    const std::string_view kind = name_in(landmark_names, landmark.kind);
    if (landmark.name.empty()) return std::string(kind);
    return fmt::format("{} {}{}", kind, landmark.kind == Landmark::Kind::exit ? "to " : "", quote(landmark.name));
}

} // namespace

// Nothing in a room that cannot be reached is named on its own.
void add_unreachable(const Report& report, std::vector<Remark>& remarks) {
    for (const Landmark& landmark : report.landmarks) {
        const Vec2 at = landmark.box.center();
        const bool is_room = landmark.kind == Landmark::Kind::room;
        const auto shuts_it_in = [&](const Landmark& room) {
            return room.kind == Landmark::Kind::room && room.is_unreachable && room.box.contains(at);
        };
        if (!landmark.is_unreachable || (!is_room && std::ranges::any_of(report.landmarks, shuts_it_in))) continue;
        const std::string place = is_room ? "" : " at " + report.loaded.place_text(at);
        remarks.push_back({Remark::Kind::unreachable,
                           fmt::format("the {}{} cannot be reached", landmark_text(landmark), place), at,
                           "cannot be reached"});
        remarks.back().is_out_of_reach = true;
    }
}

std::string world_text(const Report& report) {
    std::string out;
    const auto& rooms = report.loaded.rooms;
    std::vector<std::string> names;
    names.reserve(rooms.size());
    for (const MapRoom& room : rooms) names.push_back(quote(room.name));
    if (rooms.size() > 1) out += fmt::format("  {} rooms, joined: {}\n", rooms.size(), fmt::join(names, ", "));
    std::vector<std::string> gains;
    for (const Landmark& gain : gains_in_order(report.landmarks)) {
        const std::string room = rooms.size() > 1 ? " in " + quote(report.loaded.room_at(gain.box.center())->name) : "";
        gains.push_back(landmark_text(gain) + room);
    }
    if (!gains.empty()) out += fmt::format("  won in this order: {}\n", fmt::join(gains, "; "));
    return out;
}

} // namespace ledge
