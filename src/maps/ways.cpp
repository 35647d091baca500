#include "src/maps/ways.hpp"

#include "src/maps/document.hpp"

#include <fmt/format.h>

namespace ledge {
namespace {

const std::string* text_of(const MapObject& object, std::string_view key) { return object.labels.property(key); }

std::optional<double> number_of(const MapObject& object, std::string_view key) {
    const std::string* text = text_of(object, key);
    if (text == nullptr || text->empty()) return std::nullopt;
    return Node{.key = std::string(key), .text = *text, .line = object.line}.number();
}

std::optional<bool> flag_of(const MapObject& object, std::string_view key) {
    const std::string* text = text_of(object, key);
    if (text == nullptr) return std::nullopt;
    return is_yes(*text);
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

bool has_way(const MapObject& object) {
    return object.route || std::ranges::any_of(std::array{"travel_x", "travel_y", "boundary_left", "boundary_top"},
                                               [&](const char* key) { return text_of(object, key) != nullptr; });
}

/// A speed that is a word, such as "Fast", gives no figure.
double speed_of(const MapObject& object) {
    const std::string* stated = text_of(object, "speed");
    return stated != nullptr ? to_number(*stated).value_or(0) : 0;
}

/// Some games draw the whole way as one long box, and give it a speed.
bool is_track(const MapObject& object, const MapFrame& frame) {
    const Vec2 size = object.contour.box().size();
    return !has_way(object) && speed_of(object) > 0 &&
           std::max(size.x, size.y) >= 2 * std::max(std::min(size.x, size.y), frame.tile);
}

void follow_track(const MapObject& object, const MapFrame& frame, bool is_lift, Lift& lift) {
    const Rect track = lift.box;
    const double width = std::max(number_of(object, "width").value_or(frame.tile), 1.0);
    const Vec2 size{width, is_lift ? frame.tile / 4 : width};
    const bool is_level = track.width > track.height;
    lift.box = is_level ? Rect{track.left, is_lift ? track.top : track.center().y - width / 2, size.x, size.y}
                        : Rect{track.center().x - width / 2, track.top, size.x, size.y};
    lift.travel =
        is_level ? Vec2{std::max(track.width - size.x, 0.0), 0} : Vec2{0, std::max(track.height - size.y, 0.0)};
}

bool hints_at_motion(const Labels& labels) {
    return std::ranges::any_of(labels.properties, [](const auto& entry) {
        return to_number(entry.second).value_or(0) != 0 && !sense_of(entry.first) &&
               !mentions(entry.first, "z depth friction opacity");
    });
}

std::optional<Lift> journey_of(const MapObject& object, const MapFrame& frame, bool may_be_a_track, bool is_lift) {
    constexpr double usual_speed = 100;
    constexpr double least_speed = 8; // Anything slower is in other units than pixels per second.
    const double scale = frame.scale;
    Lift lift{object.contour.box()};
    double speed = speed_of(object);
    const auto travel_x = number_of(object, "travel_x");
    const auto travel_y = number_of(object, "travel_y");
    if (travel_x || travel_y) {
        lift.travel = {travel_x.value_or(0), travel_y.value_or(0)};
    } else if (const auto& route = object.route) {
        lift.travel = route->corners.back();
        lift.via.assign(route->corners.begin(), route->corners.end() - 1);
        lift.loops = route->loops;
    } else if (const auto own_speed = follow_boundaries(object, frame.height, lift)) {
        speed = *own_speed;
    } else if (may_be_a_track && is_track(object, frame)) {
        follow_track(object, frame, is_lift, lift);
    } else {
        return std::nullopt;
    }

    lift.box = Transform{scale}.apply(lift.box);
    lift.travel = lift.travel * scale;
    for (Vec2& corner : lift.via) corner = corner * scale;
    lift.loops = flag_of(object, "loop").value_or(lift.loops);
    lift.seconds = number_of(object, "seconds")
                       .value_or(std::ceil(lift.way().length() /
                                           (speed * scale >= least_speed ? speed * scale : usual_speed) * 10) /
                                 10);
    lift.rest = number_of(object, "rest").value_or(0);
    lift.phase = number_of(object, "phase").value_or(0);
    lift.one_way = !flag_of(object, "solid").value_or(false);
    if (const auto fault = find_fault(lift.way())) throw NodeError(object.line, fault->message);
    return lift;
}

} // namespace

void settle_motion(Finding& finding, const MapObject& object, const MapFrame& frame) {
    const bool is_given = finding.weight == Finding::Weight::mapping;
    const bool is_ground = is_floor(finding.role) || finding.role == Role::one_way;
    const std::string label = quote(finding.label);
    const auto become = [&](Meaning meaning, std::string_view why) {
        static_cast<Meaning&>(finding) = meaning;
        finding.rule += why;
    };
    if (is_ground && has_way(object)) {
        become(Role::lift, ", with a path");
        // What a wall points at may as well be what it opens.
        if (finding.stake == Stake::sides) finding.stake.reset();
        if (!is_given && object.labels.property("target") != nullptr) finding.doubt(Stake::anything);
    } else if (is_ground && !is_given && is_track(object, frame)) {
        become(Role::lift, ", along its box");
    } else if (is_ground && finding.weight < Finding::Weight::exact && speed_of(object) != 0) {
        finding.may_go_anywhere = true;
        finding.doubt(Stake::anything, fmt::format("Does {} move, or carry the hero along? It has a speed.", label));
    } else if (finding.role == Role::hazard && (has_way(object) || (!is_given && is_track(object, frame)))) {
        // The speed of a pool of lava is that of its picture.
        if (!has_way(object) && !mentions(finding.label, "saw saws"))
            finding.doubt(Stake::anything, fmt::format("Does {} move along its box, or fill it as a hazard?", label));
        become(*find_kind("saw"), ", with a path");
    } else if (finding.role == Role::hazard && finding.weight < Finding::Weight::exact &&
               hints_at_motion(object.labels)) {
        finding.doubt(Stake::behaviour,
                      fmt::format("Does {} stand still? If not, give it a travel_x or travel_y.", label));
    }

    const bool is_lift = finding.role == Role::lift;
    if ((is_lift || is_kind(finding, "saw")) && is_track(object, frame)) {
        if (!is_given && (is_lift || finding.stake != Stake::anything))
            finding.doubt(is_lift ? Stake::anything : Stake::behaviour,
                          fmt::format("Does {} move along its box, and how wide is it?", label));
        else if (is_lift && !finding.properties.contains("width"))
            finding.doubt(Stake::help, fmt::format("How wide is {}?", label));
        if (finding.stake) finding.properties.emplace("width", decimal(frame.tile));
    } else if (is_lift && (!has_way(object) || object.contour.box().width <= 0)) {
        become(Role::one_way, ", which has no path and stands still");
        finding.may_go_anywhere = true;
        finding.doubt(Stake::anything,
                      fmt::format("Does {} stand still? If not, make it a lift with a travel_x or travel_y.", label));
    } else if (finding.kind != nullptr && ((finding.kind->has_target && !object.target) ||
                                           (finding.kind->moves == ThingKind::Moves::must && !has_way(object)))) {
        const bool hurts = finding.kind->influence == Influence::hurts;
        become(hurts ? Role::hazard : Role::ignore, ", which leads nowhere");
        if (!hurts)
            finding.doubt(Stake::anything, fmt::format("Is {} a goal, or only scenery? It has no target.", label));
        else if (!is_given && hints_at_motion(object.labels))
            finding.doubt(Stake::behaviour,
                          fmt::format("Does {} stand still? If not, give it a travel_x or travel_y.", label));
    }
}

std::optional<Lift> lift_of(const MapObject& object, const MapFrame& frame) {
    return journey_of(object, frame, true, true);
}

std::optional<Thing> thing_of(const ThingKind& kind, const MapObject& object, const MapFrame& frame) {
    const double scale = frame.scale;
    using Unit = NumberProperty::Unit;
    Thing thing = make_thing(kind.name, Transform{scale}.apply(object.contour.box()));
    if (const auto moving = kind.moves != ThingKind::Moves::never
                                ? journey_of(object, frame, kind.moves == ThingKind::Moves::must, false)
                                : std::nullopt) {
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
