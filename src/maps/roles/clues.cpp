#include "src/maps/roles/clues.hpp"

#include "src/maps/text_list.hpp"

#include <ledge/level/text.hpp>

namespace ledge {
namespace {

using Weight = Finding::Weight;
using Clue = Finding::Clue;

/// `words` are what `label` amounts to.
void add_clue(std::string_view words, std::string_view label, Clue clue, std::string reason,
              std::vector<Finding>& clues) {
    const auto sense = sense_of(words);
    if (!sense) return;
    clues.push_back(
        {*sense, sense->is_hint ? Weight::hint : Weight::word, std::move(reason), clue, std::string(label)});
    if (sense->stake) clues.back().question = {*sense->stake};
}

void add_clue_of_switch(const std::string& name, const std::string& value, std::vector<Finding>& clues) {
    const std::string reason = "property " + quote(name);
    const bool names_next_level = is_in_list(own_part(name), "to nextLevel next_level nextMap");
    if (is_yes(value) || (value.empty() && is_about_solidity(name)))
        add_clue(own_part(name), name, Clue::property, reason, clues);
    else if (names_next_level && !value.empty() && !parse_number(value))
        add_clue("end", name + "=*", Clue::property, reason, clues);
    else if (parse_number(value).value_or(0) != 0 && sense_of(own_part(name)).value_or(Sense{}).role == Role::hazard)
        add_clue("trap", name, Clue::property, reason, clues);
}

/// In the order in which they count, if they are equally sure.
std::vector<Finding> clues_in(const Labels& labels) {
    std::vector<Finding> clues;
    const std::string by_class = "class " + quote(labels.class_name);
    if (const auto named = meaning_named(labels.class_name)) {
        Finding& exact =
            clues.emplace_back(Finding{*named, Weight::exact, by_class, Clue::class_name, labels.class_name});
        if (named->role == Role::platform) exact.question = {Stake::sides};
        if (named->role == Role::unsimulated) exact.question = {Stake::help};
    }
    add_clue(labels.class_name, labels.class_name, Clue::class_name, by_class, clues);
    for (const auto& [name, value] : labels.properties) {
        if (!is_naming_property(name)) continue;
        const bool is_static_body = same_word(value, "static") && mentions(name, "body");
        add_clue(is_static_body ? "solid" : value, value, Clue::property, "property " + quote(join({name, "=", value})),
                 clues);
    }
    add_clue(labels.name, labels.name, Clue::name, "name " + quote(labels.name), clues);
    for (const std::string& tag : labels.tags) add_clue(tag, tag, Clue::class_name, "tag " + quote(tag), clues);
    for (const auto& [name, value] : labels.properties) add_clue_of_switch(name, value, clues);
    return clues;
}

/// A property can say what kind of ground something is.
bool refines(const Finding& clue, const Finding& ground) {
    return is_floor(ground.role) && clue.clue == Clue::property &&
           is_among(clue.role, {Role::one_way, Role::ladder, Role::spring, Role::hazard});
}

/// Another label may say less than the best one. Where it says more, the best is not to be relied on.
bool contradicts(const Finding& other, const Finding& best) {
    if (Meaning(other) == Meaning(best)) return false;
    const auto is_scenery_and_shape = [](const Finding& a, const Finding& b) {
        return a.role == Role::ignore && a.is_firm() && is_shape(b.role) && b.is_firm();
    };
    const bool warns = is_among(other.role, {Role::hazard, Role::thing, Role::unsimulated, Role::lift, Role::one_way});
    // Ledge's ladders and springs stop nobody, but another game's may be a wall as well.
    const bool may_be_a_wall_too = other.role == Role::solid && other.clue == Clue::property && other.is_firm() &&
                                   is_among(best.role, {Role::ladder, Role::spring});
    return (warns && best.role != Role::hazard) || may_be_a_wall_too || is_scenery_and_shape(other, best) ||
           is_scenery_and_shape(best, other);
}

std::optional<Finding> best_of(std::span<const Finding> clues) {
    if (clues.empty()) return std::nullopt;
    Finding best = clues.front();
    for (const Finding& clue : clues.subspan(1))
        if (refines(clue, best)) (best = clue).weight = Weight::word;
        else if (clue.weight > best.weight) best = clue;
    const bool is_contradicted =
        std::ranges::any_of(clues, [&](const Finding& other) { return contradicts(other, best); });
    return is_contradicted && !best.is_settled() ? best.doubting(Question{}) : best;
}

} // namespace

std::optional<Finding> find_role(const Labels& labels, std::span<const RoleRule> rules) {
    if (auto given = find_given_role(labels, rules)) return given;
    std::optional<Finding> best = best_of(clues_in(labels));
    const auto denial = std::ranges::find_if(labels.properties, [](const auto& entry) {
        return same_word(entry.second, "false") && is_about_solidity(entry.first);
    });
    if (denial == labels.properties.end() || (best && (best->is_settled() || !is_floor(best->role)))) return best;
    const std::string label = denial->first + "=false";
    const Finding denied{Role::ignore, Weight::hint, "property " + quote(label), Clue::property, label};
    // Beside "platform", "solid = false" may as well mean one-way.
    return best || has_unknown_word(own_part(denial->first)) ? denied.doubting(Question{}) : denied;
}

} // namespace ledge
