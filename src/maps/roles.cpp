#include "src/maps/roles.hpp"

#include <ledge/level/text.hpp>

#include <fmt/format.h>

#include <cctype>
#include <sstream>

namespace ledge {
namespace {

using Weight = Finding::Weight;
using Clue = Finding::Clue;

struct Rule {
    Role role;
    Weight weight;
    std::string_view words;
};

// All the words that are recognised; plurals match too. Within one label the earlier rule wins: a "moving platform"
// is a lift, and a "spike wall" a hazard. A hint counts only where nothing surer is known.
constexpr auto rules = std::to_array<Rule>({
    {Role::level_bounds, Weight::word, "levelbounds"},
    {Role::start, Weight::word, "startflag"},
    {Role::unsimulated, Weight::word, "trapdoor"},
    {Role::ignore, Weight::word,
     "background foreground backdrop bg fg deco decor decoration decorative scenery parallax shadow shading"},
    {Role::enemy, Weight::word,
     "enemy enemies mob monster boss slime blob bat spider zombie goomba turret flies flyentity"},
    {Role::lift, Weight::word, "lift elevator movingplatform mover"},
    {Role::hazard, Weight::word,
     "hazard spike lava acid death deadly kill killer damage danger hurt harmful lethal trap thorn saw bomb donttouch"},
    {Role::unsimulated, Weight::word,
     "key water swim teleport teleporter portal warp pushable pushblock movable dynamic switch lever button breakable "
     "destructible crumbling rope conveyor wind powerup cannon"},
    {Role::one_way, Weight::word, "oneway jumpthrough jumpthru passthrough dropthrough semisolid"},
    {Role::ladder, Weight::word, "ladder climbable climb vine"},
    {Role::spring, Weight::word, "spring springboard bouncepad bounce bouncer jumppad trampoline"},
    {Role::goal, Weight::word, "goal exit finish levelend endlevel endpoint endflag flagpole victory nextlevel"},
    {Role::flag, Weight::word, "checkpoint savepoint respawn gamesaver flag"},
    {Role::coin, Weight::word, "coin gem diamond collectible collectable pickup treasure cherry fruit"},
    {Role::one_way, Weight::hint, "floating"},
    {Role::solid, Weight::word, "solid collision collide collider collidable impassable blocked blocker static"},
    {Role::start, Weight::word, "start spawn spawnpoint player hero entrance"},
    {Role::room, Weight::word, "cameraroom camerazone"},
    {Role::unsimulated, Weight::hint, "door gate crate"},
    {Role::platform, Weight::hint, "platform"},
    {Role::solid, Weight::hint,
     "ground wall floor terrain block brick dirt grass stone rock pipe ledge slope ramp obstacle ceiling"},
    {Role::coin, Weight::hint, "item star ring"},
    {Role::goal, Weight::hint, "end win"},
    {Role::room, Weight::hint, "room"},
    {Role::ignore, Weight::hint, "back front sky cloud text sign path"},
});

/// Words that add nothing to a label.
constexpr auto fillers =
    std::to_array<std::string_view>({"area", "areas",    "entity", "group",   "layer",   "level", "line",  "location",
                                     "main", "marker",   "object", "objects", "one",     "p",     "point", "points",
                                     "pos",  "position", "tile",   "tiles",   "trigger", "zone",  "zones"});
/// Properties whose value is read like a class.
constexpr auto naming_properties =
    std::to_array<std::string_view>({"role", "type", "kind", "class", "bodyType", "collisionType"});
/// Properties that name the next level, which hints that their owner is a goal.
constexpr auto exit_properties = std::to_array<std::string_view>({"to", "nextLevel", "next_level", "nextMap"});

bool is_one_of(std::span<const std::string_view> names, std::string_view name) {
    return std::ranges::any_of(names, [&](std::string_view known) { return same_word(known, name); });
}

/// Lower-case words, split at punctuation, digits and camelCase humps.
std::vector<std::string> words_of(std::string_view label) {
    std::vector<std::string> words{""};
    unsigned char before = 0;
    for (const char letter : label.substr(0, 200)) {
        const auto c = static_cast<unsigned char>(letter);
        if (c == '\'') continue;
        const bool is_letter = std::isalpha(c) != 0 || c >= 0x80;
        if (!is_letter || (std::isupper(c) != 0 && std::islower(before) != 0)) words.emplace_back();
        if (is_letter) words.back() += static_cast<char>(std::tolower(c));
        before = c;
    }
    std::erase(words, "");
    return words;
}

const Rule* rule_for(const std::string& word) {
    static const auto by_word = [] {
        std::map<std::string, const Rule*> index;
        for (const Rule& rule : rules) {
            std::istringstream words{std::string(rule.words)};
            for (std::string each; words >> each;) index[each] = index[each + "s"] = &rule;
        }
        return index;
    }();
    const auto found = by_word.find(word);
    return found == by_word.end() ? nullptr : found->second;
}

/// The rule of each word or pair of words, in order. Null for an unknown word; fillers are left out.
std::vector<const Rule*> rules_in(std::string_view label) {
    const auto words = words_of(label);
    std::vector<const Rule*> found;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const Rule* of_pair = i + 1 < words.size() ? rule_for(words[i] + words[i + 1]) : nullptr;
        const bool denies = words[i] == "no" || words[i] == "non" || words[i] == "not";
        if (of_pair != nullptr || denies) ++i;
        if (of_pair != nullptr || denies) found.push_back(of_pair);
        else if (!is_one_of(fillers, words[i])) found.push_back(rule_for(words[i]));
    }
    return found;
}

struct Match {
    const Rule* rule = nullptr;
    Weight weight = Weight::hint;
};

// The last word says what a thing is. Before it, words for things only say whose it is or where: an "exit sign" is
// a sign, and a "boss floor" a floor.
Match match(std::string_view label) {
    const auto found = rules_in(label);
    const Rule* head = found.empty() ? nullptr : found.back();
    const auto is = [](const Rule* rule, Role role) { return rule != nullptr && rule->role == role; };
    Match best;
    for (const Rule* rule : found) {
        if (rule == nullptr) continue;
        const bool names_a_thing = is_item(rule->role) || rule->role == Role::enemy;
        const bool is_aside = names_a_thing && rule != head && !is(head, Role::start) && !is(head, Role::flag) &&
                              !(is(rule, Role::goal) && is(head, Role::unsimulated));
        const bool is_outweighed =
            head != nullptr && ((is(rule, Role::ignore) && is(head, Role::solid) && head->weight == Weight::word) ||
                                (rule->weight == Weight::hint && is(head, Role::ignore) && rule != head));
        if ((is_aside && head != nullptr) || is_outweighed || (best.rule != nullptr && best.rule <= rule)) continue;
        // "Crab spawn" may be anyone's.
        const bool is_doubtful = is_aside || (rule->role == Role::start && std::ranges::count(found, nullptr) > 0);
        best = {rule, is_doubtful ? Weight::hint : rule->weight};
    }
    return best;
}

class Judge {
public:
    explicit Judge(const RoleOverrides& overrides) : overrides_(overrides) {}

    /// Of equally sure clues the first wins, but a property can say what kind of ground something is.
    void consider(std::string_view label, Clue clue, const std::string& rule, Weight most = Weight::word) {
        if (label.empty()) return;
        if (const auto chosen =
                std::ranges::find_if(overrides_, [&](const auto& entry) { return same_word(entry.first, label); });
            chosen != overrides_.end()) {
            offer({chosen->second, Weight::mapping, rule + " in the mapping", clue});
            return;
        }
        const auto [found, weight] = match(label);
        if (found == nullptr) return;
        const bool is_ground =
            best_ && best_->weight <= Weight::exact && (best_->role == Role::solid || best_->role == Role::platform);
        if (clue == Clue::property && is_ground &&
            is_among(found->role, {Role::one_way, Role::ladder, Role::spring, Role::hazard}))
            best_ = {found->role, Weight::word, rule, clue};
        else offer({found->role, std::min(weight, most), rule, clue});
    }

    void offer(Finding finding) {
        if (!best_ || finding.weight > best_->weight) best_ = std::move(finding);
    }

    std::optional<Finding> verdict() { return std::move(best_); }

private:
    const RoleOverrides& overrides_;
    std::optional<Finding> best_;
};

void consider_switch(Judge& judge, const std::string& name, const std::string& value) {
    const auto [rule, weight] = match(name);
    const bool is_about_solidity = rule != nullptr && rule->role == Role::solid && weight == Weight::word;
    // Some engines look only for a property's presence.
    if (same_word(value, "true") || same_word(value, "yes") || value == "1" || (value.empty() && is_about_solidity))
        judge.consider(name, Clue::property, "property " + quote(name));
    else if (is_one_of(exit_properties, name) && !value.empty() && !parse_number(value))
        judge.consider("goal", Clue::property, "property " + quote(name), Weight::hint);
    else if (same_word(value, "false") && is_about_solidity)
        judge.offer({Role::ignore, Weight::hint, "property " + quote(name + "=false"), Clue::property});
}

} // namespace

std::vector<Meaning> meanings() {
    std::vector<Meaning> all;
    for (std::size_t index = 0; index < role_names.size(); ++index)
        if (const auto role = static_cast<Role>(index); role != Role::thing && find_kind(role_names[index]) == nullptr)
            all.emplace_back(role);
    all.insert(all.end(), thing_kinds().begin(), thing_kinds().end());
    return all;
}

std::optional<Meaning> meaning_named(std::string_view name) {
    static const std::vector<Meaning> all = meanings();
    const auto found =
        std::ranges::find_if(all, [&](const Meaning& meaning) { return same_word(meaning.name(), name); });
    return found == all.end() ? std::nullopt : std::optional(*found);
}

std::optional<Finding> find_role(const Labels& labels, const RoleOverrides& overrides) {
    Judge judge(overrides);
    const std::string by_class = "class " + quote(labels.class_name);
    if (const auto named = meaning_named(labels.class_name))
        judge.offer({*named, Weight::exact, by_class, Clue::class_name});
    judge.consider(labels.class_name, Clue::class_name, by_class);
    for (const auto& [name, value] : labels.properties)
        if (is_one_of(naming_properties, name))
            judge.consider(value, Clue::property, "property " + quote(join({name, "=", value})));
    judge.consider(labels.name, Clue::name, "name " + quote(labels.name));
    for (const std::string& tag : labels.tags) judge.consider(tag, Clue::class_name, "tag " + quote(tag));
    for (const auto& [name, value] : labels.properties) consider_switch(judge, name, value);
    return judge.verdict();
}

} // namespace ledge
