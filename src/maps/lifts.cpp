#include "src/maps/lifts.hpp"

#include "src/maps/document.hpp"

#include <ledge/level/data.hpp>

namespace ledge {
namespace {

std::optional<double> number_of(const MapObject& object, std::string_view key) {
    const std::string* text = object.labels.property(key);
    if (text == nullptr || text->empty()) return std::nullopt;
    return Node{.key = std::string(key), .text = *text, .line = object.line}.number();
}

// The Arcade library's convention: limits for the edges, with y up from the map's bottom, and pixels per frame.
std::optional<double> follow_boundaries(const MapObject& object, double map_height, Lift& lift) {
    const auto left = number_of(object, "boundary_left");
    const auto right = number_of(object, "boundary_right");
    const auto top = number_of(object, "boundary_top");
    const auto bottom = number_of(object, "boundary_bottom");
    if (left && right) {
        lift.box.left = *left;
        lift.travel.x = std::max(*right - *left - lift.box.width, 0.0);
    } else if (top && bottom) {
        lift.box.top = map_height - *top;
        lift.travel.y = std::max(*top - *bottom - lift.box.height, 0.0);
    } else {
        return std::nullopt;
    }
    return 60 * std::abs(number_of(object, left && right ? "change_x" : "change_y").value_or(0));
}

} // namespace

std::optional<Lift> lift_of(const MapObject& object, const Map& map, double scale) {
    constexpr double usual_speed = 100;
    Lift lift{object.contour.box()};
    double speed = number_of(object, "speed").value_or(0);
    const auto travel_x = number_of(object, "travel_x");
    const auto travel_y = number_of(object, "travel_y");
    if (travel_x || travel_y) lift.travel = {travel_x.value_or(0), travel_y.value_or(0)};
    else if (object.travel) lift.travel = *object.travel;
    else if (const auto own_speed = follow_boundaries(object, map.bounds.value_or(Rect{}).height, lift))
        speed = *own_speed;
    else return std::nullopt;

    lift.box = Transform{scale}.apply(lift.box);
    lift.travel = lift.travel * scale;
    lift.seconds = number_of(object, "seconds")
                       .value_or(std::ceil(length(lift.travel) / (speed > 0 ? speed * scale : usual_speed) * 10) / 10);
    lift.rest = number_of(object, "rest").value_or(0);
    lift.phase = number_of(object, "phase").value_or(0);
    const std::string* solid = object.labels.property("solid");
    lift.one_way = solid == nullptr || !same_word(*solid, "true");
    if (const auto fault = find_fault(lift)) throw NodeError(object.line, fault->message);
    return lift;
}

} // namespace ledge
