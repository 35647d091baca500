#include "src/maps/doubts.hpp"

#include "src/maps/properties.hpp"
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

bool hurts(const Finding& finding) {
    return finding.role == Role::hazard || (finding.kind != nullptr && finding.kind->influence == Influence::hurts);
}

void doubt_title(Finding& finding, const Labels& labels) {
    // What lies among coins or scenery may be called anything.
    const bool is_open = is_shape(finding.role) || is_marker(finding.role) || finding.role == Role::lift ||
                         finding.stake == Stake::anything;
    if (!finding.is_from_layer) {
        if (finding.clue == Finding::Clue::property || !is_open || finding.role == Role::start ||
            !is_foreign(labels.class_name))
            return;
        if (finding.weight == Finding::Weight::hint && !is_marker(finding.role))
            static_cast<Meaning&>(finding) = Role::ignore;
        doubt_by(finding, labels.class_name);
    } else if (const auto own = sense_of(labels.title());
               is_foreign(labels.title()) || (hurts(finding) && own && Meaning(*own) != Meaning(finding))) {
        if (finding.role == Role::coin) finding.doubt(Stake::help);
        if (hurts(finding) && finding.stake != Stake::anything) {
            // A raft or a door may lie among the enemies.
            finding.stake = Stake::help;
            finding.question = fmt::format("Does {} only hurt, and never open a way?", quote(finding.label));
        } else if (is_open) {
            doubt_by(finding, labels.title());
        }
    }
}

} // namespace

void doubt_labels(Finding& finding, const Labels& labels) {
    if (!is_settled(finding)) doubt_title(finding, labels);
    doubt_properties(finding, labels);
}

void doubt_properties(Finding& finding, const Labels& labels) {
    const bool matters = is_shape(finding.role) || finding.kind != nullptr ||
                         is_among(finding.role, {Role::lift, Role::goal, Role::coin, Role::flag});
    if (finding.weight == Finding::Weight::mapping ||
        !(matters || (finding.role == Role::ignore && !finding.is_from_layer)))
        return;
    const auto* property = unexplained_property(labels, finding, is_settled(finding));
    if (property == nullptr || (!matters && !is_yes(property->second))) return;
    const auto& [name, value] = *property;
    const bool is_figure = is_yes(value) || parse_number(value);
    finding.may_go_anywhere =
        is_figure && is_among(finding.role, {Role::platform, Role::one_way}) && !finding.is_from_tile;
    if (finding.stake == Stake::anything) return;

    const std::string title = finding.is_from_layer && !labels.title().empty() ? labels.title() : finding.label;
    const auto sense = is_figure ? std::nullopt : sense_of(value);
    if (is_floor(finding.role) && sense && is_shape(sense->role)) {
        static_cast<Meaning&>(finding) = *sense;
        doubt_by(finding, name + "=" + value);
    } else if (is_among(finding.role, {Role::coin, Role::flag})) {
        if (!finding.stake)
            finding.doubt(Stake::help, fmt::format("Is {} just a {}, whatever its {} means?", quote(title),
                                                   finding.name(), quote(name)));
    } else if (hurts(finding)) {
        if (!finding.stake)
            finding.doubt(Stake::behaviour, fmt::format("Is {} a plain {}, whatever its {} means?", quote(title),
                                                        finding.name(), quote(name)));
    } else {
        if (same_word(value, "true") && !finding.stake && finding.role != Role::goal && !is_settled(finding))
            finding.label = name;
        finding.doubt(Stake::anything,
                      fmt::format("Does {} have the role {}, whatever its {} means?", quote(title),
                                  finding.role == Role::platform ? "solid" : finding.name(), quote(name)));
    }
}

void doubt_tile(Finding& finding, const TileKind& tile) {
    if (finding.role == Role::lift ||
        (finding.kind != nullptr && (finding.kind->has_target || finding.kind->moves == ThingKind::Moves::must))) {
        finding.may_go_anywhere = finding.role == Role::lift;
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
            R"(Are the other tiles of layer {} solid too? Give any others by id, as in tiles.{}."3-5" = "one_way".)",
            quote(name), toml_key(tile.tileset)));
}

void doubt_object(Finding& finding, const Labels& labels, bool has_keys) {
    if (finding.weight == Finding::Weight::mapping) return;
    const bool says_whose = mentions(labels.class_name + " " + labels.name, "player hero start");
    const bool says_more = !labels.properties.empty() || is_foreign(labels.name) || is_foreign(labels.class_name);
    const bool is_anyones = finding.is_from_layer && !mentions(finding.label, "player hero start");
    if (finding.role == Role::start && !says_whose && (says_more || is_anyones)) {
        const auto says_what = [](const auto& entry) { return mentions(entry.first, "type kind spawns enemy item"); };
        if (std::ranges::any_of(labels.properties, says_what)) static_cast<Meaning&>(finding) = Role::ignore;
        finding.weight = Finding::Weight::hint;
        finding.doubt(Stake::anything);
    }
    if (is_kind(finding, "enemy") && !finding.stake && is_foreign(labels.name) && labels.properties.empty())
        finding.doubt(Stake::behaviour);
    if (finding.kind != nullptr && finding.kind->word_name == "lock" && !finding.stake &&
        labels.property("lock") == nullptr && has_unknown_word(labels.name)) {
        finding.doubt(Stake::anything,
                      fmt::format("Does the name of {} say which lock it is for?", quote(finding.label)));
        finding.properties = {{"lock", "{name}"}};
        return;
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
    finding.lacks_spring_height = true;
}

} // namespace ledge
