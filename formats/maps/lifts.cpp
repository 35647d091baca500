#include "formats/maps/lifts.hpp"

#include "game/sim/text.hpp"

namespace ledge {
namespace {

// The Arcade library's convention: limits for the edges, with y up from the map's bottom, and pixels per frame.
std::optional<double> follow_boundaries(const Labels& labels, double map_height, Lift& lift) {
    const auto left = labels.number("boundary_left");
    const auto right = labels.number("boundary_right");
    const auto top = labels.number("boundary_top");
    const auto bottom = labels.number("boundary_bottom");
    if (left && right) {
        lift.box.left = *left;
        lift.travel.x = std::max(*right - *left - lift.box.width, 0.0);
    } else if (top && bottom) {
        lift.box.top = map_height - *top;
        lift.travel.y = std::max(*top - *bottom - lift.box.height, 0.0);
    } else {
        return std::nullopt;
    }
    return 60 * std::abs(labels.number(left && right ? "change_x" : "change_y").value_or(0));
}

} // namespace

std::optional<Lift> lift_of(const MapObject& object, const Map& map, double pixels_per_second) {
    const Labels& labels = object.labels;
    Lift lift{object.contour.box()};
    double speed = labels.number("speed").value_or(0);
    if (labels.number("travel_x") || labels.number("travel_y"))
        lift.travel = {labels.number("travel_x").value_or(0), labels.number("travel_y").value_or(0)};
    else if (object.travel) lift.travel = *object.travel;
    else if (const auto own_speed = follow_boundaries(labels, map.bounds.value_or(Rect{}).height, lift))
        speed = *own_speed;
    else return std::nullopt;

    lift.seconds = labels.number("seconds").value_or(
        std::ceil(length(lift.travel) / (speed > 0 ? speed : pixels_per_second) * 10) / 10);
    lift.rest = labels.number("rest").value_or(0);
    lift.phase = labels.number("phase").value_or(0);
    const std::string* solid = labels.property("solid");
    lift.one_way = solid == nullptr || !same_word(*solid, "true");
    return lift;
}

} // namespace ledge
