#include "src/maps/roles/doubts.hpp"

#include "src/maps/project/toml_file.hpp"

#include <fmt/format.h>

namespace ledge {
namespace {

using Source = Finding::Source;

/// The one number whose name has this word.
const std::string* property_about(const Labels& labels, std::string_view side) {
    const auto is_meant = [&](const auto& entry) { return mentions(entry.first, side) && parse_number(entry.second); };
    return std::ranges::count_if(labels.properties, is_meant) == 1
               ? &std::ranges::find_if(labels.properties, is_meant)->first
               : nullptr;
}

std::optional<Question> doubt_slope(const Finding& finding, const TileKind& tile) {
    const std::string* left = property_about(tile.labels, "left");
    const std::string* right = property_about(tile.labels, "right");
    const auto own = find_role(tile.labels, {});
    const bool is_called_a_slope = own && mentions(own->label, "slope ramp");
    if (!is_called_a_slope && (left == nullptr || right == nullptr)) return std::nullopt;

    Question question{.label = is_called_a_slope ? own->label : *left + "=*"};
    question.text = fmt::format("How does {} slope? Give its heights at the left and the right, with "
                                "slope_from_top = true if they count downwards.",
                                quote(is_called_a_slope ? own->label : finding.label));
    if (left != nullptr && right != nullptr)
        question.properties = {{"slope_left", "{" + *left + "}"}, {"slope_right", "{" + *right + "}"}};
    return question;
}

std::optional<Question> doubt_start(const Finding& finding, const Labels& labels) {
    constexpr std::string_view heros = "player hero start";
    const bool says_more = !labels.properties.empty() || is_foreign(labels.name) || is_foreign(labels.class_name);
    const bool is_anyones = finding.source == Source::layer && !mentions(finding.label, heros);
    if (mentions(labels.class_name + " " + labels.name, heros) || !(says_more || is_anyones)) return std::nullopt;
    const auto says_what = [](const auto& entry) { return mentions(entry.first, "type kind spawns enemy item"); };
    const Role likely = std::ranges::any_of(labels.properties, says_what) ? Role::ignore : Role::start;
    return Question{.guess = likely, .makes_it_a_hint = true};
}

std::optional<Question> doubt_door(const Finding& finding, const Item& item, bool has_plain_keys) {
    const Labels& labels = item.labels;
    const bool is_plain = labels.property("lock") != nullptr || (has_plain_keys && labels.properties.empty());
    if (is_plain && !item.link.target) return std::nullopt;
    Question question{
        .text = fmt::format("Is {} a locked door, a goal, a teleport, or only scenery?", quote(finding.label))};
    const auto locks = [](const auto& entry) {
        return mentions(entry.first, "key lock locked") && !same_word(entry.second, "false");
    };
    // Ledge's own class also names the doors that lead nowhere.
    if (item.link.target && finding.is_settled() && !item.link.followed.empty())
        question.label = *item.link.followed.begin() + "=*";
    if (item.link.target) question.guess = *find_kind("teleport");
    else if (std::ranges::none_of(labels.properties, locks) && (!finding.is_settled() || !labels.properties.empty()))
        question.guess = Role::ignore;
    return question;
}

} // namespace

std::optional<Question> doubt_in_layer(const Finding& own, const Item& item, const std::optional<Finding>& layer) {
    if (!layer || own.is_settled() || own.clue == Finding::Clue::property) return std::nullopt;
    const bool is_scenery_in_play = own.role == Role::ignore && (is_shape(layer->role) || layer->role == Role::lift);
    const bool is_play_in_scenery = layer->role == Role::ignore && !is_left_out(own.role);
    if (!is_scenery_in_play && !is_play_in_scenery) return std::nullopt;
    return Question{.text = fmt::format("Does {} have the role {}, though it is in layer {}?", quote(own.label),
                                        own.asked_name(), quote(item.layer_name()))};
}

std::optional<Question> doubt_overruled(const Finding& finding, const Finding& own, const Item& item) {
    if (finding.is_mapped()) return std::nullopt;
    const std::string layer = quote(item.layer_name());
    if (own.role == Role::ignore && finding.role != Role::ignore)
        return Question{.text = fmt::format("Does {} have the role of its layer {}, or is it only scenery?",
                                            quote(own.label), layer),
                        .label = own.label};
    // Spikes or a ladder may be drawn in the background, and work all the same.
    const bool states_a_role =
        own.kind != nullptr || own.role == Role::hazard || (own.is_firm() && !is_left_out(own.role));
    if (finding.role != Role::ignore || !states_a_role) return std::nullopt;
    return Question{.text = fmt::format("Is {} only scenery in layer {}?", quote(own.label), layer)};
}

std::optional<Question> doubt_title(const Finding& finding, const Item& item) {
    const Labels& labels = item.labels;
    if (finding.is_settled() || finding.label.empty()) return std::nullopt;
    // What lies among coins or scenery may be called anything, and is asked about with its layer.
    const bool matters = is_shape(finding.role) || is_marker(finding.role) || finding.role == Role::lift ||
                         finding.stake() == Stake::anything;
    if (finding.source != Source::layer) {
        if (finding.clue == Finding::Clue::property || !matters || finding.role == Role::start ||
            !is_foreign(labels.class_name))
            return std::nullopt;
        const bool rests_on_a_hint = !finding.is_firm() && !is_marker(finding.role);
        return Question{.label = labels.class_name,
                        .guess = rests_on_a_hint ? Meaning(Role::ignore) : Meaning(finding)};
    }
    const auto own = sense_of(labels.title());
    if (!is_foreign(labels.title()) && !(hurts(finding) && own && Meaning(*own) != Meaning(finding)))
        return std::nullopt;
    // A raft or a door may lie among the enemies.
    if (hurts(finding) && finding.stake() != Stake::anything)
        return Question{Stake::threat,
                        fmt::format("Does all in {} only hurt, {} too?", quote(finding.label), quote(labels.title()))};
    if (matters) return Question{.label = labels.title()};
    return std::nullopt;
}

std::optional<Question> doubt_tile(const Finding& finding, const Item& item) {
    const TileKind& tile = *item.tile;
    if (!tile.shapes.empty()) return std::nullopt;
    if (auto slope = is_floor(finding.role) ? doubt_slope(finding, tile) : std::nullopt) return slope;
    if (!item.is_odd_tile || !is_floor(finding.role) || finding.source == Source::tile) return std::nullopt;
    return Question{
        .text = fmt::format(
            R"(Are the other tiles of layer {} solid too? Give any others by id, as in tiles.{}."3-5" = "one_way".)",
            quote(item.layer_name()), toml_key(tile.tileset)),
        .label = item.layer_name() + "/*"};
}

std::optional<Question> doubt_object(const Finding& finding, const Item& item, bool has_plain_keys) {
    const Labels& labels = item.labels;
    if (finding.role == Role::start) return doubt_start(finding, labels);
    const bool has_a_lock = finding.kind != nullptr && finding.kind->word_name == "lock";
    const bool may_lead_elsewhere = is_kind(finding, "door") && !labels.properties.empty();
    if (has_a_lock && !may_lead_elsewhere && !finding.question && labels.property("lock") == nullptr &&
        has_unknown_word(labels.name))
        return Question{.text = fmt::format("Does the name of {} say which lock it is for?", quote(finding.label)),
                        .properties = {{"lock", "{name}"}}};
    return is_kind(finding, "door") ? doubt_door(finding, item, has_plain_keys) : std::nullopt;
}

std::optional<Question> doubt_hero(const Finding& finding, const Mapping& mapping) {
    if (mapping.hero.empty()) return std::nullopt;
    if (is_kind(finding, "breakable") && !finding.properties.contains("by_head_or_dash"))
        return Question{.stake = Stake::help,
                        .text = fmt::format("Does {} break only when a head or a dash hits it?", quote(finding.label)),
                        .properties = {{"by_head_or_dash", "true"}}};
    if (finding.role != Role::spring || finding.question || mapping.hero.contains("spring_height")) return std::nullopt;
    return Question{.text = fmt::format("How high does {} throw the hero, in pixels?", quote(finding.label)),
                    .is_about_spring_height = true};
}

} // namespace ledge
