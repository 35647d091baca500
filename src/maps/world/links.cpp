#include "src/maps/world/links.hpp"

#include "src/maps/roles/motion.hpp"
#include "src/maps/text_list.hpp"

#include <fmt/format.h>

#include <ranges>

namespace ledge {
namespace {

constexpr std::string_view path_words = "path line track route patrol waypoint waypoints";
constexpr std::string_view target_words = "target destination";

bool names_a_path(std::string_view property) { return mentions(property, path_words); }
bool names_a_link(std::string_view property) { return names_a_path(property) || mentions(property, target_words); }

bool sends_the_hero(const Meaning& meaning) {
    return (meaning.kind != nullptr && meaning.kind->has_target) || is_kind(meaning, "door");
}

bool can_travel(const Finding& reading) {
    return is_shape(reading.role) || reading.role == Role::lift || (is_left_out(reading.role) && reading.question) ||
           (reading.kind != nullptr && reading.kind->moves != ThingKind::Moves::never);
}

bool is_a_map_name(std::string_view value) {
    const std::string extension = std::filesystem::path(value).extension().string();
    return value.find('#') != std::string_view::npos || is_in_list(extension, ".tmx .tmj .json");
}

void follow_points(std::span<const Vec2> feet, const MapObject& object, Link& link) {
    Route route;
    for (const Vec2 foot : feet) route.corners.push_back(foot - object.cell_foot);
    route.loops = route.corners.size() > 2 && route.corners.back() == Vec2{};
    if (route.loops) route.corners.pop_back();
    link.route = std::move(route);
    link.target = feet.back();
}

/// Returns whether `to` is a place to go to, and not a line to go along.
bool extend_route(const Contour& from, const MapObject& to, bool is_a_path, Route& route) {
    const Contour& way = to.contour;
    const bool is_place = way.points.size() == 1 ||
                          (way.closed && !(is_a_path && to.is_polygon) && way.points.front() != way.points.back());
    route.loops = !is_place && way.closed;
    if (is_place) route.corners.push_back(way.box().position() - from.box().position());
    for (std::size_t i = 1; i < way.points.size() && !is_place; ++i)
        route.corners.push_back(way.points[i] - way.points.front());
    if (route.loops && way.points.front() == way.points.back()) route.corners.pop_back();
    return is_place;
}

} // namespace

void Linker::link(Room& room) {
    const auto gives_a_target = [](const RoleRule& rule) { return rule.properties.contains("target"); };
    const bool may_get_one_by_rule = std::ranges::any_of(room.mapping.roles, gives_a_target) ||
                                     std::ranges::any_of(room.mapping.tiles, gives_a_target, &TileRule::rule);
    for (const MapLayer& layer : room.map.layers)
        for (const MapObject& object : layer.objects) {
            const bool may_point = may_get_one_by_rule || !object.points.empty() || !object.labels.references.empty() ||
                                   std::ranges::any_of(object.labels.properties | std::views::keys, names_a_link);
            if (!may_point) continue;
            const Item item = room.roles.item_of(layer, object);
            const Finding reading = room.roles.read_labels(item);
            Follower from{room, object, reading, with_properties(item.labels, reading.properties)};
            follow_all(from);
            Link& link = room.links[&object];
            from.link.is_path = link.is_path;
            from.link.is_pointed_at = link.is_pointed_at;
            link = std::move(from.link);
        }
}

// An object has one way. A property that is named for it goes before one that merely points somewhere.
void Linker::follow_all(Follower& from) {
    const auto rank_of = [](const std::string& property) {
        if (same_word(property, "target")) return 0;
        return names_a_link(property) ? 1 : 2;
    };
    const bool takes_any = needs_a_link(from.reading) || (hurts(from.reading) && from.reading.is_mapped());
    for (const int rank : {0, 1, 2})
        for (const auto& [property, value] : from.labels.properties) {
            const bool points = from.labels.references.contains(property) || from.object.points.contains(property);
            const bool is_named_so =
                says_only(own_part(property), join({path_words, " ", target_words})) || same_word(property, "line");
            const bool is_its_link = rank == 2 ? points && takes_any : points || is_named_so;
            if (rank_of(property) != rank || !is_its_link || value.empty() || !follow(from, property, value)) continue;
            // A teleport with several targets goes to one of them, by a rule that Ledge does not know.
            if (!(sends_the_hero(from.reading) && from.labels.lists.contains(property)))
                from.link.followed.insert(property);
            return;
        }
}

bool Linker::follow(Follower& from, const std::string& property, const std::string& value) {
    const bool is_reference = from.labels.references.contains(property);
    const bool may_be_a_door = sends_the_hero(from.reading) || is_left_out(from.reading.role);
    if (!is_reference && same_word(own_part(property), "target") && is_a_map_name(value)) {
        const bool is_an_exit_into_a_room = from.reading.role == Role::goal && !from.reading.is_settled();
        const bool names_an_object = value.find('#') != std::string::npos;
        const bool is_a_door = names_an_object ? may_be_a_door || is_an_exit_into_a_room : sends_the_hero(from.reading);
        return is_a_door && follow_to_a_map(from, value);
    }
    if (sends_the_hero(from.reading) && names_a_path(property)) return false;
    if (!can_travel(from.reading) && !sends_the_hero(from.reading)) return false;
    if (const auto points = from.object.points.find(property); points != from.object.points.end()) {
        follow_points(points->second, from.object, from.link);
        from.link.target_map = &from.room.map;
        return true;
    }
    const Index& index = is_reference || !names_in(from.room).contains(value) ? ids_of(from.room) : names_in(from.room);
    for (const std::string_view key : is_reference ? split_list(value) : std::vector<std::string_view>{value})
        if (const auto found = index.find(std::string(key)); found != index.end() && found->second.object != nullptr)
            connect(from, found->second, names_a_path(property));
    if (!from.link.target && !is_reference) from.link.broken = fmt::format("There is not exactly one {}", quote(value));
    return from.link.target.has_value();
}

// With no object after the map's name, the door leads to that map's start.
bool Linker::follow_to_a_map(Follower& from, const std::string& value) {
    const std::size_t mark = value.rfind('#');
    const std::string map = value.substr(0, mark);
    from.link.names_an_object = mark != std::string::npos;
    try {
        Room& room = map.empty() ? from.room : find_room_(from.room, map);
        const std::string name = from.link.names_an_object ? value.substr(mark + 1) : "";
        std::vector<Place> found;
        for (const MapLayer& layer : room.map.layers)
            for (const MapObject& object : layer.objects) {
                const bool is_meant =
                    name.empty() ? room.roles.read_labels(room.roles.item_of(layer, object)).role == Role::start
                                 : same_word(object.labels.name, name) || same_word(object.labels.class_name, name) ||
                                       object.id == name;
                if (is_meant) found.push_back({&room, &layer, &object});
            }
        if (found.size() == 1) connect(from, found.front(), false);
        else
            from.link.broken = fmt::format("{} has {} {}", quote(room.title()), found.empty() ? "no" : "more than one",
                                           name.empty() ? "start" : quote(name));
        from.link.names_a_file = !map.empty();
    } catch (const InputError& error) {
        from.link.broken = fmt::format("Its target cannot be opened: {}", error.what());
    }
    return true;
}

void Linker::connect(Follower& from, const Place& to, bool is_a_path) {
    const bool is_a_door = sends_the_hero(from.reading) || from.link.names_an_object;
    if (!is_a_door && to.room != &from.room) return;
    const Contour& way = to.object->contour;
    from.link.target = way.box().foot();
    from.link.target_map = &to.room->map;
    if (to.object == &from.object && is_a_door) return;

    const Finding other = to.room->roles.read_labels(to.room->roles.item_of(*to.layer, *to.object));
    bool is_only_pointed_at = way.points.size() == 1 && !sends_the_hero(other);
    if (is_a_door) {
        is_only_pointed_at =
            is_only_pointed_at || is_left_out(other.role) || (other.role == Role::start && other.question);
    } else {
        if (!from.link.route) from.link.route.emplace();
        const bool is_place = extend_route(from.object.contour, *to.object, is_a_path, *from.link.route);
        // A box is something in its own right, unless it is the outline of something that moves, at its far end.
        const bool is_far_end =
            to.object->labels.class_name.empty() && way.box().size() == from.object.contour.box().size();
        const bool surely_travels = is_a_path || !is_left_out(from.reading.role);
        is_only_pointed_at = is_only_pointed_at || (surely_travels && (!is_place || is_far_end));
    }
    if (to.object == &from.object) return;
    Link& back = to.room->links[to.object];
    back.is_pointed_at = true;
    back.is_path = back.is_path || is_only_pointed_at;
}

const Linker::Index& Linker::ids_of(Room& room) {
    const bool is_ldtk = !room.name.level.empty();
    const auto [entry, is_new] = ids_.try_emplace(is_ldtk ? static_cast<const void*>(&room.source) : &room);
    if (!is_new) return entry->second;
    for (Room* one : is_ldtk ? room.source.rooms : std::vector{&room})
        for (const MapLayer& layer : one->map.layers)
            for (const MapObject& object : layer.objects) entry->second.emplace(object.id, Place{one, &layer, &object});
    return entry->second;
}

const Linker::Index& Linker::names_in(Room& room) {
    const auto [entry, is_new] = names_.try_emplace(&room);
    if (!is_new) return entry->second;
    for (const MapLayer& layer : room.map.layers)
        for (const MapObject& object : layer.objects)
            if (const auto [named, is_first] = entry->second.emplace(object.labels.name, Place{&room, &layer, &object});
                !is_first)
                named->second = {};
    return entry->second;
}

} // namespace ledge
