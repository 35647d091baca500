#include "src/maps/links.hpp"

#include "src/maps/roles.hpp"

namespace ledge {
namespace {

bool is_link(std::string_view property) {
    return same_word(property, "path") || same_word(property, "target") || same_word(property, "destination");
}

void link(MapObject& from, MapObject& to, bool by_path) {
    const Contour& way = to.contour;
    const bool is_place = way.points.size() == 1 ||
                          (way.closed && !(by_path && to.is_polygon) && way.points.front() != way.points.back());
    from.target = way.box().foot();
    from.route = Route{{}, !is_place && way.closed};
    if (is_place) from.route->corners = {way.box().position() - from.contour.box().position()};
    for (std::size_t i = 1; i < way.points.size() && !is_place; ++i)
        from.route->corners.push_back(way.points[i] - way.points.front());
    if (from.route->loops && way.points.front() == way.points.back()) from.route->corners.pop_back();

    // A box is something in its own right, unless it is the outline of something that moves, at its far end.
    const auto pointer = find_role(from.labels, {});
    const bool can_move = !pointer
                              ? from.labels.name.empty()
                              : is_shape(pointer->role) || pointer->role == Role::lift || pointer->role == Role::thing;
    const bool is_far_end = can_move && to.labels.class_name.empty() && way.box().size() == from.contour.box().size();
    to.is_path = to.is_path || (&to != &from && (!is_place || way.points.size() == 1 || is_far_end));
}

} // namespace

void link_objects(Map& map) {
    std::map<std::string, MapObject*> by_id;
    std::map<std::string, MapObject*> by_name;
    for (MapLayer& layer : map.layers)
        for (MapObject& object : layer.objects) by_id[object.id] = by_name[object.labels.name] = &object;
    for (MapLayer& layer : map.layers)
        for (MapObject& object : layer.objects)
            for (const auto& [property, value] : object.labels.properties) {
                if (!is_link(property) || value.empty()) continue;
                const auto& known =
                    object.labels.references.contains(property) || !by_name.contains(value) ? by_id : by_name;
                if (const auto found = known.find(value); found != known.end())
                    link(object, *found->second, same_word(property, "path"));
            }
}

} // namespace ledge
