#include "src/maps/roles.hpp"

#include <ledge/level/text.hpp>

namespace ledge {
namespace {

using Weight = Finding::Weight;
using Clue = Finding::Clue;

/// Properties whose value is read like a class.
constexpr auto naming_properties =
    std::to_array<std::string_view>({"role", "type", "kind", "class", "bodyType", "collisionType"});
/// Properties that name the next level, which hints that their owner is a goal.
constexpr auto exit_properties = std::to_array<std::string_view>({"to", "nextLevel", "next_level", "nextMap"});

/// Without the engine or the class that it belongs to: "nez:isSlope", "physics.solid".
std::string_view own_part(std::string_view property) { return property.substr(property.find_last_of(":.") + 1); }

bool is_one_of(std::span<const std::string_view> names, std::string_view property) {
    return std::ranges::any_of(names, [&](std::string_view known) { return same_word(known, own_part(property)); });
}

bool is_about_solidity(std::string_view property) {
    const auto sense = sense_of(own_part(property));
    return sense && sense->role == Role::solid && !sense->is_hint;
}

class Clues {
public:
    explicit Clues(std::span<const RoleRule> given) : given_(given) {}

    bool consider_given(std::string_view label, Clue clue, const std::string& rule) {
        const auto chosen = std::ranges::find_if(
            given_, [&](const RoleRule& one) { return !one.is_for_the_rest() && one.names(label); });
        if (label.empty() || chosen == given_.end()) return false;
        Finding finding = finding_of(*chosen, rule);
        finding.clue = clue;
        finding.label = label;
        offer(std::move(finding));
        return true;
    }

    /// Of equally sure clues the first wins, but a property can say what kind of ground something is.
    void consider(std::string_view label, Clue clue, const std::string& rule, std::string_view words = {}) {
        const auto sense = consider_given(label, clue, rule) ? std::nullopt : sense_of(words.empty() ? label : words);
        if (!sense) return;
        Finding finding{
            *sense, sense->is_hint ? Weight::hint : Weight::word, rule, clue, false, std::string(label), sense->stake};
        const bool refines = best_ && best_->weight <= Weight::exact && is_floor(best_->role) &&
                             clue == Clue::property &&
                             is_among(sense->role, {Role::one_way, Role::ladder, Role::spring, Role::hazard});
        if (refines) best_.emplace(std::move(finding)).weight = Weight::word;
        else offer(std::move(finding));
    }

    void consider_switch(const std::string& name, const std::string& value) {
        const std::string rule = "property " + quote(name);
        // Some engines look only for a property's presence.
        if (is_yes(value) || (value.empty() && is_about_solidity(name)))
            consider(name, Clue::property, rule, own_part(name));
        else if (is_one_of(exit_properties, name) && !value.empty() && !parse_number(value))
            consider(name, Clue::property, rule, "end");
        else if (parse_number(value).value_or(0) != 0 &&
                 sense_of(own_part(name)).value_or(Sense{}).role == Role::hazard)
            consider(name, Clue::property, rule, "trap");
    }

    // A name may say less than a class, but where it warns of more, the class is not to be relied on.
    void offer(Finding finding) {
        if (best_ && finding.weight > best_->weight) std::swap(*best_, finding);
        else if (!best_) best_ = finding;
        const bool warns =
            is_among(finding.role, {Role::hazard, Role::thing, Role::unsimulated, Role::lift, Role::one_way}) &&
            Meaning(finding) != Meaning(*best_) && best_->role != Role::hazard;
        if (warns && best_->weight < Weight::exact) best_->doubt(Stake::anything);
    }

    std::optional<Finding> best() { return std::move(best_); }

private:
    std::span<const RoleRule> given_;
    std::optional<Finding> best_;
};

} // namespace

bool is_yes(std::string_view value) { return same_word(value, "true") || same_word(value, "yes") || value == "1"; }

Finding finding_of(const RoleRule& given, std::string rule) {
    Finding finding{given.meaning, Weight::mapping, std::move(rule) + " in the mapping"};
    finding.label = given.labels;
    finding.properties = given.properties;
    if (finding.role == Role::unsimulated) finding.doubt(Stake::help);
    return finding;
}

std::optional<Finding> find_role(const Labels& labels, std::span<const RoleRule> given) {
    Clues clues(given);
    const std::string by_class = "class " + quote(labels.class_name);
    if (const auto named = meaning_named(labels.class_name))
        clues.offer({*named, Weight::exact, by_class, Clue::class_name, false, labels.class_name,
                     named->role == Role::platform      ? std::optional(Stake::sides)
                     : named->role == Role::unsimulated ? std::optional(Stake::help)
                                                        : std::nullopt});
    // What a mapping says of a value or a name is more exact than what it says of a class.
    for (const auto& [name, value] : given.empty() ? Properties{} : labels.properties)
        clues.consider_given(join({name, "=", value}), Clue::property, "property " + quote(join({name, "=", value})));
    clues.consider(labels.class_name, Clue::class_name, by_class);
    for (const auto& [name, value] : labels.properties)
        if (is_one_of(naming_properties, name))
            clues.consider(value, Clue::property, "property " + quote(join({name, "=", value})),
                           same_word(value, "static") && mentions(name, "body") ? "solid" : "");
    clues.consider(labels.name, Clue::name, "name " + quote(labels.name));
    for (const std::string& tag : labels.tags) clues.consider(tag, Clue::class_name, "tag " + quote(tag));
    for (const auto& [name, value] : labels.properties) clues.consider_switch(name, value);

    std::optional<Finding> best = clues.best();
    const auto denial = std::ranges::find_if(labels.properties, [](const auto& entry) {
        return same_word(entry.second, "false") && is_about_solidity(entry.first);
    });
    if (denial == labels.properties.end() || (best && (best->weight >= Weight::exact || !is_floor(best->role))))
        return best;
    // Beside "platform", "solid = false" may as well mean one-way.
    const std::string label = denial->first + "=false";
    return Finding{Role::ignore,
                   Weight::hint,
                   "property " + quote(label),
                   Clue::property,
                   false,
                   best ? best->label : label,
                   best ? std::optional(Stake::anything) : std::nullopt};
}

const std::string* foreign_switch(const Labels& labels) {
    constexpr auto own = std::to_array<std::string_view>({"loop", "stompable", "visible", "animated"});
    const auto found = std::ranges::find_if(labels.properties, [&](const auto& entry) {
        return same_word(entry.second, "true") && !is_one_of(own, entry.first) && is_foreign(own_part(entry.first));
    });
    return found == labels.properties.end() ? nullptr : &found->first;
}

} // namespace ledge
