#include "src/maps/roles/role_assignment.hpp"

#include "src/maps/roles/doubts.hpp"
#include "src/maps/roles/leftovers.hpp"
#include "src/maps/roles/motion.hpp"

#include <ledge/level/text.hpp>
#include <ledge/maps/file_search.hpp>

namespace ledge {
namespace {

using Weight = Finding::Weight;
using Clue = Finding::Clue;
using Source = Finding::Source;

std::vector<RoleRule> rules_of(const Mapping& mapping) {
    std::vector<RoleRule> rules;
    for (const auto& [marker, role] : {std::pair{&mapping.start, Role::start}, std::pair{&mapping.goal, Role::goal}})
        if (const auto* name = *marker ? std::get_if<std::string>(&**marker) : nullptr)
            rules.push_back({.labels = *name, .meaning = role, .rank = marker_rank});
    rules.insert(rules.end(), mapping.roles.begin(), mapping.roles.end());
    return rules;
}

std::vector<RoleRule> rules_for_layers(std::vector<RoleRule> rules, const Map& map) {
    std::erase_if(rules,
                  [&](const RoleRule& rule) { return rule.rank == marker_rank && has_something_called(rule, map); });
    return rules;
}

/// Whether what a layer is called counts for more than what a thing in it says of itself.
bool overrules(const Finding& layer, const Finding& own) {
    const bool is_tile = own.source == Source::tile;
    const bool denies_solidity = own.role == Role::ignore && own.clue == Clue::property;
    if (own.is_settled() || (denies_solidity && !layer.is_mapped())) return false;
    if (layer.is_mapped()) return !own.is_firm() || is_tile || layer.role == Role::ignore;
    if (layer.role == Role::ignore) return is_tile || (!own.is_firm() && own.role != Role::goal);
    if (!layer.is_firm()) return false;
    if (is_kind(layer, "enemy") && own.clue == Clue::name) return true;
    // "Collides" says less than "Spikes", and "platform" more than "Collision".
    if (is_floor(layer.role) && own.role == Role::solid) return !own.is_firm() && own.stake() != Stake::anything;
    if (is_tile && (is_floor(own.role) || own.role == Role::ignore) && !(is_floor(layer.role) && is_floor(own.role)))
        return is_shape(layer.role) || is_among(layer.role, {Role::lift, Role::coin, Role::thing});
    return !is_floor(layer.role) && !own.is_firm() && layer.role != Role::start;
}

Finding from_tile(Finding finding) {
    // A tile called "water" is as often deadly, or only a picture.
    if (finding.weight == Weight::exact && finding.kind != nullptr && finding.kind->influence == Influence::none &&
        !is_kind(finding, "ice"))
        finding.question = Question{};
    if (!finding.is_mapped()) finding.weight = std::min(finding.weight, Weight::word);
    finding.reason.insert(0, "tile ");
    finding.source = Source::tile;
    return finding;
}

/// Whether all that an object is for is to be pointed at by another.
bool is_only_a_path(const Item& item, const std::optional<Finding>& own) {
    if (!item.link.is_path) return false;
    if (!own || own->role == Role::ignore) return true;
    return !own->is_settled() && (!is_item(own->role) || own->question);
}

} // namespace

bool has_something_called(const RoleRule& rule, const Map& map) {
    std::set<const TileKind*> tiles;
    for (const MapLayer& layer : map.layers) {
        for (const MapObject& object : layer.objects)
            if (names(rule, object.all_labels())) return true;
        each_run(layer, [&](std::uint32_t key, std::size_t) { tiles.insert(map.tile(key).get()); });
    }
    return std::ranges::any_of(tiles, [&](const TileKind* tile) { return names(rule, tile->labels); });
}

RoleAssignment::RoleAssignment(const Map& map, const Mapping& mapping)
    : map_(map), mapping_(mapping), rules_(rules_of(mapping)), layer_rules_(rules_for_layers(rules_, map)),
      layers_(map, layer_rules_) {}

Finding RoleAssignment::role_of(const Item& item, bool has_plain_keys) const {
    // Step 1. Read its labels and its layer's: the designer's rules first, then Ledge's classes, then the usual words.
    Finding finding = read_labels(item);

    // Step 2. Look for reasons not to rely on those words. A designer's rule is believed.
    if (!finding.is_mapped()) {
        finding = finding.doubting(doubt_title(finding, item));
        finding = finding.doubting(item.object == nullptr ? doubt_tile(finding, item)
                                                          : doubt_object(finding, item, has_plain_keys));
    }

    // Step 3. Any label that is not accounted for by now is left over, and may change what the thing does.
    finding = finding.doubting(doubt_leftovers(finding, item, rules_));

    // Step 4. A rule for the rest may answer the question, or give another role.
    finding = answered(item.layer, finding);

    // Step 5. See that the role can be played: a lift needs a way, a teleport a target, and a spring its height.
    finding = with_motion(finding, item, tile_size());
    if (const Finding settled = answered(item.layer, finding);
        !needs_a_link(settled) || Meaning(settled) == Meaning(finding))
        finding = settled;
    return finding.doubting(doubt_hero(finding, mapping_));
}

Finding RoleAssignment::read_labels(const Item& item) const {
    const std::optional<Finding> own = own_role(item);
    if (own && own->is_mapped()) return *own;
    if (is_only_a_path(item, own)) return ignored("the path or target of another object");
    if (item.object != nullptr && item.object->is_text) return ignored("text");
    const Finding finding = by_layer(item, own);
    return is_a_door_to_a_map(finding, item) ? door_to_a_map(finding, item) : finding;
}

std::optional<Finding> RoleAssignment::own_role(const Item& item) const {
    auto own = item.object != nullptr ? find_role(item.object->labels, rules_) : std::nullopt;
    if (item.tile == nullptr || (own && own->is_mapped())) return own;
    if (item.tile_rule != nullptr) return from_tile(finding_of(*item.tile_rule, "id " + quote(item.tile_rule->labels)));
    auto whole = find_role(item.labels, rules_);
    if (!whole || (own && Meaning(*own) == Meaning(*whole) && !whole->is_mapped())) return whole;
    const bool is_a_thing = item.object != nullptr && whole->weight == Weight::exact && whole->kind != nullptr;
    return is_a_thing ? whole : from_tile(*whole);
}

Finding RoleAssignment::by_layer(const Item& item, const std::optional<Finding>& own) const {
    const MapLayer& layer = item.layer;
    const std::optional<Finding>& said = layers_.said_by(layer);
    const std::string name = quote(item.layer_name());
    // Collision layers and layers of objects are often hidden. Any other hidden layer is likely a draft.
    if (!layer.is_visible && layer.objects.empty() && !(said && said->is_firm()))
        return layers_.about(layer, Role::ignore, "hidden layer " + name, Stake::anything);
    if (!own) return item.object == nullptr ? layers_.for_tile(layer, *item.tile) : layers_.for_contents(layer);

    // A tile's plain role holds even in scenery, if the map has no other ground, or if rules painted it onto the
    // ground.
    const bool is_in_scenery = said && said->role == Role::ignore && !said->is_mapped() && !is_parallax(layer);
    if (is_in_scenery && item.object == nullptr && own->is_firm()) {
        const bool is_the_ground = is_floor(own->role) && layers_.lacks_ground() && layer.is_visible;
        const bool is_painted_on = !is_floor(own->role) && layer.is_painted_by_rules && said->clue == Clue::property;
        if (is_the_ground || is_painted_on) return *own;
    }
    if (!said || !overrules(*said, *own)) return own->doubting(doubt_in_layer(*own, item, said));
    const Finding finding = layers_.for_contents(layer);
    return finding.doubting(doubt_overruled(finding, *own, item));
}

// A rule for the rest confirms a guess, or gives a role where there is none.
Finding RoleAssignment::answered(const MapLayer& layer, const Finding& finding) const {
    if (!finding.question || (finding.is_mapped() && finding.role != Role::ignore)) return finding;
    for (const RoleRule& rule : rules_) {
        if (rule.is_note || !rule.is_for_the_rest() || !rule.names(layer.labels.front().name + "/")) continue;
        if (rule.labels == "*" && finding.question->is_beyond_the_rule_for_all) continue;
        const bool confirms =
            Meaning(finding) == rule.meaning || (finding.role == Role::platform && rule.meaning.role == Role::solid);
        if (!confirms && !is_left_out(finding.role) && finding.label != rule.labels) continue;
        Finding answer = finding_of(rule, quote(rule.labels));
        if (is_marker(answer.role)) answer.weight = finding.weight;
        answer.properties.insert(finding.properties.begin(), finding.properties.end());
        return answer;
    }
    return finding;
}

Finding RoleAssignment::unexplained(const MapLayer& layer, const Finding& taken_for) const {
    Finding finding = ignored(taken_for.reason);
    // A rule that names it would only give it the same role again.
    finding.label = taken_for.rule != nullptr ? layer.labels.front().name + "/*" : taken_for.label;
    finding.question = Question{};
    if (taken_for.role == Role::goal)
        finding.question->text =
            join({"Can the hero pass ", quote(taken_for.label), " without leaving the level? It may be an exit."});
    return answered(layer, finding);
}

Role RoleAssignment::role_of_shape(const Contour& shape, Role of_whole) const {
    const auto own = shape.labels ? find_role(*shape.labels, mapping_.roles) : std::nullopt;
    if (!own || !(is_shape(own->role) || own->role == Role::ignore)) return of_whole;
    if (!is_floor(own->role)) return own->role;
    return own->is_firm() ? Role::solid : of_whole;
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
    return {kind, rule_for(*kind, key - kind->first), layers_.is_odd(layer, *kind, key)};
}

std::set<RoleAssignment::TileCase> RoleAssignment::cases_in(const MapLayer& layer) const {
    std::set<TileCase> cases;
    each_run(layer, [&](std::uint32_t key, std::size_t) { cases.insert(case_of(layer, key)); });
    return cases;
}

Item RoleAssignment::item_of(const MapLayer& layer, const TileCase& tile) {
    return {layer, tile.kind->labels, nullptr, tile.kind, tile.rule, tile.is_odd};
}

Item RoleAssignment::item_of(const MapLayer& layer, const MapObject& object, Link link) const {
    const TileKind* tile = object.tile.get();
    return {layer, object.all_labels(), &object, tile, tile != nullptr ? rule_for(*tile, object.tile_id) : nullptr,
            false, std::move(link)};
}

} // namespace ledge
