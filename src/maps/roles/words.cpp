#include "src/maps/roles/words.hpp"

#include "src/maps/text_list.hpp"

#include <cctype>
#include <map>

namespace ledge {
namespace {

constexpr std::optional<Stake> plain;
constexpr bool hint = true;
constexpr bool no_hint = false;

struct Rule {
    std::string_view meaning;
    bool is_hint;
    std::optional<Stake> stake;
    std::string_view words;
};

// All the words that are recognised; plurals match too. Within one label the earlier rule wins: a "moving platform"
// is a lift, and a "spike wall" a hazard. A word with a stake means different things in different games.
constexpr auto word_rules = std::to_array<Rule>({
    {"level_bounds", no_hint, plain, "levelbounds"},
    {"start", no_hint, plain, "startflag"},
    {"unsimulated", no_hint, Stake::anything, "trapdoor"},
    {"ignore", no_hint, plain, "background backdrop bg deco decor decoration decorative scenery parallax shading"},
    {"ignore", no_hint, plain, "foreground fg"},
    {"enemy", no_hint, Stake::behaviour, "enemy enemies mob monster slime bat spider zombie"},
    {"enemy", no_hint, Stake::anything, "boss turret"},
    {"lift", no_hint, plain, "lift elevator movingplatform"},
    {"lift", no_hint, Stake::anything, "mover"},
    {"hazard", no_hint, plain,
     "hazard spike lava acid death deadly kill killer damage danger hurt harmful lethal thorn saw"},
    {"hazard", no_hint, Stake::anything, "dead killing trap bomb"},
    {"key", no_hint, Stake::anything, "key"},
    {"water", no_hint, Stake::anything, "water swim"},
    {"teleport", no_hint, Stake::anything, "teleport teleporter portal warp"},
    {"switch", no_hint, Stake::anything, "switch lever button"},
    {"breakable", no_hint, Stake::anything, "breakable destructible"},
    {"crumbling", no_hint, Stake::anything, "crumbling"},
    {"conveyor", no_hint, Stake::anything, "conveyor"},
    {"unsimulated", no_hint, Stake::anything, "pushable movable dynamic rope wind powerup cannon"},
    {"one_way", no_hint, plain, "oneway jumpthrough jumpthru passthrough dropthrough semisolid"},
    {"ladder", no_hint, plain, "ladder climbable climb"},
    {"ladder", no_hint, Stake::anything, "vine"},
    {"spring", no_hint, plain, "spring springboard bouncepad bounce bouncer jumppad trampoline"},
    {"goal", no_hint, plain, "goal exit finish levelend endlevel endpoint endflag flagpole victory nextlevel"},
    {"flag", no_hint, plain, "checkpoint savepoint respawn flag"},
    {"coin", no_hint, plain, "coin gem diamond fruit"},
    {"coin", no_hint, Stake::help, "collectible collectable pickup treasure"},
    {"solid", no_hint, plain,
     "solid collision collide collided colliding collider collidable impassable blocked blocker"},
    {"start", no_hint, plain, "start spawn spawnpoint player hero"},
    {"start", hint, Stake::anything, "entrance"},
    {"room", no_hint, plain, "cameraroom camerazone"},
    {"door", hint, Stake::anything, "door gate"},
    {"platform", hint, Stake::sides, "platform"},
    {"solid", hint, plain, "ground wall floor terrain dirt stone ledge slope ramp ceiling"},
    {"solid", hint, Stake::help, "block brick"},
    {"solid", hint, Stake::anything, "static crate grass rock pipe obstacle"},
    {"coin", hint, Stake::help, "item star ring"},
    {"goal", hint, Stake::anything, "end win"},
    {"room", hint, plain, "room"},
    {"ignore", hint, plain, "sky shadow text sign note comment label"},
    {"ignore", hint, Stake::anything, "back front cloud path"},
});

/// Words that add nothing to a label, as single letters and digits do not. Plurals match too.
constexpr std::string_view fillers =
    "area zone location marker point pos position line can has is one main left right top bottom upper lower middle "
    "group layer level map tile object obj entity entities node thing shape element actor sprite geometry "
    "world game gameplay logic data meta metadata misc default int grid auto";

bool is_listed(std::string_view text, std::span<const std::string_view> list) {
    const std::string_view singular = text.ends_with('s') ? text.substr(0, text.size() - 1) : text;
    return std::ranges::any_of(list, [&](std::string_view one) { return one == text || one == singular; });
}

bool is_filler(std::string_view text) {
    static const std::vector<std::string_view> list = split_list(fillers, ' ');
    return text.size() == 1 || is_listed(text, list);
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

const Rule* rule_for(const std::string& text) {
    static const auto by_word = [] {
        std::map<std::string, const Rule*> index;
        for (const Rule& rule : word_rules)
            for (const std::string_view each : split_list(rule.words, ' '))
                index[std::string(each)] = index[join({each, "s"})] = &rule;
        return index;
    }();
    const auto found = by_word.find(text);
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
        else if (!is_filler(words[i])) found.push_back(rule_for(words[i]));
    }
    return found;
}

/// `names` have spaces between.
bool means(const Rule* rule, std::string_view names) {
    return rule != nullptr && std::ranges::count(split_list(names, ' '), rule->meaning) > 0;
}

/// Whether `other`, in the same label, leaves what `best` says as plain as it was. A word for scenery goes with no
/// other kind: "Collision FG" may be either.
bool goes_with(const Rule* other, const Rule* best, const Rule* head) {
    if (other == nullptr) return means(best, "enemy") && best == head;
    if (other->meaning == best->meaning) return !other->stake || other == best;
    if (means(other, "solid platform"))
        return means(best, "hazard one_way platform lift") || (means(best, "solid") && !best->is_hint);
    if (means(other, "start")) return means(best, "hazard solid platform flag enemy");
    return means(best, "goal") && means(other, "door flag");
}

} // namespace

// The last word says what a thing is. Before it, words for things only say whose it is or where: an "exit sign" is
// a sign, and a "boss floor" a floor.
std::optional<Sense> sense_of(std::string_view label) {
    const auto found = rules_in(label);
    const Rule* head = found.empty() ? nullptr : found.back();
    const Rule* best = nullptr;
    bool is_hint = false;
    for (const Rule* rule : found) {
        const bool is_aside = means(rule, "start goal flag coin room level_bounds enemy key door switch") &&
                              rule != head && !means(head, "start flag") &&
                              !(means(rule, "goal") && means(head, "door teleport"));
        const bool is_outweighed = rule == nullptr ||
                                   (means(rule, "ignore") && means(head, "solid") && !head->is_hint) ||
                                   (rule->is_hint && means(head, "ignore") && rule != head);
        if ((is_aside && (head != nullptr || !means(rule, "start goal"))) || is_outweighed ||
            (best != nullptr && best <= rule))
            continue;
        best = rule;
        // "Crab spawn" may be anyone's.
        is_hint = rule->is_hint || is_aside || (means(rule, "start") && std::ranges::count(found, nullptr) > 0);
    }
    if (best == nullptr) return std::nullopt;
    // Ledge's one-way platforms hold only from above.
    const bool may_face_sideways = means(best, "one_way") && mentions(label, "wall walls left right");
    Sense sense{meaning_named(best->meaning).value_or(Meaning{}), is_hint, best->stake};
    if (may_face_sideways || !std::ranges::all_of(found, [&](const Rule* one) { return goes_with(one, best, head); }))
        sense.stake = Stake::anything;
    return sense;
}

bool is_foreign(std::string_view label) { return !rules_in(label).empty() && !sense_of(label); }

bool has_unknown_word(std::string_view label) { return std::ranges::count(rules_in(label), nullptr) > 0; }

bool mentions(std::string_view label, std::string_view words) {
    const auto own = words_of(label);
    return std::ranges::any_of(split_list(words, ' '),
                               [&](std::string_view one) { return std::ranges::count(own, one) > 0; });
}

bool says_only(std::string_view label, std::string_view words) {
    const auto own = words_of(label);
    const auto list = split_list(words, ' ');
    const auto is_one = [&](const std::string& text) { return is_listed(text, list); };
    return std::ranges::any_of(own, is_one) &&
           std::ranges::all_of(own, [&](const std::string& text) { return is_one(text) || is_filler(text); });
}

bool says_nothing(std::string_view label) { return rules_in(label).empty(); }

std::vector<Meaning> meanings() {
    std::vector<Meaning> all;
    for (std::size_t index = 0; index < role_names.size(); ++index)
        if (const auto role = static_cast<Role>(index); role != Role::thing) all.emplace_back(role);
    all.insert(all.end(), thing_kinds().begin(), thing_kinds().end());
    for (const ThingKind* kind : registered_kinds()) all.emplace_back(*kind);
    return all;
}

std::optional<Meaning> meaning_named(std::string_view name) {
    for (std::size_t index = 0; index < role_names.size(); ++index)
        if (const auto role = static_cast<Role>(index); role != Role::thing && same_word(role_names[index], name))
            return role;
    const ThingKind* kind = find_kind(name);
    return kind != nullptr ? std::optional<Meaning>(*kind) : std::nullopt;
}

} // namespace ledge
