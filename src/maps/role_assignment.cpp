#include "src/maps/role_assignment.hpp"

#include "src/maps/coverage.hpp"
#include "src/maps/doubts.hpp"

#include <ledge/level/text.hpp>
#include <ledge/maps/file_search.hpp>

namespace ledge {
namespace {

using Weight = Finding::Weight;
using Clue = Finding::Clue;

bool is_ground(const std::optional<Finding>& finding) { return finding && is_floor(finding->role); }
bool is_firm(const std::optional<Finding>& finding) { return finding && finding->weight >= Weight::word; }
bool is_mapped(const std::optional<Finding>& finding) { return finding && finding->weight == Weight::mapping; }

bool says_collision(const std::optional<Finding>& layer) {
    return layer && is_ground(layer) && layer->weight == Weight::word && layer->clue != Clue::property;
}

Finding ignored(std::string why) { return {Role::ignore, Weight::hint, std::move(why)}; }

/// Calls `visit(cell, count)` for each run of like cells.
template <typename Visit> void each_run(const MapLayer& layer, Visit visit) {
    for (const CellPatch& patch : layer.patches)
        for (auto run = patch.cells.begin(); run != patch.cells.end();) {
            const auto end = std::find_if(run, patch.cells.end(), [&](std::uint32_t cell) { return cell != *run; });
            if ((*run & tile_mask) != 0) visit(*run & tile_mask, static_cast<std::size_t>(end - run));
            run = end;
        }
}

/// Whether what a layer is called counts for more than what a thing in it says of itself.
bool overrules(const Finding& layer, const Finding& own) {
    if (own.weight >= Weight::exact ||
        (own.role == Role::ignore && own.clue == Clue::property && layer.weight < Weight::mapping))
        return false;
    if (layer.weight == Weight::mapping)
        return own.weight == Weight::hint || own.is_from_tile || layer.role == Role::ignore;
    if (layer.role == Role::ignore) return own.is_from_tile || (own.weight == Weight::hint && own.role != Role::goal);
    if (layer.weight == Weight::hint) return false;
    if (is_kind(layer, "enemy") && own.clue == Clue::name) return true;
    // "Collides" says less than "Spikes", and "platform" more than "Collision".
    if (is_ground(layer)) return own.weight == Weight::hint && own.role == Role::solid && own.stake != Stake::anything;
    if (own.is_from_tile && (is_ground(own) || own.role == Role::ignore))
        return is_shape(layer.role) || is_among(layer.role, {Role::lift, Role::coin, Role::thing});
    return own.weight == Weight::hint && layer.role != Role::start;
}

Finding from_tile(Finding finding) {
    if (finding.weight == Weight::exact && finding.kind != nullptr && finding.kind->influence == Influence::none &&
        !is_kind(finding, "ice"))
        finding.doubt(Stake::anything); // A tile called "water" is as often deadly, or only a picture.
    finding.weight = is_mapped(finding) ? Weight::mapping : std::min(finding.weight, Weight::word);
    finding.rule.insert(0, "tile ");
    finding.is_from_tile = true;
    return finding;
}

} // namespace

RoleAssignment::RoleAssignment(const Map& map, const Mapping& mapping)
    : map_(map), mapping_(mapping), tile_size_(map.tile_size) {
    for (const auto& [marker, role] : {std::pair{&mapping.start, Role::start}, std::pair{&mapping.goal, Role::goal}})
        if (const auto* name = *marker ? std::get_if<std::string>(&**marker) : nullptr)
            with_markers_.push_back({*name, role});
    with_markers_.insert(with_markers_.end(), mapping.roles.begin(), mapping.roles.end());

    std::size_t most_ground_tiles = 0;
    double ground_width = 0;
    std::array<std::set<std::string>, 2> unnamed; // Layers of tiles, and of IntGrid values.
    for (const MapLayer& layer : map.layers) {
        KindCounts tiles;
        each_run(layer, [&](std::uint32_t key, std::size_t count) { tiles[map.tile(key).get()] += count; });
        const auto& finding = (layers_[&layer] = assign_layer(layer, tiles)).finding;
        has_coded_collision_ = has_coded_collision_ || layers_.at(&layer).usual_key.has_value();
        has_collision_tiles_ = has_collision_tiles_ || (says_collision(finding) && !tiles.empty());
        if (!finding && !tiles.empty() && layer.is_visible)
            unnamed[layer.is_int_grid ? 1 : 0].insert(layer.labels.front().name);
        std::size_t ground_tiles = 0;
        for (const auto& [tile, count] : tiles) ground_tiles += is_ground(of_tile(layer, {tile})) ? count : 0;
        if (ground_tiles > most_ground_tiles) tile_size_ = layer.cell_size.y;
        most_ground_tiles = std::max(most_ground_tiles, ground_tiles);
        for (const MapObject& object : layer.objects) {
            const Finding assigned = of_object(layer, object);
            has_collision_objects_ = has_collision_objects_ || (says_collision(finding) && is_shape(assigned.role));
            // A stray "rock" is not a map's ground.
            if (is_ground(assigned) && (is_firm(assigned) || is_ground(finding) || !object.tile))
                ground_width += object.contour.box().width;
            has_keys_ = has_keys_ ||
                        (assigned.kind != nullptr && assigned.kind->influence == Influence::opens && !assigned.stake);
        }
    }
    if (has_collision_tiles_ || has_collision_objects_) find_art();
    lacks_ground_ =
        most_ground_tiles == 0 && !has_collision_objects_ && ground_width <= map.bounds.value_or(Rect{}).width / 8;
    const auto& candidates = unnamed[1].empty() ? unnamed[0] : unnamed[1];
    if (lacks_ground_ && candidates.size() == 1) only_tile_layer_ = *candidates.begin();
    for (const MapLayer& layer : map.layers)
        if (!layer.patches.empty() && only_tile_layer_ == layer.labels.front().name) tile_size_ = layer.cell_size.y;
}

void RoleAssignment::find_art() {
    std::vector<const MapLayer*> colliding;
    std::vector<const MapLayer*> loose;
    std::vector<Rect> boxes;
    for (const MapLayer& layer : map_.layers) {
        const auto& finding = layers_.at(&layer).finding;
        if (is_ground(finding) && !is_firm(finding) && !layer.patches.empty()) loose.push_back(&layer);
        if (!says_collision(finding)) continue;
        colliding.push_back(&layer);
        for (const MapObject& object : layer.objects) boxes.push_back(object.contour.box());
    }
    if (loose.empty()) return;
    const Coverage coverage(colliding, std::move(boxes));
    for (const MapLayer* layer : loose) layers_.at(layer).covered = coverage.share_of(*layer);
}

std::optional<Finding> RoleAssignment::layer_role(const MapLayer& layer) const {
    std::optional<Finding> best;
    for (const Labels& labels : layer.labels) {
        auto finding = find_role(labels, mapping_.roles);
        if (!finding || (best && !is_mapped(finding))) continue;
        // "Start area" and "Room 2" are parts of a level, and not its start or a camera room.
        const bool is_group = &labels != &layer.labels.front();
        const bool is_place = finding->role == Role::room || (is_marker(finding->role) && is_group);
        if (is_place && finding->weight < Weight::exact && !(finding->role == Role::room && is_firm(finding))) continue;
        finding->rule = (is_group ? "group " : "layer ") + finding->rule;
        finding->weight = is_mapped(finding) ? Weight::mapping : std::min(finding->weight, Weight::word);
        finding->is_from_layer = true;
        const std::string& own_name = layer.labels.front().name;
        if (is_group && !is_mapped(finding) && finding->role != Role::ignore && !layer.patches.empty() &&
            is_foreign(own_name))
            finding->doubt(Stake::anything);
        best = finding;
        if (is_mapped(best)) return best;
    }
    if (best && best->role != Role::ignore) doubt_properties(*best, layer.labels.front());
    const std::string* stated = layer.labels.front().property("parallax");
    if (layer.parallax != Vec2{1, 1} || (stated != nullptr && parse_number(*stated).value_or(1) != 1)) {
        best = {Role::ignore, Weight::word, "parallax layer " + quote(layer.labels.front().name), Clue::property};
        best->is_from_layer = true;
    }
    return best;
}

RoleAssignment::LayerRole RoleAssignment::assign_layer(const MapLayer& layer, const KindCounts& tiles) const {
    LayerRole assigned{layer_role(layer)};
    const auto note = [&](const std::optional<Finding>& own) {
        assigned.marks_its_solids =
            assigned.marks_its_solids ||
            (own && own->role == Role::solid && own->clue == Clue::property && own->weight == Weight::word);
        assigned.has_solid_tiles = assigned.has_solid_tiles || (own && is_ground(own) && own->is_from_tile);
        assigned.is_mixed = assigned.is_mixed || own.has_value();
    };
    bool is_coded = !layer.is_visible;
    for (const auto& [tile, count] : tiles) {
        note(tile_role(*tile, nullptr));
        assigned.is_mixed = assigned.is_mixed || !tile->shapes.empty();
        is_coded = is_coded || is_ground(find_role({.name = tile->tileset}, {}));
    }
    for (const MapObject& object : layer.objects) note(own_role(object));

    // Nobody sees the tiles of a collision layer that is hidden or has a tileset of its own, so they differ for a
    // reason.
    if (!is_coded || layer.is_int_grid || !is_ground(assigned.finding) ||
        assigned.finding.value_or(Finding{}).weight != Weight::word)
        return assigned;
    std::map<std::uint32_t, std::size_t> counts;
    each_run(layer, [&](std::uint32_t key, std::size_t count) {
        if (counts.size() < MapLimits::objects) counts[key] += count;
    });
    if (counts.size() > 1)
        assigned.usual_key =
            std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
    return assigned;
}

const RoleRule* RoleAssignment::rule_for(const TileKind& tile, std::uint32_t id) const {
    const auto found = std::ranges::find_if(mapping_.tiles, [&](const TileRule& one) {
        return id >= one.first && id <= one.last && fits_pattern(one.tileset, tile.tileset);
    });
    return found == mapping_.tiles.end() ? nullptr : &found->rule;
}

RoleAssignment::TileCase RoleAssignment::case_of(const MapLayer& layer, std::uint32_t cell) const {
    const TileKind* kind = map_.tile(cell).get();
    const std::uint32_t key = cell & tile_mask;
    const LayerRole& assigned = layers_.at(&layer);
    // A new IntGrid has the one value 1, so any other was added for a reason.
    const bool is_added = layer.is_int_grid && is_ground(assigned.finding) && !is_mapped(assigned.finding) &&
                          kind->labels.class_name.empty() && (key - kind->first != 1 || assigned.has_solid_tiles);
    return {kind, rule_for(*kind, key - kind->first), is_added || assigned.usual_key.value_or(key) != key};
}

std::optional<Finding> RoleAssignment::tile_role(const TileKind& tile, const RoleRule* given) const {
    const auto finding =
        given != nullptr ? finding_of(*given, "id " + quote(given->labels)) : find_role(tile.labels, with_markers_);
    return finding ? std::optional(from_tile(*finding)) : std::nullopt;
}

std::optional<Finding> RoleAssignment::own_role(const MapObject& object) const {
    auto own = find_role(object.labels, with_markers_);
    if (!object.tile || is_mapped(own)) return own;
    if (const RoleRule* given = rule_for(*object.tile, object.tile_id)) return tile_role(*object.tile, given);
    auto whole = find_role(object.all_labels(), with_markers_);
    if (!whole || (own && Meaning(*own) == Meaning(*whole) && !is_mapped(whole))) return whole;
    return whole->weight == Weight::exact && whole->kind != nullptr ? whole : from_tile(*whole);
}

Finding RoleAssignment::guess_tile(const MapLayer& layer, const TileCase& tile) const {
    const LayerRole& assigned = layers_.at(&layer);
    const auto own = tile_role(*tile.kind, tile.given);
    const std::string& name = layer.labels.front().name;
    const bool is_art = assigned.finding && assigned.finding->role == Role::ignore && !is_mapped(assigned.finding);
    if (own && lacks_ground_ && is_art && layer.parallax == Vec2{1, 1} && is_ground(own) && is_firm(own) &&
        layer.is_visible)
        return *own;
    if (own || assigned.finding) return settle(layer, own);
    if (!tile.kind->shapes.empty() && layer.is_visible && !has_collision_tiles_ && !has_collision_objects_)
        return of_layer(layer, Role::solid, "tile collision shape", std::nullopt);
    if (only_tile_layer_ == name)
        return of_layer(layer, Role::solid, "the only tile layer, " + quote(name), Stake::anything);
    if (layer.is_int_grid && assigned.has_solid_tiles)
        return of_layer(layer, Role::solid, "the other values of IntGrid " + quote(name), Stake::anything);
    return inherit(layer);
}

Finding RoleAssignment::of_tile(const MapLayer& layer, const TileCase& tile) const {
    Finding finding = guess_tile(layer, tile);
    if (tile.is_odd && !finding.is_from_tile && tile.kind->shapes.empty()) doubt_tile_ids(finding, layer, *tile.kind);
    doubt_labels(finding, tile.kind->labels);
    doubt_tile(finding, *tile.kind);
    doubt_hero(finding, mapping_);
    return answered(layer, std::move(finding));
}

Finding RoleAssignment::of_object(const MapLayer& layer, const MapObject& object) const {
    const auto own = own_role(object);
    if (object.is_text && !is_mapped(own)) return ignored("text");
    if (object.is_path && (!own || (own->weight < Weight::exact && !is_item(own->role)) || own->role == Role::ignore))
        return ignored("the path of another object");
    Finding finding = settle(layer, own);
    const Labels labels = object.all_labels();
    doubt_labels(finding, labels);
    doubt_object(finding, labels, has_keys_);
    doubt_hero(finding, mapping_);
    return answered(layer, std::move(finding));
}

Finding RoleAssignment::unexplained(const MapLayer& layer, const Finding& taken_for) const {
    Finding finding = ignored(taken_for.rule);
    finding.label = taken_for.label;
    finding.doubt(Stake::anything);
    return answered(layer, std::move(finding));
}

Role RoleAssignment::of_shape(const Contour& shape, Role of_whole) const {
    const auto own = shape.labels ? find_role(*shape.labels, mapping_.roles) : std::nullopt;
    return own && (is_shape(own->role) || own->role == Role::ignore) && !is_floor(own->role) ? own->role
           : own && is_floor(own->role) && is_firm(own)                                      ? Role::solid
                                                                                             : of_whole;
}

Finding RoleAssignment::settle(const MapLayer& layer, const std::optional<Finding>& own) const {
    const auto& by_layer = layers_.at(&layer).finding;
    if (own && own->weight == Weight::mapping) return *own;
    // Collision layers and layers of objects are often hidden. Any other hidden layer is likely a draft.
    if (!layer.is_visible && layer.objects.empty() && !is_firm(by_layer))
        return of_layer(layer, Role::ignore, "hidden layer " + quote(layer.labels.front().name), Stake::anything);
    if (own && !(by_layer && overrules(*by_layer, *own))) return *own;
    Finding finding = inherit(layer);
    // Spikes or a ladder may be drawn in the background, and work all the same.
    if (own && finding.role == Role::ignore && !is_mapped(finding) &&
        (own->kind != nullptr || own->role == Role::hazard ||
         (is_shape(own->role) && is_firm(own) && layer.parallax == Vec2{1, 1}))) {
        finding.doubt(Stake::anything, join({"Is ", quote(own->label), " only scenery in layer ",
                                             quote(layer.labels.front().name), "?"}));
    }
    return finding;
}

Finding RoleAssignment::of_layer(const MapLayer& layer, Role role, std::string rule, std::optional<Stake> stake) const {
    const std::string& name = layer.labels.front().name;
    Finding finding{role, Weight::hint, std::move(rule), Clue::name};
    finding.label = layers_.at(&layer).is_mixed || name.empty() ? name + "/*" : name;
    finding.stake = stake;
    finding.is_from_layer = true;
    return finding;
}

Finding RoleAssignment::inherit(const MapLayer& layer) const {
    const LayerRole& assigned = layers_.at(&layer);
    const std::string name = quote(layer.labels.front().name);
    if (!assigned.finding) return of_layer(layer, Role::ignore, "nothing recognised in layer " + name, Stake::anything);
    Finding finding = *assigned.finding;
    if (is_mapped(finding)) return finding;
    if (is_ground(finding) && !is_firm(finding)) {
        if (assigned.marks_its_solids)
            return of_layer(layer, Role::ignore, "not marked solid like others in layer " + name, Stake::anything);
        if (!layer.patches.empty() &&
            (has_collision_objects_ || (has_collision_tiles_ && finding.role != Role::platform))) {
            if (assigned.covered >= 0.5 || has_coded_collision_)
                return of_layer(layer, Role::ignore, "layer " + name + " is art: the map has a collision layer",
                                assigned.covered < 1 ? std::optional(Stake::anything) : std::nullopt);
            finding.doubt(Stake::anything, join({"Is layer ", name, " solid, beside the collision layer?"}));
        }
    }
    // Without other ground, the foreground may be it.
    if (finding.role == Role::ignore && lacks_ground_ && !only_tile_layer_ && finding.clue != Clue::property &&
        !layer.patches.empty())
        finding.doubt(Stake::help);
    finding.weight = Weight::hint;
    finding.clue = Clue::name;
    finding.label = of_layer(layer, finding.role, "", std::nullopt).label;
    return finding;
}

// A rule for the rest confirms a guess, or gives a role where there is none.
Finding RoleAssignment::answered(const MapLayer& layer, Finding finding) const {
    if (!finding.stake || is_mapped(finding)) return finding;
    for (const RoleRule& given : mapping_.roles) {
        const bool is_meant = given.is_for_the_rest() && given.names(layer.labels.front().name + "/");
        if (!is_meant ||
            (!is_left_out(finding.role) && Meaning(finding) != given.meaning && finding.label != given.labels))
            continue;
        Finding answer = finding_of(given, quote(given.labels));
        answer.weight = is_marker(answer.role) ? finding.weight : answer.weight;
        answer.properties.merge(finding.properties);
        return answer;
    }
    return finding;
}

} // namespace ledge
