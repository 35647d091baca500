#include "src/maps/links.hpp"

#include "src/maps/roles.hpp"
#include "src/maps/text_list.hpp"

namespace ledge {
namespace {

bool is_path_property(std::string_view name) { return mentions(name, "path line track route patrol waypoints"); }
bool is_target_property(std::string_view name) { return mentions(name, "target destination"); }

/// Whether it is something that goes where it points, or sends the hero there.
bool can_follow(const MapLayer& layer, const MapObject& object) {
    auto role = find_role(object.all_labels(), {});
    if (!role && object.labels.title().empty()) role = find_role(layer.labels.front(), {});
    return !role || is_shape(role->role) || role->role == Role::lift ||
           (role->kind != nullptr && (role->kind->has_target || role->kind->moves != ThingKind::Moves::never));
}

void link(MapObject& from, MapObject& to, bool by_path, bool follows) {
    const Contour& way = to.contour;
    const bool is_place = way.points.size() == 1 ||
                          (way.closed && !(by_path && to.is_polygon) && way.points.front() != way.points.back());
    from.target = way.box().foot();
    if (!from.route) from.route.emplace();
    from.route->loops = !is_place && way.closed;
    if (is_place) from.route->corners.push_back(way.box().position() - from.contour.box().position());
    for (std::size_t i = 1; i < way.points.size() && !is_place; ++i)
        from.route->corners.push_back(way.points[i] - way.points.front());
    if (from.route->loops && way.points.front() == way.points.back()) from.route->corners.pop_back();

    // A box is something in its own right, unless it is the outline of something that moves, at its far end.
    const bool is_far_end = follows && to.labels.class_name.empty() && way.box().size() == from.contour.box().size();
    to.is_path =
        to.is_path || (&to != &from && (way.points.size() == 1 || (!is_place && (by_path || follows)) || is_far_end));
}

class Linker {
public:
    explicit Linker(Map& map) {
        for (MapLayer& layer : map.layers)
            for (MapObject& object : layer.objects) {
                by_id_.emplace(object.id, &object);
                if (const auto [entry, is_new] = by_name_.emplace(object.labels.name, &object); !is_new)
                    entry->second = nullptr;
            }
    }

    void follow(const MapLayer& layer, MapObject& object) const {
        for (const auto& [property, value] : object.labels.properties) {
            const bool is_reference = object.labels.references.contains(property);
            const bool by_path = is_path_property(property);
            const auto role = is_reference ? find_role(object.labels, {}) : std::nullopt;
            const bool leads_on = role && (role->role == Role::lift || is_kind(*role, "teleport"));
            if (value.empty() || object.route || !(by_path || is_target_property(property) || leads_on) ||
                !can_follow(layer, object))
                continue;
            const bool follows = role || by_path || object.labels.title().empty() || find_role(object.labels, {});
            // A name that several objects share names none of them.
            const auto& known = is_reference || !by_name_.contains(value) ? by_id_ : by_name_;
            for (const std::string_view key : is_reference ? split_list(value) : std::vector<std::string_view>{value})
                if (const auto found = known.find(std::string(key)); found != known.end() && found->second != nullptr)
                    link(object, *found->second, by_path, follows);
        }
    }

private:
    std::map<std::string, MapObject*> by_id_;
    std::map<std::string, MapObject*> by_name_;
};

} // namespace

void link_objects(Map& map) {
    const Linker linker(map);
    for (MapLayer& layer : map.layers)
        for (MapObject& object : layer.objects) linker.follow(layer, object);
}

} // namespace ledge
