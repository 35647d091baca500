#include "src/maps/roles/leftovers.hpp"

#include "src/maps/roles/layer_roles.hpp"
#include "src/maps/roles/motion.hpp"
#include "src/maps/text_list.hpp"

#include <fmt/format.h>

namespace ledge {
namespace {

using Source = Finding::Source;

bool is_about_looks(std::string_view name) {
    return same_word(name, "z") ||
           says_only(name,
                     "name title label id uid note comment description author text color colour tint alpha opacity "
                     "visible sprite image texture skin theme anim animation animated frame framewidth frameheight "
                     "sound sfx music bgm index depth order parallax facing light shadow background bg");
}

bool is_off(const std::string& value) {
    return value.empty() || same_word(value, "false") || same_word(value, "none") || parse_number(value) == 0;
}

bool lets_the_hero_in(const Meaning& meaning) {
    return is_among(meaning.role, {Role::ladder, Role::spring}) || is_kind(meaning, "water");
}

bool bears_the_hero(const Meaning& meaning) {
    return is_floor(meaning.role) ||
           (meaning.kind != nullptr && meaning.kind->collider != nullptr && !lets_the_hero_in(meaning));
}

/// Whether a plain word says the same as what is known already, or only less.
bool agrees(std::string_view label, const Meaning& meaning) {
    if (const auto named = meaning_named(label); named && *named == meaning) return true;
    const auto sense = sense_of(label);
    if (!sense || has_unknown_word(label)) return false;
    if (Meaning(*sense) == meaning) return true;
    const bool is_ground = is_shape(meaning.role) || meaning.role == Role::lift ||
                           (meaning.kind != nullptr && meaning.kind->collider != nullptr);
    if (is_floor(sense->role)) return sense->stake != Stake::anything && (is_ground || is_left_out(meaning.role));
    if (meaning.role == Role::goal) return is_kind(*sense, "door") || sense->role == Role::flag;
    return (hurts(*sense) && hurts(meaning)) || (meaning.role == Role::coin && sense->role == Role::coin);
}

/// Reads one set of labels against what their owner was found to be.
class Audit {
public:
    Audit(const Finding& finding, const Item& item, std::vector<Leftover>& leftovers)
        : finding_(finding), item_(item), leftovers_(leftovers) {}

    void add_own(const Labels& labels) {
        if (!is_explained(labels.class_name)) leftovers_.push_back({labels.class_name});
        const auto is_the_name = [&](const auto& entry) { return same_word(entry.second, labels.name); };
        if (!is_explained(labels.name) && !item_.link.is_pointed_at && !is_text() &&
            std::ranges::none_of(labels.properties, is_the_name))
            leftovers_.push_back({.label = labels.name, .is_minor = true});
        for (const std::string& tag : labels.tags)
            if (!is_explained(tag)) leftovers_.push_back({.label = tag, .is_minor = finding_.source == Source::object});
        for (const auto& [name, value] : labels.properties)
            if (!is_read(name, value, labels) && !is_harmless(name, value))
                leftovers_.push_back({name, value, true, is_off(value)});
    }

    /// A layer is mostly named for how its things are sorted, so a known word there counts only where it warns.
    void add_layer(const Labels& labels) {
        for (const std::string* label : {&labels.class_name, &labels.name}) {
            const auto sense = sense_of(*label);
            const bool warns = sense && is_floor(finding_.role) && !agrees(*label, finding_) && !is_item(sense->role);
            if (warns || has_unknown_word(*label))
                leftovers_.push_back({.label = *label, .is_minor = !warns && label == &labels.name});
        }
        for (const auto& [name, value] : labels.properties)
            if (!is_harmless(name, value)) leftovers_.push_back({name, value, true, is_off(value)});
    }

private:
    bool is_text() const { return item_.object != nullptr && item_.object->is_text; }

    bool is_explained(const std::string& label) const {
        constexpr std::string_view pointed_at =
            "path track route patrol waypoint target destination arrival entrance spawn";
        return says_nothing(label) || label == finding_.label || agrees(label, finding_) ||
               (item_.link.is_path && says_only(label, pointed_at));
    }

    /// Whether it goes into the level.
    bool is_read(const std::string& name, const std::string& value, const Labels& labels) const {
        const std::string_view key = own_part(name);
        const ThingKind* kind = finding_.kind;
        const bool is_of_its_kind =
            kind != nullptr && (same_word(key, kind->word_name) || same_word(key, kind->number.name));
        if (item_.link.followed.contains(name)) return true;
        if (is_of_its_kind || (is_kind(finding_, "teleport") && same_word(key, "lock")))
            return !labels.lists.contains(name);
        const auto is_copied = [&](const auto& entry) { return entry.second == "{" + name + "}"; };
        if (std::ranges::any_of(finding_.properties, is_copied)) return true;
        if (finding_.role == Role::coin) return says_only(key, "value points score amount worth count");
        if (finding_.role == Role::flag) return says_only(key, "index number");
        if (finding_.role == Role::goal) return says_only(key, "to next level map scene target destination spawn");
        return item_.object != nullptr && is_about_its_way(key, value, finding_, item_);
    }

    bool is_harmless(const std::string& name, const std::string& value) const {
        const std::string_view key = own_part(name);
        if (finding_.clue == Finding::Clue::property &&
            is_in_list(finding_.label, join({name, " ", name, "=* ", name, "=false"})))
            return true;
        if (is_naming_property(name) && !parse_number(value))
            return is_explained(value) || (same_word(value, "static") && mentions(name, "body"));
        if (const auto sense = sense_of(key); sense && !is_left_out(sense->role) && !has_unknown_word(key)) {
            // "isSpike = false" says nothing of a wall, but "solid = false" does.
            const bool is_denied =
                Meaning(*sense) == Meaning(finding_) || (is_floor(sense->role) && bears_the_hero(finding_));
            if (is_off(value) && !value.empty()) return !is_denied;
            // Engines mark one-way tiles as colliding too. A ladder or water that does is something else.
            const bool may_be_a_wall =
                is_about_solidity(name) &&
                (lets_the_hero_in(finding_) ||
                 (finding_.role == Role::one_way && finding_.is_settled() && same_word(key, "solid")));
            return (is_yes(value) || value.empty()) && agrees(key, finding_) && !may_be_a_wall;
        }
        const bool may_name_a_lock = finding_.kind != nullptr && finding_.kind->word_name == "lock" &&
                                     item_.labels.property("lock") == nullptr && mentions(key, "color colour id name");
        return is_about_looks(key) && !may_name_a_lock;
    }

    const Finding& finding_;
    const Item& item_;
    std::vector<Leftover>& leftovers_;
};

std::vector<Leftover> without_notes(std::vector<Leftover> leftovers, std::span<const RoleRule> rules,
                                    const std::string& layer) {
    std::erase_if(leftovers, [&](const Leftover& leftover) {
        return std::ranges::any_of(rules, [&](const RoleRule& rule) { return calls_it_a_note(rule, leftover, layer); });
    });
    return leftovers;
}

/// The end of a question about `title`.
std::string whatever_they_mean(std::span<const Leftover> leftovers, const std::string& title) {
    constexpr std::size_t most_named = 4;
    std::vector<std::string> names;
    for (const Leftover& leftover : leftovers)
        if (leftover.label != title) names.push_back(quote(leftover.label));
    if (names.size() < 2) return names.empty() ? "?" : fmt::format(", whatever {} means?", names.front());
    const std::string last = names.size() > most_named ? "the rest" : names.back();
    names.resize(std::min(names.size(), most_named) - 1);
    return fmt::format(", whatever {} and {} mean?", fmt::join(names, ", "), last);
}

std::vector<std::string> handles_of(std::span<const Leftover> leftovers) {
    std::vector<std::string> handles;
    for (const Leftover& leftover : leftovers)
        if (std::ranges::count(handles, leftover.handle()) == 0) handles.push_back(leftover.handle());
    return handles;
}

/// A number on a platform may say where it goes, and one on a rope how far down it hangs.
bool may_go_anywhere(const Finding& finding, const Item& item, std::span<const Leftover> leftovers) {
    const bool is_unknown = is_left_out(finding.role) && finding.question;
    const auto is_figure = [&](const Leftover& leftover) {
        return leftover.is_property &&
               (parse_number(leftover.value).value_or(0) != 0 || (!is_unknown && is_yes(leftover.value)));
    };
    return item.object != nullptr && (is_unknown || is_among(finding.role, {Role::platform, Role::one_way})) &&
           std::ranges::any_of(leftovers, is_figure);
}

/// As in "material = lava" on a wall.
std::optional<Question> guess_from_a_value(const Finding& finding, std::span<const Leftover> leftovers) {
    for (const Leftover& leftover : leftovers) {
        const auto sense =
            is_floor(finding.role) && !leftover.is_of_the_layer ? sense_of(leftover.value) : std::nullopt;
        if (sense && is_shape(sense->role) && !is_floor(sense->role))
            return Question{.label = leftover.label + "=" + leftover.value, .guess = *sense};
    }
    return std::nullopt;
}

} // namespace

bool calls_it_a_note(const RoleRule& rule, const Leftover& leftover, const std::string& layer) {
    const bool ignores_it = leftover.is_minor && rule.meaning.role == Role::ignore;
    if (rule.is_for_the_rest()) return (rule.is_note || ignores_it) && rule.names(layer + "/");
    if (!rule.is_note) return false;
    return rule.names(leftover.label) || (leftover.is_property && rule.names(leftover.label + "=" + leftover.value));
}

std::vector<Leftover> leftovers_of(const Finding& finding, const Item& item, std::span<const RoleRule> rules) {
    std::vector<Leftover> leftovers;
    if (finding.is_mapped() || (is_parallax(item.layer) && finding.source == Source::layer)) return leftovers;
    if (finding.is_registered()) return leftovers; // The game's own code says what its labels mean.
    Audit audit(finding, item, leftovers);
    audit.add_own(item.labels);
    for (const Contour& shape :
         item.tile != nullptr && is_shape(finding.role) ? item.tile->shapes : std::span<const Contour>{}) {
        if (!shape.labels) continue;
        // A shape with a plain role of its own is read against that.
        const auto own = find_role(*shape.labels, rules);
        if (own && own->is_mapped()) continue;
        const bool has_own_role = own && !own->question && (is_shape(own->role) || own->role == Role::ignore);
        Audit(has_own_role ? *own : finding, item, leftovers).add_own(*shape.labels);
    }
    if (is_parallax(item.layer)) leftovers.push_back({.label = "parallax", .is_property = true});
    const std::size_t own = leftovers.size();
    for (const Labels& labels : item.layer.labels)
        if (!find_given_role(labels, rules)) audit.add_layer(labels);
    for (Leftover& leftover : std::span(leftovers).subspan(own)) leftover.is_of_the_layer = true;
    return leftovers;
}

std::vector<Leftover> leftovers_of(const Map& map) {
    std::vector<Leftover> leftovers;
    if (!says_nothing(map.labels.class_name)) leftovers.push_back({.label = map.labels.class_name, .is_minor = true});
    for (const auto& [name, value] : map.labels.properties)
        if (!is_about_looks(own_part(name)) && !is_in_list(name, "ledge_seed ledge_difficulty ledge_variant"))
            leftovers.push_back({name, value, true, true});
    return leftovers;
}

std::optional<Question> doubt_leftovers(const Finding& finding, const Item& item, std::span<const RoleRule> rules) {
    const auto leftovers = without_notes(leftovers_of(finding, item, rules), rules, item.layer_name());
    if (leftovers.empty()) return std::nullopt;
    Question question{.stake = hurts(finding) ? Stake::threat : Stake::anything,
                      .may_go_anywhere = may_go_anywhere(finding, item, leftovers)};
    // The answer to a question about its role is believed, and so settles these too.
    if (finding.question && finding.question->stake <= question.stake) {
        Question asked = *finding.question;
        asked.may_go_anywhere = question.may_go_anywhere;
        return asked;
    }
    if (auto guessed = guess_from_a_value(finding, leftovers)) return guessed;

    // One line for the title settles all that has it. A class of Ledge's own is too wide for that, and one line for a
    // layer's label settles more.
    const bool is_by_a_property = finding.source != Source::layer && finding.clue == Finding::Clue::property;
    const std::string& title = finding.source == Source::layer || is_by_a_property || finding.label.empty()
                                   ? item.labels.title()
                                   : finding.label;
    const bool is_by_its_title =
        finding.source != Source::layer && !finding.is_settled() && !finding.label.empty() && !title.empty();
    const bool is_scenery_layer = finding.source == Source::layer && finding.role == Role::ignore;
    const bool is_about_the_layer = std::ranges::all_of(leftovers, &Leftover::is_of_the_layer);
    if (!finding.question && !is_scenery_layer && (!is_by_its_title || is_about_the_layer))
        question.leftovers = handles_of(leftovers);
    else if (is_by_its_title && !finding.question) question.label = title;
    const std::string what = !title.empty() ? quote(title) : "this, in layer " + quote(item.layer_name()) + ",";
    question.text = is_left_out(finding.role) ? fmt::format("Is {} only scenery", what)
                                              : fmt::format("Is {} a plain {}", what, finding.asked_name());
    question.text += whatever_they_mean(leftovers, title);
    return question;
}

std::optional<Question> doubt_leftovers(const Map& map, std::span<const RoleRule> rules) {
    const auto leftovers = without_notes(leftovers_of(map), rules, "");
    if (leftovers.empty()) return std::nullopt;
    return Question{.stake = Stake::whole_level,
                    .text = "Does this map play like any other" + whatever_they_mean(leftovers, ""),
                    .leftovers = handles_of(leftovers)};
}

} // namespace ledge
