#include "src/maps/roles.hpp"

#include "src/maps/properties.hpp"

#include <ledge/level/text.hpp>

namespace ledge {
namespace {

using Weight = Finding::Weight;
using Clue = Finding::Clue;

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
        has_solidity_ = has_solidity_ || (clue == Clue::property && sense->role == Role::solid && !sense->is_hint);
    }

    void consider_switch(const std::string& name, const std::string& value) {
        const std::string rule = "property " + quote(name);
        // Some engines look only for a property's presence.
        if (is_yes(value) || (value.empty() && is_about_solidity(name)))
            consider(name, Clue::property, rule, own_part(name));
        else if (is_exit_property(name) && !value.empty() && !parse_number(value))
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
        const bool is_at_odds = is_at_odds_with(finding, *best_) || is_at_odds_with(*best_, finding);
        if ((warns || is_at_odds) && best_->weight < Weight::exact) best_->doubt(Stake::anything);
    }

    // Ledge's ladders and springs stop nobody, but another game's may be a wall as well.
    std::optional<Finding> best() {
        if (best_ && has_solidity_ && best_->weight < Weight::exact &&
            is_among(best_->role, {Role::ladder, Role::spring}))
            best_->doubt(Stake::anything);
        return std::move(best_);
    }

private:
    static bool is_at_odds_with(const Finding& scenery, const Finding& other) {
        return scenery.role == Role::ignore && scenery.weight == Weight::word && is_shape(other.role) &&
               other.weight == Weight::word;
    }

    std::span<const RoleRule> given_;
    std::optional<Finding> best_;
    bool has_solidity_ = false;
};

} // namespace

bool is_yes(std::string_view value) { return same_word(value, "true") || same_word(value, "yes") || value == "1"; }

Labels with_properties(Labels labels, const Properties& given) {
    for (const auto& [key, value] : given) {
        const bool refers = value.starts_with('{') && value.ends_with('}');
        const std::string own_key = refers ? value.substr(1, value.size() - 2) : "";
        const std::string* own = !refers                               ? &value
                                 : labels.properties.contains(own_key) ? &labels.properties.at(own_key)
                                 : own_key == "name"                   ? &labels.name
                                                                       : labels.property(own_key);
        if (own == nullptr) continue;
        const std::string text = *own;
        std::erase_if(labels.properties, [&, &name = key](const auto& entry) { return same_word(entry.first, name); });
        labels.properties[key] = text;
    }
    return labels;
}

Finding finding_of(const RoleRule& given, std::string rule) {
    Finding finding{given.meaning, Weight::mapping, std::move(rule) + ", as given"};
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
        if (is_naming_property(name))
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
                   label,
                   best ? std::optional(Stake::anything) : std::nullopt};
}

} // namespace ledge
