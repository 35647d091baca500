#include "formats/maps/casting.hpp"

#include "game/sim/text.hpp"

namespace ledge {
namespace {

using Weight = Finding::Weight;

bool is_ground(const std::optional<Finding>& finding) {
    return finding && (finding->role == Role::solid || finding->role == Role::platform);
}

Finding ignored(std::string why) { return {Role::ignore, Weight::hint, std::move(why)}; }

std::set<const TileKind*> tiles_in(const MapLayer& layer, const Map& map) {
    std::set<const TileKind*> tiles;
    std::uint32_t last = 0;
    for (const CellPatch& patch : layer.patches)
        for (const std::uint32_t cell : patch.cells)
            if ((cell & tile_mask) != 0 && std::exchange(last, cell) != cell) tiles.insert(map.tile(cell).get());
    return tiles;
}

} // namespace

Casting::Casting(const Map& map, const Mapping& mapping) : mapping_(mapping) {
    bool has_ground = false;
    std::set<std::string> unnamed_tile_layers;
    for (const MapLayer& layer : map.layers) {
        const auto tiles = tiles_in(layer, map);
        const auto& [finding, marks_its_solids] = layers_[&layer] = cast_layer(layer, tiles);
        if (tiles.empty() && layer.objects.empty()) continue;
        has_collision_layer_ =
            has_collision_layer_ || (is_ground(finding) && finding->weight == Weight::word && !finding->by_property);
        if (!finding && !tiles.empty() && layer.is_visible) unnamed_tile_layers.insert(layer.labels.front().name);
        for (const TileKind* tile : tiles) has_ground = has_ground || is_ground(of_tile(layer, *tile));
        for (const MapObject& object : layer.objects) has_ground = has_ground || is_ground(of_object(layer, object));
    }
    if (!has_ground && unnamed_tile_layers.size() == 1) only_tile_layer_ = *unnamed_tile_layers.begin();
}

Casting::LayerCast Casting::cast_layer(const MapLayer& layer, const std::set<const TileKind*>& tiles) const {
    LayerCast cast;
    for (const Labels& labels : layer.labels) {
        auto finding = find_role(labels, mapping_.roles);
        if (!finding || (cast.finding && finding->weight != Weight::mapping)) continue;
        finding->rule = (&labels == &layer.labels.front() ? "layer " : "group ") + finding->rule;
        cast.finding = finding;
        if (finding->weight == Weight::mapping) break;
    }
    if (layer.has_parallax && !(cast.finding && cast.finding->weight == Weight::mapping))
        cast.finding = {Role::ignore, Weight::word, "parallax layer " + quote(layer.labels.front().name)};

    const auto marks = [&](const std::optional<Finding>& own) {
        cast.marks_its_solids = cast.marks_its_solids || (own && own->role == Role::solid && own->by_property);
    };
    for (const TileKind* tile : tiles) marks(find_role(tile->labels, mapping_.roles));
    for (const MapObject& object : layer.objects) marks(own_role(object));
    return cast;
}

std::optional<Finding> Casting::own_role(const MapObject& object) const {
    // A marker that names an object is a mapping of that name.
    for (const auto& [marker, role] :
         {std::pair{&mapping_.start, Role::start}, std::pair{&mapping_.goal, Role::goal}}) {
        const auto name = *marker ? std::get_if<std::string>(&**marker) : nullptr;
        if (name != nullptr && !name->empty() &&
            (same_word(*name, object.labels.name) || same_word(*name, object.labels.class_name)))
            return Finding{role, Weight::mapping, "the given name " + quote(*name)};
    }
    auto finding = find_role(object.labels, mapping_.roles);
    if (object.tile && (!finding || finding->weight == Weight::hint))
        if (auto inherited = find_role(object.tile->labels, mapping_.roles)) {
            inherited->rule = "tile " + inherited->rule;
            return inherited;
        }
    return finding;
}

Finding Casting::of_tile(const MapLayer& layer, const TileKind& tile) const {
    auto own = find_role(tile.labels, mapping_.roles);
    if (own) own->rule = "tile " + own->rule;
    if (!own && !layers_.at(&layer).finding) {
        if (only_tile_layer_ == layer.labels.front().name)
            return {Role::solid, Weight::hint, "the only tile layer, " + quote(*only_tile_layer_)};
        if (!tile.shapes.empty() && !has_collision_layer_) own = {Role::solid, Weight::hint, "tile collision shape"};
    }
    return settle(layer, own, true);
}

Finding Casting::of_object(const MapLayer& layer, const MapObject& object) const {
    const auto own = own_role(object);
    if (object.is_text && !(own && own->weight == Weight::mapping)) return ignored("text");
    return settle(layer, own, own && own->rule.starts_with("tile "));
}

Finding Casting::settle(const MapLayer& layer, const std::optional<Finding>& own, bool from_tileset) const {
    const auto& [of_layer, marks_its_solids] = layers_.at(&layer);
    const std::string name = quote(layer.labels.front().name);
    if (own && own->weight == Weight::mapping) return *own;
    if (of_layer && of_layer->weight == Weight::mapping &&
        (!own || own->weight == Weight::hint || is_ground(own) || of_layer->role == Role::ignore))
        return *of_layer;

    // Collision layers are often hidden, so one that says what it is counts. Any other hidden layer is a draft.
    const bool is_explicit = own && own->weight == Weight::word && !from_tileset;
    if (!layer.is_visible && !is_explicit && !(of_layer && of_layer->weight == Weight::word))
        return ignored("hidden layer " + name);
    if (of_layer && of_layer->role == Role::ignore && !is_explicit) return *of_layer;

    // A layer's word outweighs a hint on the thing, unless the hint says more exactly what kind of ground it is.
    const bool layer_is_surer = of_layer && own && own->weight == Weight::hint && of_layer->weight == Weight::word &&
                                !(is_ground(of_layer) && (own->role == Role::platform || own->role == Role::ignore ||
                                                          own->role == Role::unsimulated));
    if (own && !layer_is_surer &&
        !(own->role == Role::ignore && own->weight == Weight::hint && of_layer && !is_ground(of_layer)))
        return *own;
    if (!of_layer) return ignored("nothing recognised in layer " + name);
    if (is_ground(of_layer) && of_layer->weight == Weight::hint && marks_its_solids)
        return ignored("not marked solid like others in layer " + name);
    if (is_ground(of_layer) && of_layer->weight == Weight::hint && has_collision_layer_)
        return ignored("layer " + name + " is art: the map has a collision layer");
    return {of_layer->role, Weight::hint, of_layer->rule};
}

} // namespace ledge
