#include "src/maps/roles/layer_roles.hpp"

#include "src/maps/roles/coverage.hpp"

#include <ledge/level/text.hpp>

namespace ledge {
namespace {

using Weight = Finding::Weight;
using Clue = Finding::Clue;

bool says_ground(const std::optional<Finding>& finding) { return finding && is_floor(finding->role); }

bool says_collision(const std::optional<Finding>& layer) {
    return layer && says_ground(layer) && layer->weight == Weight::word && layer->clue != Clue::property;
}

/// "Start area" and "Room 2" are parts of a level, and not its start or a camera room.
bool names_a_place(const Finding& finding, bool is_group) {
    return !finding.is_settled() &&
           (finding.role == Role::room ? !finding.is_firm() : is_marker(finding.role) && is_group);
}

std::optional<std::uint32_t> commonest_of_several_keys(const MapLayer& layer) {
    std::map<std::uint32_t, std::size_t> counts;
    each_run(layer, [&](std::uint32_t key, std::size_t count) {
        if (counts.size() < MapLimits::objects) counts[key] += count;
    });
    if (counts.size() < 2) return std::nullopt;
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

} // namespace

bool is_parallax(const MapLayer& layer) {
    const std::string* stated = layer.labels.front().property("parallax");
    return layer.parallax != Vec2{1, 1} || (stated != nullptr && parse_number(*stated).value_or(1) != 1);
}

LayerRoles::LayerRoles(const Map& map, std::span<const RoleRule> rules)
    : map_(map), rules_(rules), tile_size_(map.tile_size) {
    for (const MapLayer& layer : map.layers) {
        const Layer& known = layers_[&layer] = survey(layer);
        has_coded_collision_ = has_coded_collision_ || known.usual_key.has_value();
        has_collision_tiles_ = has_collision_tiles_ || (says_collision(known.finding) && known.tiles > 0);
        has_collision_objects_ = has_collision_objects_ || (says_collision(known.finding) && known.ground_width > 0);
    }
    if (has_collision_tiles_ || has_collision_objects_) find_art();
    find_ground();
}

std::optional<Finding> LayerRoles::read_labels(const MapLayer& layer) const {
    const std::string& name = layer.labels.front().name;
    std::optional<Finding> best;
    for (const Labels& labels : layer.labels) {
        const auto finding = find_role(labels, rules_);
        const bool is_group = &labels != &layer.labels.front();
        if (!finding || (best && !finding->is_mapped()) || names_a_place(*finding, is_group)) continue;
        best = finding;
        best->reason.insert(0, is_group ? "group " : "layer ");
        best->source = Finding::Source::layer;
        if (best->is_mapped()) return best;
        best->weight = std::min(best->weight, Weight::word);
        if (is_group && best->role != Role::ignore && !layer.patches.empty() && is_foreign(name))
            best = best->doubting(Question{});
    }
    if (is_parallax(layer)) {
        Finding scenery{Role::ignore, Weight::word, "parallax layer " + quote(name), Clue::property};
        scenery.source = Finding::Source::layer;
        // A designer may set a factor by mistake, or the game may not heed it.
        if (best && best->is_firm() && !is_left_out(best->role))
            scenery.question = {.text = join({"Is ", quote(name), " only scenery? It is a parallax layer."})};
        return scenery;
    }
    // The values that the rules paint from are the ground.
    if (layer.is_painted_by_rules && best && says_ground(best)) {
        best = best->as(Role::ignore, ", painted by rules");
        best->clue = Clue::property;
        if (!has_unknown_word(name)) best->question.reset();
    }
    return best;
}

LayerRoles::Layer LayerRoles::survey(const MapLayer& layer) const {
    Layer known{read_labels(layer)};
    const bool is_scenery = known.finding && known.finding->role == Role::ignore;
    /// Returns whether it is ground.
    const auto note = [&](const std::optional<Finding>& own, bool is_tile) {
        const bool is_marked =
            own && own->role == Role::solid && own->clue == Clue::property && own->weight == Weight::word;
        known.marks_its_solids = known.marks_its_solids || is_marked;
        known.has_solid_tiles = known.has_solid_tiles || (is_tile && says_ground(own));
        known.is_mixed = known.is_mixed || own.has_value();
        return own ? says_ground(own) && !(is_scenery && is_tile && !own->is_mapped()) : says_ground(known.finding);
    };

    std::map<const TileKind*, std::size_t> tiles;
    each_run(layer, [&](std::uint32_t key, std::size_t count) { tiles[map_.tile(key).get()] += count; });
    known.kinds = tiles.size();
    const bool is_a_draft = !layer.is_visible && !(known.finding && known.finding->is_firm());
    bool is_coded = !layer.is_visible;
    for (const auto& [tile, count] : tiles) {
        const bool is_shaped = !tile->shapes.empty();
        const bool is_ground = note(find_role(tile->labels, rules_), true) || (is_shaped && !known.finding);
        known.tiles += count;
        known.ground_tiles += is_ground && !is_a_draft ? count : 0;
        known.is_mixed = known.is_mixed || is_shaped;
        is_coded = is_coded || says_ground(find_role({.name = tile->tileset}, {}));
    }
    for (const MapObject& object : layer.objects) {
        const auto own = find_role(object.all_labels(), rules_);
        // A stray "rock" is not a map's ground.
        const bool is_stray = object.tile && own && !own->is_firm() && !says_ground(known.finding);
        if (note(own, object.tile && object.labels.title().empty()) && !is_stray)
            known.ground_width += std::max(object.contour.box().width, 1.0);
    }
    // Nobody sees the tiles of a collision layer that is hidden or has a tileset of its own, so they differ for a
    // reason.
    if (is_coded && !layer.is_int_grid && known.finding && says_ground(known.finding) &&
        known.finding->weight == Weight::word)
        known.usual_key = commonest_of_several_keys(layer);
    return known;
}

void LayerRoles::find_art() {
    std::vector<const MapLayer*> colliding;
    std::vector<const MapLayer*> loose;
    std::vector<Rect> boxes;
    for (const MapLayer& layer : map_.layers) {
        const auto& finding = said_by(layer);
        if (finding && says_ground(finding) && !finding->is_firm() && !layer.patches.empty()) loose.push_back(&layer);
        if (!says_collision(finding)) continue;
        colliding.push_back(&layer);
        for (const MapObject& object : layer.objects) boxes.push_back(object.contour.box());
    }
    if (loose.empty()) return;
    const Coverage coverage(colliding, std::move(boxes));
    for (const MapLayer* layer : loose) layers_.at(layer).covered = coverage.share_of(*layer);
}

void LayerRoles::find_ground() {
    std::size_t most_ground_tiles = 0;
    double ground_width = 0;
    std::set<std::string> unnamed_grids;
    std::set<std::string> unnamed_tile_layers;
    for (const MapLayer& layer : map_.layers) {
        const Layer& known = layers_.at(&layer);
        if (known.ground_tiles > most_ground_tiles) tile_size_ = layer.cell_size.y;
        most_ground_tiles = std::max(most_ground_tiles, known.ground_tiles);
        ground_width += known.ground_width;
        if (!known.finding && known.tiles > 0 && layer.is_visible && !layer.is_painted_by_rules)
            (layer.is_int_grid ? unnamed_grids : unnamed_tile_layers).insert(layer.labels.front().name);
    }
    constexpr double least_share_of_ground = 1.0 / 8;
    lacks_ground_ = most_ground_tiles == 0 && !has_collision_objects_ &&
                    ground_width <= map_.bounds.value_or(Rect{}).width * least_share_of_ground;
    const auto& candidates = unnamed_grids.empty() ? unnamed_tile_layers : unnamed_grids;
    if (lacks_ground_ && candidates.size() == 1) only_tile_layer_ = *candidates.begin();
    for (const MapLayer& layer : map_.layers)
        if (!layer.patches.empty() && only_tile_layer_ == layer.labels.front().name) tile_size_ = layer.cell_size.y;
}

bool LayerRoles::is_odd(const MapLayer& layer, const TileKind& tile, std::uint32_t key) const {
    const Layer& known = layers_.at(&layer);
    // A new IntGrid has the one value 1, so any other was added for a reason.
    const bool is_added = layer.is_int_grid && known.finding && says_ground(known.finding) &&
                          !known.finding->is_mapped() && tile.labels.class_name.empty() &&
                          (key - tile.first != 1 || known.has_solid_tiles);
    const bool is_one_of_several =
        layer.is_int_grid && !known.finding && known.kinds > 1 && tile.labels.class_name.empty();
    return is_added || is_one_of_several || known.usual_key.value_or(key) != key;
}

Finding LayerRoles::about(const MapLayer& layer, Role role, std::string reason, std::optional<Stake> stake) const {
    const std::string& name = layer.labels.front().name;
    Finding finding{role, Weight::hint, std::move(reason), Clue::name};
    finding.label = layers_.at(&layer).is_mixed || name.empty() ? name + "/*" : name;
    finding.source = Finding::Source::layer;
    if (stake) finding.question = {*stake};
    return finding;
}

Finding LayerRoles::for_contents(const MapLayer& layer) const {
    const Layer& known = layers_.at(&layer);
    const std::string name = quote(layer.labels.front().name);
    if (!known.finding) return about(layer, Role::ignore, "nothing recognised in layer " + name, Stake::anything);
    Finding finding = *known.finding;
    if (finding.is_mapped()) return finding;
    if (is_floor(finding.role) && !finding.is_firm()) {
        if (known.marks_its_solids)
            return about(layer, Role::ignore, "not marked solid like others in layer " + name, Stake::anything);
        const bool is_beside_collision =
            !layer.patches.empty() &&
            (has_collision_objects_ || (has_collision_tiles_ && finding.role != Role::platform));
        if (is_beside_collision && (known.covered >= 0.5 || has_coded_collision_))
            return about(layer, Role::ignore, "layer " + name + " is art: the map has a collision layer",
                         known.covered < 1 ? std::optional(Stake::anything) : finding.stake());
        if (is_beside_collision)
            finding =
                finding.doubting(Question{.text = join({"Is layer ", name, " solid, beside the collision layer?"})});
    }
    // Without other ground, the foreground may be it.
    if (finding.role == Role::ignore && lacks_ground_ && !only_tile_layer_ && finding.clue != Clue::property &&
        !layer.patches.empty())
        finding = finding.doubting(Question{Stake::help});
    finding.weight = Weight::hint;
    finding.clue = Clue::name;
    finding.label = about(layer, finding.role, "", std::nullopt).label;
    return finding;
}

Finding LayerRoles::for_tile(const MapLayer& layer, const TileKind& tile) const {
    const Layer& known = layers_.at(&layer);
    const std::string& name = layer.labels.front().name;
    if (known.finding) return for_contents(layer);
    if (!tile.shapes.empty() && layer.is_visible && !has_collision_tiles_ && !has_collision_objects_)
        return about(layer, Role::solid, "tile collision shape", std::nullopt);
    if (only_tile_layer_ == name)
        return about(layer, Role::solid, "the only tile layer, " + quote(name), Stake::anything);
    if (layer.is_int_grid && known.has_solid_tiles)
        return about(layer, Role::solid, "the other values of IntGrid " + quote(name), Stake::anything);
    return for_contents(layer);
}

} // namespace ledge
