#include "src/maps/roles/finding.hpp"

#include <ledge/level/text.hpp>

namespace ledge {
namespace {

const std::string* value_called(const std::string& key, const Labels& labels) {
    if (const auto found = labels.properties.find(key); found != labels.properties.end()) return &found->second;
    return key == "name" ? &labels.name : labels.property(key);
}

/// Nothing if it names a property that is not there.
std::optional<std::string> filled_in(std::string_view text, const Labels& labels) {
    std::string out;
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
        const std::size_t close = text.find('}', open);
        if (close == std::string_view::npos) break;
        const std::string* value = value_called(std::string(text.substr(open + 1, close - open - 1)), labels);
        if (value == nullptr) return std::nullopt;
        out += join({text.substr(0, open), *value});
        text.remove_prefix(close + 1);
    }
    return out += text;
}

} // namespace

Finding Finding::as(const Meaning& meaning, std::string_view why) const {
    Finding changed = *this;
    static_cast<Meaning&>(changed) = meaning;
    changed.reason += why;
    return changed;
}

Finding Finding::doubting(const std::optional<Question>& other) const {
    if (!other) return *this;
    const bool may_go_anywhere = other->may_go_anywhere || (question && question->may_go_anywhere);
    Finding doubted = as(other->guess.value_or(*this));
    if (!other->label.empty()) doubted.label = other->label;
    if (other->makes_it_a_hint) doubted.weight = Weight::hint;
    doubted.properties.insert(other->properties.begin(), other->properties.end());
    const bool keeps_its_own = question && question->stake < other->stake && !other->guess;
    Question kept = keeps_its_own ? *question : *other;
    kept.may_go_anywhere = may_go_anywhere;
    doubted.question = std::move(kept);
    return doubted;
}

Finding ignored(std::string reason) { return {Role::ignore, Finding::Weight::hint, std::move(reason)}; }

Finding finding_of(const RoleRule& rule, std::string reason) {
    Finding finding{rule.meaning, Finding::Weight::mapping, std::move(reason) + ", as given"};
    finding.label = rule.labels;
    finding.properties = rule.properties;
    finding.rule = &rule;
    if (finding.role == Role::unsimulated) finding.question = {Stake::help};
    return finding;
}

bool is_yes(std::string_view value) { return same_word(value, "true") || same_word(value, "yes") || value == "1"; }

Labels with_properties(Labels labels, const Properties& given) {
    Properties added;
    for (const auto& [key, text] : given) {
        const auto value = filled_in(text, labels);
        if (!value) continue;
        added[key] = *value;
        const auto is_copied = [&, &copy = text](const std::string& name) { return same_word(copy, "{" + name + "}"); };
        if (std::ranges::any_of(labels.references, is_copied)) labels.references.insert(key);
        else labels.references.erase(key);
    }
    for (const auto& [key, value] : added) {
        std::erase_if(labels.properties, [&, &name = key](const auto& entry) { return same_word(entry.first, name); });
        labels.properties[key] = value;
    }
    return labels;
}

} // namespace ledge
