#include "src/maps/role_assignment.hpp"

#include "src/maps/ways.hpp"

#include <ledge/level/text.hpp>

namespace ledge {
namespace {

using Weight = Finding::Weight;
using Clue = Finding::Clue;

bool is_ground(const std::optional<Finding>& finding) {
    return finding && (finding->role == Role::solid || finding->role == Role::platform);
}
bool is_sure(const std::optional<Finding>& finding) { return finding && finding->weight >= Weight::word; }
bool is_mapped(const std::optional<Finding>& finding) { return finding && finding->weight == Weight::mapping; }

Finding ignored(std::string why) { return {Role::ignore, Weight::hint, std::move(why)}; }

std::set<const TileKind*> tiles_in(const MapLayer& layer, const Map& map) {
    std::set<const TileKind*> tiles;
    std::uint32_t last = 0;
    for (const CellPatch& patch : layer.patches)
        for (const std::uint32_t cell : patch.cells)
            if ((cell & tile_mask) != 0 && std::exchange(last, cell) != cell) tiles.insert(map.tile(cell).get());
    return tiles;
}

/// Whether what a layer is called counts for more than what a thing in it says of itself.
bool overrules(const Finding& layer, const Finding& own) {
    if (own.weight >= Weight::exact) return false;
    if (layer.weight == Weight::mapping)
        return own.weight == Weight::hint || own.is_from_tile || layer.role == Role::ignore;
    if (layer.role == Role::ignore) return own.is_from_tile || (own.weight == Weight::hint && own.role != Role::goal);
    if (layer.weight == Weight::hint) return false;
    if (layer.role == Role::enemy && own.clue == Clue::name) return true;
    // "Collides" says less than "Spikes", and "platform" more than "Collision".
    if (is_ground(layer))
        return own.weight == Weight::hint && own.role != Role::platform && own.role != Role::ignore &&
               own.role != Role::unsimulated;
    if (own.is_from_tile && (is_ground(own) || own.role == Role::ignore))
        return is_shape(layer.role) || is_among(layer.role, {Role::lift, Role::coin, Role::thing});
    return own.weight == Weight::hint && layer.role != Role::start;
}

} // namespace

RoleAssignment::RoleAssignment(const Map& map, const Mapping& mapping) : mapping_(mapping) {
    bool has_ground = false;
    std::array<std::set<std::string>, 2> unnamed; // Layers of tiles, and of IntGrid values.
    for (const MapLayer& layer : map.layers) {
        const auto tiles = tiles_in(layer, map);
        const auto& finding = (layers_[&layer] = assign_layer(layer, tiles)).finding;
        const bool is_collision_layer =
            finding && is_ground(finding) && finding->weight == Weight::word && finding->clue != Clue::property;
        has_collision_tiles_ = has_collision_tiles_ || (is_collision_layer && !tiles.empty());
        has_collision_objects_ = has_collision_objects_ || (is_collision_layer && !layer.objects.empty());
        if (!finding && !tiles.empty() && layer.is_visible)
            unnamed[layer.is_int_grid ? 1 : 0].insert(layer.labels.front().name);
        for (const TileKind* tile : tiles) has_ground = has_ground || is_ground(of_tile(layer, *tile));
        // A stray "rock" or "platform" is not a map's ground.
        for (const MapObject& object : layer.objects)
            if (const Finding assigned = of_object(layer, object); assigned.role == Role::solid || is_ground(finding))
                has_ground = has_ground || (is_ground(assigned) && (is_sure(assigned) || is_ground(finding)));
    }
    lacks_ground_ = !has_ground;
    const auto& candidates = unnamed[1].empty() ? unnamed[0] : unnamed[1];
    if (lacks_ground_ && candidates.size() == 1) only_tile_layer_ = *candidates.begin();
}

std::optional<Finding> RoleAssignment::layer_role(const MapLayer& layer) const {
    std::optional<Finding> best;
    for (const Labels& labels : layer.labels) {
        auto finding = find_role(labels, mapping_.roles);
        if (!finding || (best && !is_mapped(finding))) continue;
        // "Start area" and "Room 2" are parts of a level, and not its start or a camera room.
        const bool is_group = &labels != &layer.labels.front();
        const bool is_place = finding->role == Role::room || (is_marker(finding->role) && is_group);
        if (is_place && finding->weight < Weight::exact && !(finding->role == Role::room && is_sure(finding))) continue;
        finding->rule = (is_group ? "group " : "layer ") + finding->rule;
        finding->weight = is_mapped(finding) ? Weight::mapping : std::min(finding->weight, Weight::word);
        best = finding;
        if (is_mapped(best)) return best;
    }
    if (layer.has_parallax)
        return Finding{Role::ignore, Weight::word, "parallax layer " + quote(layer.labels.front().name)};
    return best;
}

RoleAssignment::LayerRole RoleAssignment::assign_layer(const MapLayer& layer,
                                                       const std::set<const TileKind*>& tiles) const {
    LayerRole assigned{layer_role(layer)};
    const auto note = [&](const std::optional<Finding>& own) {
        assigned.marks_its_solids =
            assigned.marks_its_solids || (own && own->role == Role::solid && own->clue == Clue::property);
        assigned.has_solid_tiles = assigned.has_solid_tiles || (own && is_ground(own) && own->is_from_tile);
    };
    for (const TileKind* tile : tiles) note(tile_role(*tile));
    for (const MapObject& object : layer.objects) note(own_role(object));
    return assigned;
}

std::optional<Finding> RoleAssignment::tile_role(const TileKind& tile) const {
    auto finding = find_role(tile.labels, mapping_.roles);
    if (!finding) return std::nullopt;
    return Finding{*finding, is_mapped(finding) ? Weight::mapping : std::min(finding->weight, Weight::word),
                   "tile " + finding->rule, finding->clue, true};
}

std::optional<Finding> RoleAssignment::own_role(const MapObject& object) const {
    // A marker that names an object is a mapping of that name.
    for (const auto& [marker, role] :
         {std::pair{&mapping_.start, Role::start}, std::pair{&mapping_.goal, Role::goal}}) {
        const auto* name = *marker ? std::get_if<std::string>(&**marker) : nullptr;
        if (name != nullptr && !name->empty() &&
            (same_word(*name, object.labels.name) || same_word(*name, object.labels.class_name)))
            return Finding{role, Weight::mapping, "the given name " + quote(*name)};
    }
    auto finding = find_role(object.labels, mapping_.roles);
    if (object.tile && !is_sure(finding))
        if (auto inherited = tile_role(*object.tile)) return inherited;
    return finding;
}

Finding RoleAssignment::of_tile(const MapLayer& layer, const TileKind& tile) const {
    const LayerRole& assigned = layers_.at(&layer);
    const auto own = tile_role(tile);
    const std::string& name = layer.labels.front().name;
    const bool is_art = assigned.finding && assigned.finding->role == Role::ignore && !is_mapped(assigned.finding);
    if (own && lacks_ground_ && is_art && is_ground(own) && is_sure(own) && layer.is_visible) return *own;
    if (own || assigned.finding) return settle(layer, own);
    if (only_tile_layer_ == name) return {Role::solid, Weight::hint, "the only tile layer, " + quote(name)};
    if (layer.is_int_grid && assigned.has_solid_tiles)
        return {Role::solid, Weight::hint, "the other values of IntGrid " + quote(name)};
    const bool has_shape = !tile.shapes.empty() && layer.is_visible && !has_collision_tiles_ && !has_collision_objects_;
    return has_shape ? Finding{Role::solid, Weight::hint, "tile collision shape"} : inherit(layer);
}

Finding RoleAssignment::of_object(const MapLayer& layer, const MapObject& object) const {
    const auto own = own_role(object);
    if (object.is_text && !is_mapped(own)) return ignored("text");
    if (object.is_path && !(own && own->weight >= Weight::exact)) return ignored("the path of another object");
    Finding finding = settle(layer, own);
    if (object.route && (is_ground(finding) || finding.role == Role::one_way))
        finding = {Role::lift, finding.weight, finding.rule + ", with a path"};
    if (finding.role == Role::hazard && has_way(object))
        finding = {*find_kind("saw"), finding.weight, finding.rule + ", with a path"};
    return finding;
}

Role RoleAssignment::of_shape(const Contour& shape, Role of_whole) const {
    const auto own = shape.class_name.empty() ? std::nullopt : find_role({shape.class_name}, mapping_.roles);
    return own && is_shape(own->role) ? own->role : of_whole;
}

Finding RoleAssignment::settle(const MapLayer& layer, const std::optional<Finding>& own) const {
    const auto& of_layer = layers_.at(&layer).finding;
    if (own && own->weight == Weight::mapping) return *own;
    // Collision layers and layers of objects are often hidden. Any other hidden layer is a draft.
    if (!layer.is_visible && layer.objects.empty() && !is_sure(of_layer))
        return ignored("hidden layer " + quote(layer.labels.front().name));
    return own && !(of_layer && overrules(*of_layer, *own)) ? *own : inherit(layer);
}

Finding RoleAssignment::inherit(const MapLayer& layer) const {
    const auto& [finding, marks_its_solids, has_solid_tiles] = layers_.at(&layer);
    const std::string name = quote(layer.labels.front().name);
    if (!finding) return ignored("nothing recognised in layer " + name);
    if (is_ground(finding) && !is_sure(finding)) {
        if (marks_its_solids) return ignored("not marked solid like others in layer " + name);
        if (!layer.patches.empty() &&
            (has_collision_objects_ || (has_collision_tiles_ && finding->role != Role::platform)))
            return ignored("layer " + name + " is art: the map has a collision layer");
    }
    return {*finding, is_mapped(finding) ? Weight::mapping : Weight::hint, finding->rule};
}

} // namespace ledge
