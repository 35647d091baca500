#include "src/maps/project/rule_reader.hpp"

#include "src/maps/roles/rules.hpp"
#include "src/maps/suggestion.hpp"
#include "src/maps/text_list.hpp"

#include <fmt/format.h>

namespace ledge {
namespace {

constexpr std::string_view note_role = "note";
constexpr double largest_figure = 1e7;

std::vector<std::string> keys_of_a_role() {
    std::vector<std::string> keys{
        "role",  "box",     "wall_jump", "by_head_or_dash", "target", "slope", "slope_from_top", "travel_x", "travel_y",
        "speed", "seconds", "rest",      "phase",           "loop",   "solid", "width"};
    for (const ThingKind& kind : thing_kinds())
        for (const std::string_view key : {kind.word_name, kind.number.name})
            if (!key.empty()) keys.emplace_back(key);
    return keys;
}

} // namespace

bool is_pasted(std::string_view key, const toml::node& node, bool is_among_roles) {
    if (const toml::table* table = node.as_table())
        return (key == "hero" || key == "roles" || key == "tiles" || key == "map") && !table->contains("role") &&
               !table->contains("slope");
    const std::string_view value = node.value_or(std::string_view{});
    const bool is_a_rule = is_among_roles && (meaning_named(value) || same_word(value, note_role));
    return is_in_list(key, "start goal level levels hero ladders_pass_ground") && !is_a_rule;
}

void RuleReader::fail(const toml::node& node, const std::string& message) const {
    throw InputError(file_, line_of(node), message);
}

std::string RuleReader::known_key(std::string_view key, const toml::node& node,
                                  const std::vector<std::string>& known) const {
    const auto found = std::ranges::find_if(known, [&](const std::string& word) { return same_word(word, key); });
    if (found == known.end()) fail(node, fmt::format("unexpected {}{}", quote(key), suggestion(key, known)));
    return *found;
}

const toml::table& RuleReader::table_of(std::string_view key, const toml::node& node) const {
    if (!node.is_table()) fail(node, fmt::format("{} must be a table of keys and values", quote(key)));
    return *node.as_table();
}

double RuleReader::read_number(std::string_view key, const toml::node& node, double low, double high) const {
    const double value = node.is_number() ? node.value_or(0.0) : std::nan("");
    if (!(value >= low && value <= high)) fail(node, fmt::format("{} must be a number from {} to {}", key, low, high));
    return value;
}

bool RuleReader::read_switch(std::string_view key, const toml::node& node) const {
    if (!node.is_boolean()) fail(node, fmt::format("{} must be true or false", key));
    return node.value_or(false);
}

// Whole labels go before patterns, and then the rules count as they are written.
void RuleReader::read_roles(const toml::table& table, Mapping& mapping) const {
    std::vector<RoleRule> rules;
    for (const auto& [label, node] : table)
        if (!is_pasted(label, node, true)) rules.push_back(read_rule(label, node));
    std::ranges::sort(rules, {}, [](const RoleRule& rule) {
        return std::tuple(rule.labels == "*", rule.labels.find('*') != std::string::npos, rule.line, rule.labels);
    });
    // A rule for all stays behind every other, even if it was pasted later.
    const auto for_all = std::ranges::find(rules, "*", &RoleRule::labels);
    mapping.roles.insert(std::ranges::find(mapping.roles, "*", &RoleRule::labels), for_all, rules.end());
    mapping.roles.insert(mapping.roles.begin(), rules.begin(), for_all);
}

void RuleReader::read_tiles(const toml::table& table, Mapping& mapping) const {
    std::vector<TileRule> rules;
    for (const auto& [tileset, entries] : table)
        for (const auto& [ids, node] : table_of(tileset, entries))
            for (const std::string_view range : split_list(is_pasted(ids, node) ? "" : ids.str())) {
                const auto ends = split_list(range, '-');
                const bool is_a_range = !ends.empty() && ends.size() <= 2 && range.front() != '-';
                const auto first = is_a_range ? parse_whole(ends.front()) : std::nullopt;
                const auto last = first ? parse_whole(ends.back()) : std::nullopt;
                if (!first || !last || *first > *last)
                    fail(node, fmt::format("{} must be tile ids such as \"3, 12-15\"", quote(ids)));
                rules.push_back({std::string(tileset.str()), *first, *last, read_rule(ids, node)});
                if (rules.back().rule.is_note) fail(node, "a tile id is no label, and so cannot be a note");
            }
    std::ranges::sort(
        rules, {}, [](const TileRule& rule) { return std::tuple(rule.last - rule.first, rule.first, rule.rule.line); });
    mapping.tiles.insert(mapping.tiles.begin(), rules.begin(), rules.end());
}

void RuleReader::read_role(const toml::node& node, RoleRule& rule) const {
    const std::string_view name = node.value_or(std::string_view{});
    const auto meaning = meaning_named(name);
    rule.is_note = same_word(name, note_role);
    rule.meaning = meaning.value_or(Role::ignore);
    if (meaning || rule.is_note) return;
    std::vector<std::string> names;
    for (const Meaning& known : meanings()) names.emplace_back(known.name());
    names.emplace_back(note_role);
    fail(node, fmt::format("the role of {} must be one of: {}{}", quote(rule.labels), fmt::join(names, ", "),
                           node.is_string() ? suggestion(name, names) : ""));
}

std::string RuleReader::read_value(std::string_view key, const toml::node& node) const {
    if (node.is_string()) return node.value_or("");
    if (node.is_boolean()) return node.value_or(false) ? "true" : "false";
    return fmt::format("{}", read_number(key, node, -largest_figure, largest_figure));
}

std::string RuleReader::read_box(const toml::node& node) const {
    std::vector<double> figures;
    if (const toml::array* list = node.as_array())
        for (const toml::node& figure : *list)
            figures.push_back(read_number("each part of a box", figure, -largest_figure, largest_figure));
    if (figures.size() != 4 || figures[2] <= 0 || figures[3] <= 0)
        fail(node, "box must be [x, y, width, height] in pixels from the top left corner, with a size above 0");
    return fmt::format("{}", fmt::join(figures, ", "));
}

void RuleReader::read_property(const std::string& key, const toml::node& node, RoleRule& rule) const {
    if (rule.is_note || !takes_property(rule.meaning, key))
        fail(node, fmt::format("{} has no effect on the role {}", key, rule.is_note ? note_role : rule.meaning.name()));
    if (key == "box") {
        rule.properties[key] = read_box(node);
    } else if (key == "wall_jump") {
        rule.properties[key] = read_switch(key, node) ? "true" : "false";
    } else if (key == "by_head_or_dash") {
        if (!read_switch(key, node))
            fail(node, R"(Ledge knows no other way to break it; use "ignore", or hero.other_moves)");
        rule.properties[key] = "true";
    } else if (key != "slope") {
        rule.properties[key] = read_value(key, node);
    } else if (const toml::array* ends = node.as_array(); ends != nullptr && ends->size() == 2) {
        rule.properties["slope_left"] = read_value(key, (*ends)[0]);
        rule.properties["slope_right"] = read_value(key, (*ends)[1]);
    } else {
        fail(node, "slope must be [left, right]: the ground's heights in the tile, in pixels");
    }
}

RoleRule RuleReader::read_rule(std::string_view label, const toml::node& node) const {
    RoleRule rule{std::string(label), Role::solid, {}, line_of(node)};
    if (!node.is_table()) {
        read_role(node, rule);
        return rule;
    }
    std::map<std::string, const toml::node*> values;
    std::vector<std::string> keys = keys_of_a_role();
    if (meaning_named((*node.as_table())["role"].value_or(std::string_view{})).value_or(Meaning{}).is_registered())
        for (const auto& [name, value] : *node.as_table()) keys.emplace_back(name.str());
    for (const auto& [name, value] : *node.as_table())
        if (!is_pasted(name, value)) values[known_key(name, value, keys)] = &value;
    if (!values.contains("role") && !values.contains("slope"))
        fail(node, fmt::format("{} needs a role, as in {{ role = \"enemy\", stompable = false }}", quote(label)));
    if (values.contains("slope") && values.contains("box")) fail(node, "give a slope or a box, not both");
    if (const auto role = values.extract("role")) read_role(*role.mapped(), rule);
    for (const auto& [key, value] : values) read_property(key, *value, rule);
    return rule;
}

} // namespace ledge
