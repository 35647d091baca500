#include "src/maps/import/ways.hpp"

#include "src/maps/read/document.hpp"
#include "src/maps/roles/motion.hpp"

namespace ledge {
namespace {

const std::string* text_of(const PlacedItem& body, std::string_view key) { return body.labels.property(key); }

std::optional<double> number_of(const PlacedItem& body, std::string_view key) {
    const std::string* text = text_of(body, key);
    if (text == nullptr || text->empty()) return std::nullopt;
    return Node{.key = std::string(key), .text = *text, .line = body.line}.number();
}

std::optional<bool> flag_of(const PlacedItem& body, std::string_view key) {
    const std::string* text = text_of(body, key);
    if (text == nullptr) return std::nullopt;
    return is_yes(*text);
}

// The Arcade library's convention: limits for the edges, with y up from the map's bottom, and pixels per frame.
std::optional<double> follow_boundaries(const PlacedItem& body, Vec2 origin, Lift& lift) {
    const auto left = number_of(body, "boundary_left");
    const auto right = number_of(body, "boundary_right");
    const auto top = number_of(body, "boundary_top");
    const auto bottom = number_of(body, "boundary_bottom");
    if (left && right) {
        lift.box.left = origin.x + *left;
        lift.travel.x = std::max(*right - *left - lift.box.width, 0.0);
    } else if (top && bottom) {
        lift.box.top = origin.y - *top;
        lift.travel.y = std::max(*top - *bottom - lift.box.height, 0.0);
    } else {
        return std::nullopt;
    }
    return 60 * std::abs(number_of(body, left && right ? "change_x" : "change_y").value_or(0));
}

void follow_track(const PlacedItem& body, const MapFrame& frame, bool is_lift, Lift& lift) {
    const Rect track = lift.box;
    const double width = std::max(number_of(body, "width").value_or(frame.tile), 1.0);
    const Vec2 size{width, is_lift ? frame.tile / 4 : width};
    const bool is_level = track.width > track.height;
    lift.box = is_level ? Rect{track.left, is_lift ? track.top : track.center().y - width / 2, size.x, size.y}
                        : Rect{track.center().x - width / 2, track.top, size.x, size.y};
    lift.travel =
        is_level ? Vec2{std::max(track.width - size.x, 0.0), 0} : Vec2{0, std::max(track.height - size.y, 0.0)};
}

std::optional<Lift> journey_of(const PlacedItem& body, const MapFrame& frame, bool may_be_a_track, bool is_lift) {
    constexpr double usual_speed = 100;
    constexpr double least_speed = 8; // Anything slower is in other units than pixels per second.
    const double scale = frame.scale;
    Lift lift{body.contour.box()};
    double speed = speed_of(body.labels);
    const auto travel_x = number_of(body, "travel_x");
    const auto travel_y = number_of(body, "travel_y");
    if (travel_x || travel_y) {
        lift.travel = {travel_x.value_or(0), travel_y.value_or(0)};
    } else if (const auto& route = body.route) {
        lift.travel = route->corners.back();
        lift.via.assign(route->corners.begin(), route->corners.end() - 1);
        lift.loops = route->loops;
    } else if (const auto own_speed = follow_boundaries(body, frame.bottom_left, lift)) {
        speed = *own_speed;
    } else if (may_be_a_track && is_track(body.labels, lift.box, frame.tile)) {
        follow_track(body, frame, is_lift, lift);
    } else {
        return std::nullopt;
    }

    lift.box = Transform{scale}.apply(lift.box);
    lift.travel = lift.travel * scale;
    for (Vec2& corner : lift.via) corner = corner * scale;
    lift.loops = flag_of(body, "loop").value_or(lift.loops);
    lift.seconds = number_of(body, "seconds")
                       .value_or(std::ceil(lift.way().length() /
                                           (speed * scale >= least_speed ? speed * scale : usual_speed) * 10) /
                                 10);
    lift.rest = number_of(body, "rest").value_or(0);
    lift.phase = number_of(body, "phase").value_or(0);
    lift.one_way = !flag_of(body, "solid").value_or(false);
    if (const auto fault = find_fault(lift.way())) throw NodeError(body.line, fault->message);
    return lift;
}

} // namespace

std::optional<Lift> lift_of(const PlacedItem& body, const MapFrame& frame) {
    return journey_of(body, frame, true, true);
}

std::optional<Thing> thing_of(const ThingKind& kind, const PlacedItem& body, const MapFrame& frame) {
    const double scale = frame.scale;
    using Unit = NumberProperty::Unit;
    Thing thing = make_thing(kind.name, Transform{scale}.apply(body.contour.box()));
    if (const auto moving = kind.moves != ThingKind::Moves::never
                                ? journey_of(body, frame, kind.moves == ThingKind::Moves::must, false)
                                : std::nullopt) {
        thing.box = moving->box;
        thing.way = moving->way();
    }
    const Vec2 size = thing.box.size();
    if (size.x == 0 || size.y == 0)
        thing.box =
            Rect::standing_on(thing.box.foot(), {size.x > 0 ? size.x : kind.size.x, size.y > 0 ? size.y : kind.size.y});
    if ((kind.has_target && !body.target) || (kind.moves == ThingKind::Moves::must && !thing.way)) return std::nullopt;
    if (kind.has_target) thing.target = body.target.value_or(Vec2{}) * scale;
    if (const std::string* word = kind.word_name.empty() ? nullptr : text_of(body, kind.word_name)) thing.word = *word;
    if (kind.is_registered)
        for (const auto& [name, value] : body.labels.properties) thing.properties.push_back({name, value});

    const NumberProperty& number = kind.number;
    if (number.unit == Unit::yes_no) thing.number = flag_of(body, number.name).value_or(number.usual != 0) ? 1 : 0;
    else if (const auto value = number.name.empty() ? std::nullopt : number_of(body, number.name))
        thing.number = *value * (number.unit == Unit::length ? scale : 1);
    if (const auto fault = find_fault(thing)) throw NodeError(body.line, fault->message);
    return thing;
}

} // namespace ledge
