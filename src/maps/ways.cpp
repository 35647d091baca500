#include "src/maps/ways.hpp"

#include "src/maps/document.hpp"

namespace ledge {
namespace {

const std::string* text_of(const MapObject& object, std::string_view key) {
    const std::string* own = object.labels.property(key);
    return own == nullptr && object.tile ? object.tile->labels.property(key) : own;
}

std::optional<double> number_of(const MapObject& object, std::string_view key) {
    const std::string* text = text_of(object, key);
    if (text == nullptr || text->empty()) return std::nullopt;
    return Node{.key = std::string(key), .text = *text, .line = object.line}.number();
}

std::optional<bool> flag_of(const MapObject& object, std::string_view key) {
    const std::string* text = text_of(object, key);
    if (text == nullptr) return std::nullopt;
    return same_word(*text, "true") || same_word(*text, "yes") || *text == "1";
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

bool has_way(const MapObject& object) {
    return object.route || std::ranges::any_of(std::array{"travel_x", "travel_y", "boundary_left", "boundary_top"},
                                               [&](const char* key) { return text_of(object, key) != nullptr; });
}

std::optional<Lift> lift_of(const MapObject& object, const Map& map, double scale) {
    constexpr double usual_speed = 100;
    Lift lift{object.contour.box()};
    // A speed that is a word, such as "Fast", gives no figure.
    const std::string* stated_speed = text_of(object, "speed");
    double speed = stated_speed != nullptr ? to_number(*stated_speed).value_or(0) : 0;
    const auto travel_x = number_of(object, "travel_x");
    const auto travel_y = number_of(object, "travel_y");
    if (travel_x || travel_y) {
        lift.travel = {travel_x.value_or(0), travel_y.value_or(0)};
    } else if (const auto& route = object.route) {
        lift.travel = route->corners.back();
        lift.via.assign(route->corners.begin(), route->corners.end() - 1);
        lift.loops = route->loops;
    } else if (const auto own_speed = follow_boundaries(object, map.bounds.value_or(Rect{}).height, lift)) {
        speed = *own_speed;
    } else {
        return std::nullopt;
    }

    lift.box = Transform{scale}.apply(lift.box);
    lift.travel = lift.travel * scale;
    for (Vec2& corner : lift.via) corner = corner * scale;
    lift.loops = flag_of(object, "loop").value_or(lift.loops);
    lift.seconds = number_of(object, "seconds")
                       .value_or(std::ceil(lift.way().length() / (speed > 0 ? speed * scale : usual_speed) * 10) / 10);
    lift.rest = number_of(object, "rest").value_or(0);
    lift.phase = number_of(object, "phase").value_or(0);
    lift.one_way = !flag_of(object, "solid").value_or(false);
    if (const auto fault = find_fault(lift.way())) throw NodeError(object.line, fault->message);
    return lift;
}

std::optional<Thing> thing_of(const ThingKind& kind, const MapObject& object, const Map& map, double scale) {
    using Unit = NumberProperty::Unit;
    Thing thing = make_thing(kind.name, Transform{scale}.apply(object.contour.box()));
    if (const auto moving = kind.moves != ThingKind::Moves::never ? lift_of(object, map, scale) : std::nullopt) {
        thing.box = moving->box;
        thing.way = moving->way();
    }
    const Vec2 size = thing.box.size();
    if (size.x == 0 || size.y == 0)
        thing.box =
            Rect::standing_on(thing.box.foot(), {size.x > 0 ? size.x : kind.size.x, size.y > 0 ? size.y : kind.size.y});
    if ((kind.has_target && !object.target) || (kind.moves == ThingKind::Moves::must && !thing.way))
        return std::nullopt;
    if (kind.has_target) thing.target = object.target.value_or(Vec2{}) * scale;
    if (const std::string* word = kind.word_name.empty() ? nullptr : text_of(object, kind.word_name))
        thing.word = *word;

    const NumberProperty& number = kind.number;
    if (number.unit == Unit::yes_no) thing.number = flag_of(object, number.name).value_or(number.usual != 0) ? 1 : 0;
    else if (const auto value = number.name.empty() ? std::nullopt : number_of(object, number.name))
        thing.number = *value * (number.unit == Unit::length ? scale : 1);
    if (const auto fault = find_fault(thing)) throw NodeError(object.line, fault->message);
    return thing;
}

} // namespace ledge
