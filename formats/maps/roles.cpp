#include "formats/maps/roles.hpp"

#include "game/sim/text.hpp"

#include <fmt/format.h>

#include <cctype>
#include <sstream>

namespace ledge {
namespace {

using Weight = Finding::Weight;

struct Rule {
    Role role;
    Weight weight;
    std::string_view words;
};

// All the words that are recognised. Within one label the earlier rule wins: "enemy spawn" is an enemy, "moving
// platform" a lift. A hint counts only where no other label of the thing has a word. Plurals match too.
constexpr auto rules = std::to_array<Rule>({
    {Role::level_bounds, Weight::word, "levelbounds"},
    {Role::ignore, Weight::word,
     "background foreground backdrop bg fg deco decor decoration decorative scenery parallax shadow shading sky cloud"},
    {Role::enemy, Weight::word,
     "enemy enemies mob monster boss slime blob bat spider zombie goomba turret flies flyentity"},
    {Role::lift, Weight::word, "lift elevator movingplatform mover"},
    {Role::hazard, Weight::word,
     "hazard spike lava acid death deadly kill killer damage danger hurt harmful lethal trap thorn saw bomb donttouch"},
    {Role::unsimulated, Weight::word,
     "key water swim teleport teleporter portal warp pushable pushblock movable dynamic switch lever button breakable "
     "destructible "
     "crumbling rope conveyor wind powerup cannon"},
    {Role::one_way, Weight::word, "oneway jumpthrough jumpthru passthrough dropthrough semisolid floating"},
    {Role::ladder, Weight::word, "ladder climbable climb vine"},
    {Role::spring, Weight::word, "spring springboard bouncepad bounce bouncer jumppad trampoline"},
    {Role::goal, Weight::word, "goal exit finish levelend endlevel endpoint endflag flagpole victory nextlevel"},
    {Role::flag, Weight::word, "checkpoint savepoint respawn gamesaver flag"},
    {Role::coin, Weight::word, "coin gem diamond collectible collectable pickup treasure cherry fruit"},
    {Role::solid, Weight::word, "solid collision collide collider collidable impassable blocked static"},
    {Role::start, Weight::word, "start spawn spawnpoint player hero entrance"},
    {Role::room, Weight::word, "cameraroom camerazone"},
    {Role::unsimulated, Weight::hint, "door gate crate"},
    {Role::platform, Weight::hint, "platform"},
    {Role::solid, Weight::hint, "ground wall floor terrain block brick dirt stone rock slope ramp obstacle ceiling"},
    {Role::coin, Weight::hint, "item star ring"},
    {Role::goal, Weight::hint, "end win"},
    {Role::room, Weight::hint, "room"},
    {Role::ignore, Weight::hint, "back front text"},
});

/// Properties whose value is read like a class.
constexpr std::array<std::string_view, 6> naming_properties{"role",  "type",     "kind",
                                                            "class", "bodyType", "collisionType"};
/// Properties that name the next level, which makes their owner a goal.
constexpr std::array<std::string_view, 4> exit_properties{"to", "nextLevel", "next_level", "nextMap"};

/// Lower-case words, split at punctuation, digits and camelCase humps.
std::vector<std::string> words_of(std::string_view label) {
    std::vector<std::string> words{""};
    unsigned char before = 0;
    for (const char letter : label.substr(0, 200)) {
        const auto c = static_cast<unsigned char>(letter);
        if (c == '\'') continue;
        const bool is_letter = std::isalpha(c) != 0 || c >= 0x80;
        if ((!is_letter || (std::isupper(c) != 0 && std::islower(before) != 0)) && !words.back().empty())
            words.emplace_back();
        if (is_letter) words.back() += static_cast<char>(std::tolower(c));
        before = c;
    }
    return words;
}

const Rule* match(std::string_view label) {
    static const auto by_word = [] {
        std::map<std::string, const Rule*> index;
        for (const Rule& rule : rules) {
            std::istringstream words{std::string(rule.words)};
            for (std::string word; words >> word;) index[word] = index[word + "s"] = &rule;
        }
        return index;
    }();
    const auto words = words_of(label);
    const Rule* best = nullptr;
    for (std::size_t i = 0; i < words.size(); ++i) {
        // "not solid" and "no collision" say the opposite.
        if (i > 0 && (words[i - 1] == "no" || words[i - 1] == "non" || words[i - 1] == "not")) continue;
        for (const std::string& word : {words[i], i + 1 < words.size() ? words[i] + words[i + 1] : ""})
            if (const auto found = by_word.find(word);
                found != by_word.end() && (best == nullptr || found->second < best))
                best = found->second;
    }
    return best;
}

bool is_one_of(std::span<const std::string_view> names, std::string_view name) {
    return std::ranges::any_of(names, [&](std::string_view known) { return same_word(known, name); });
}

class Judge {
public:
    explicit Judge(const RoleOverrides& overrides) : overrides_(overrides) {}

    /// Of equal weights the first clue wins, except that among properties the earlier rule does.
    void consider(std::string_view label, std::string_view source, std::string_view shown, bool by_property = false) {
        if (label.empty()) return;
        const auto chosen =
            std::ranges::find_if(overrides_, [&](const auto& entry) { return same_word(entry.first, label); });
        const Rule* rule = chosen == overrides_.end() ? match(label) : nullptr;
        if (chosen == overrides_.end() && rule == nullptr) return;
        const Weight weight = rule == nullptr ? Weight::mapping : rule->weight;
        const bool refines = best_ && by_property && (best_->by_property || best_->role == Role::solid) &&
                             rule != nullptr && rule < best_rule_;
        if (best_ && weight <= best_->weight && !(weight == best_->weight && refines)) return;
        best_rule_ = rule;
        best_ = {rule == nullptr ? chosen->second : rule->role, weight,
                 fmt::format("{}{} {}", rule == nullptr ? "mapped " : "", source, quote(shown)), by_property};
    }

    std::optional<Finding> verdict() { return std::move(best_); }

private:
    const RoleOverrides& overrides_;
    std::optional<Finding> best_;
    const Rule* best_rule_ = nullptr;
};

} // namespace

std::optional<Finding> find_role(const Labels& labels, const RoleOverrides& overrides) {
    // A role's own name, as a class, is never second-guessed.
    const auto exact =
        std::ranges::find_if(role_names, [&](std::string_view name) { return same_word(name, labels.class_name); });
    const bool is_exact = exact != role_names.end() && *exact != "solid" && *exact != "platform";

    Judge judge(overrides);
    judge.consider(labels.class_name, "class", labels.class_name);
    for (const auto& [name, value] : labels.properties) {
        if (is_one_of(naming_properties, name)) judge.consider(value, "property", name + "=" + value, true);
        else if (is_one_of(exit_properties, name) && !value.empty()) judge.consider("goal", "property", name, true);
        else if (same_word(value, "true") || same_word(value, "yes") || value == "1")
            judge.consider(name, "property", name, true);
    }
    judge.consider(labels.name, "name", labels.name);
    for (const std::string& tag : labels.tags) judge.consider(tag, "tag", tag);

    auto finding = judge.verdict();
    if (is_exact && (!finding || finding->weight != Weight::mapping))
        return Finding{static_cast<Role>(exact - role_names.begin()), Weight::word,
                       "class " + quote(labels.class_name)};
    if (finding) return finding;
    for (const auto& [name, value] : labels.properties)
        if (const Rule* rule = same_word(value, "false") ? match(name) : nullptr;
            rule != nullptr && rule->role == Role::solid && rule->weight == Weight::word)
            return Finding{Role::ignore, Weight::hint, "property " + quote(name + "=false")};
    return std::nullopt;
}

} // namespace ledge
