#include "src/maps/doubts.hpp"

#include "src/maps/toml_file.hpp"

#include <fmt/format.h>

namespace ledge {
namespace {

bool is_settled(const Finding& finding) { return finding.weight >= Finding::Weight::exact; }

void doubt_by(Finding& finding, const std::string& label) {
    finding.label = label;
    finding.doubt(Stake::anything);
}

/// The one number whose name has this word.
const std::string* property_about(const Labels& labels, std::string_view side) {
    const auto is_meant = [&](const auto& entry) { return mentions(entry.first, side) && parse_number(entry.second); };
    return std::ranges::count_if(labels.properties, is_meant) == 1
               ? &std::ranges::find_if(labels.properties, is_meant)->first
               : nullptr;
}

} // namespace

void doubt_labels(Finding& finding, const Labels& labels) {
    if (is_settled(finding)) return;
    const bool is_by_layer = finding.rule.find("layer") != std::string::npos || finding.rule.starts_with("group");
    const bool is_by_property = finding.clue == Finding::Clue::property;
    // What lies among coins, enemies or scenery may be called anything.
    const bool is_open = is_shape(finding.role) || is_marker(finding.role) || finding.role == Role::lift ||
                         finding.stake == Stake::anything;
    if (is_by_layer && finding.role == Role::coin && is_foreign(labels.title())) finding.doubt(Stake::help);
    if (is_by_layer && is_open && finding.role != Role::hazard && is_foreign(labels.title()))
        doubt_by(finding, labels.title());
    else if (!is_by_layer && !is_by_property && is_open && finding.role != Role::start &&
             is_foreign(labels.class_name)) {
        if (finding.weight == Finding::Weight::hint && !is_marker(finding.role))
            static_cast<Meaning&>(finding) = Role::ignore;
        doubt_by(finding, labels.class_name);
    }

    const bool could_be_changed = is_floor(finding.role) || is_among(finding.role, {Role::one_way, Role::goal}) ||
                                  (finding.role == Role::ignore && !is_by_layer);
    if (const std::string* name =
            could_be_changed && finding.stake != Stake::anything ? foreign_switch(labels) : nullptr)
        doubt_by(finding, finding.stake ? finding.label : *name);
}

void doubt_tile(Finding& finding, const TileKind& tile) {
    if (finding.role == Role::lift ||
        (finding.kind != nullptr && (finding.kind->has_target || finding.kind->moves == ThingKind::Moves::must))) {
        static_cast<Meaning&>(finding) = finding.role == Role::lift ? Role::one_way : Role::ignore;
        finding.doubt(Stake::anything, fmt::format("Where does {} go? As a tile it has no way, and stands still.",
                                                   quote(finding.label)));
    }
    if (finding.weight == Finding::Weight::mapping || !is_shape(finding.role)) return;
    for (const Contour& shape : tile.shapes)
        if (shape.labels && is_foreign(shape.labels->class_name)) doubt_by(finding, shape.labels->class_name);

    const std::string* left = property_about(tile.labels, "left");
    const std::string* right = property_about(tile.labels, "right");
    const auto own = find_role(tile.labels, {});
    if (!tile.shapes.empty() || !is_floor(finding.role)) return;
    if (own && mentions(own->label, "slope ramp")) finding.label = own->label;
    else if (left == nullptr || right == nullptr) return;
    finding.doubt(Stake::anything, fmt::format("How does {} slope? Give its heights at the left and the right, with "
                                               "slope_from_top = true if they count downwards.",
                                               quote(finding.label)));
    if (left != nullptr && right != nullptr)
        finding.properties = {{"slope_left", "{" + *left + "}"}, {"slope_right", "{" + *right + "}"}};
}

void doubt_tile_ids(Finding& finding, const MapLayer& layer, const TileKind& tile) {
    const std::string& name = layer.labels.front().name;
    finding.label = name + "/*";
    finding.doubt(
        Stake::anything,
        fmt::format(
            R"(Are the rarer tiles of layer {} solid too? Give any others by id, as in tiles.{}."3-5" = "one_way".)",
            quote(name), toml_key(tile.tileset)));
}

void doubt_object(Finding& finding, const Labels& labels, bool has_keys) {
    if (finding.weight == Finding::Weight::mapping) return;
    const bool says_whose = mentions(labels.class_name + " " + labels.name, "player hero start");
    const bool says_more = !labels.properties.empty() || is_foreign(labels.name) || is_foreign(labels.class_name);
    if (finding.role == Role::start && !says_whose && says_more) {
        const auto says_what = [](const auto& entry) { return mentions(entry.first, "type kind spawns enemy item"); };
        if (std::ranges::any_of(labels.properties, says_what)) static_cast<Meaning&>(finding) = Role::ignore;
        finding.weight = Finding::Weight::hint;
        finding.doubt(Stake::anything);
    }
    if (is_kind(finding, "door") && labels.property("lock") == nullptr && (!has_keys || !labels.properties.empty())) {
        const auto locks = [](const auto& entry) {
            return mentions(entry.first, "key lock locked") && !same_word(entry.second, "false");
        };
        if (std::ranges::none_of(labels.properties, locks) &&
            (finding.weight < Finding::Weight::exact || !labels.properties.empty()))
            static_cast<Meaning&>(finding) = Role::ignore;
        finding.doubt(Stake::anything,
                      fmt::format("Is {} a locked door, a goal, a teleport, or only scenery?", quote(finding.label)));
    }
}

void doubt_hero(Finding& finding, const Mapping& mapping) {
    if (finding.role != Role::spring || finding.stake || mapping.hero.empty() || mapping.hero.contains("spring_height"))
        return;
    finding.doubt(Stake::anything, fmt::format("How high does {} throw the hero, in pixels?", quote(finding.label)));
    finding.answer = "hero.spring_height";
}

} // namespace ledge
