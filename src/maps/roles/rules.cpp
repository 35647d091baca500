#include "src/maps/roles/rules.hpp"

#include "src/maps/text_list.hpp"

#include <ledge/level/text.hpp>

namespace ledge {
namespace {

using Clue = Finding::Clue;

/// "burns=*" names one property, and so is no pattern.
bool is_pattern(const RoleRule& rule) {
    return std::ranges::any_of(split_list(rule.labels),
                               [](std::string_view one) { return one.find('*') < one.find('='); });
}

} // namespace

bool takes_property(const Meaning& meaning, std::string_view key) {
    const ThingKind* kind = meaning.kind;
    if (meaning.is_registered()) return true;
    if (kind != nullptr && (key == kind->word_name || key == kind->number.name)) return true;
    if (key == "box") return !is_left_out(meaning.role);
    if (key == "wall_jump") return is_floor(meaning.role) || (kind != nullptr && kind->collider != nullptr);
    if (key == "lock") return is_kind(meaning, "teleport");
    if (key == "by_head_or_dash") return is_kind(meaning, "breakable");
    if (key == "target") return can_move(meaning) || (kind != nullptr && kind->has_target);
    if (key.starts_with("slope")) return is_shape(meaning.role) && meaning.role != Role::ladder;
    return can_move(meaning) && is_in_list(key, "travel_x travel_y speed seconds rest phase loop solid width");
}

bool is_naming_property(std::string_view property) {
    return is_in_list(own_part(property), "role type kind class bodyType collisionType customData");
}

bool is_about_solidity(std::string_view property) {
    const auto sense = sense_of(own_part(property));
    return sense && sense->role == Role::solid && !sense->is_hint;
}

std::vector<Handle> handles_of(const Labels& labels) {
    std::vector<Handle> handles;
    for (const auto& [name, value] : labels.properties) {
        handles.push_back({join({name, "=", value}), Clue::property, "property", true});
        for (const std::string_view one : split_list(labels.lists.contains(name) ? std::string_view(value) : ""))
            handles.push_back({join({name, "=", one}), Clue::property, "property", true});
    }
    handles.push_back({labels.name, Clue::name, "name"});
    for (const auto& [name, value] : labels.properties)
        if (is_naming_property(name)) handles.push_back({value, Clue::property, "property"});
    handles.push_back({labels.class_name, Clue::class_name, "class"});
    for (const std::string& tag : labels.tags) handles.push_back({tag, Clue::class_name, "tag"});
    // Any other property says more than that a thing is solid.
    for (const bool is_last : {false, true})
        for (const auto& [name, value] : labels.properties) {
            const bool is_on = is_yes(value) || parse_number(value).value_or(0) != 0;
            // Some engines look only for a property's presence.
            if ((is_on || value.empty()) && is_about_solidity(name) == is_last && (is_on || is_last))
                handles.push_back({name, Clue::property, "property"});
        }
    std::erase_if(handles, [](const Handle& handle) { return handle.label.empty(); });
    return handles;
}

bool names(const RoleRule& rule, const Handle& handle) {
    return (!handle.is_pair || rule.labels.find('=') != std::string::npos) && rule.names(handle.label);
}

bool names(const RoleRule& rule, const Labels& labels) {
    return std::ranges::any_of(handles_of(labels), [&](const Handle& handle) { return names(rule, handle); });
}

std::optional<Finding> find_given_role(const Labels& labels, std::span<const RoleRule> rules) {
    if (rules.empty()) return std::nullopt;
    const auto precedence = [](const RoleRule& rule) { return std::pair(rule.rank, !is_pattern(rule)); };
    std::optional<Finding> best;
    for (const Handle& handle : handles_of(labels))
        for (const RoleRule& rule : rules) {
            if (rule.is_note || rule.is_for_the_rest() || !names(rule, handle)) continue;
            if (best && precedence(rule) <= precedence(*best->rule)) continue;
            best = finding_of(rule, join({handle.kind, " ", quote(handle.label)}));
            best->clue = handle.clue;
            best->label = handle.label;
        }
    return best;
}

} // namespace ledge
