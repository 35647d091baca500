// Reads `ledge.toml`.
#include "src/maps/hero.hpp"
#include "src/maps/suggestion.hpp"
#include "src/maps/text_list.hpp"
#include "src/maps/toml_file.hpp"

#include <ledge/level/text.hpp>
#include <ledge/maps/project.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

constexpr std::uint32_t project_version = 2;

class ProjectReader {
public:
    explicit ProjectReader(const std::filesystem::path& file) : file_(file) {}

    Project read(const toml::table& root) const {
        Project project{.mapping = {.file = file_}, .version = root["version"].value_or(1U)};
        const Settings settings = settings_of(root);
        for (const auto& [name, node] : settings)
            if (same_word(name, "maps")) project.patterns = read_patterns(*node);
            else if (!same_word(name, "map") && name != "version") read_setting(name, *node, project.mapping);
        for (const auto& [name, node] : settings)
            if (same_word(name, "map")) read_singles(table_of(name, *node), project);
        return project;
    }

private:
    using Settings = std::vector<std::pair<std::string_view, const toml::node*>>;

    /// An answer such as `roles.Crate = "solid"` is meant for the top of the file, and is often pasted at its end,
    /// under whatever table is last.
    static bool is_pasted(std::string_view key, const toml::node& node, bool is_among_roles = false) {
        if (const toml::table* table = node.as_table())
            return (key == "hero" || key == "roles" || key == "tiles" || key == "map") && !table->contains("role");
        return (key == "start" || key == "goal" || key == "level") &&
               !(is_among_roles && meaning_named(node.value_or(std::string_view{})));
    }

    static void gather_pasted(const toml::node& node, bool is_among_roles, Settings& settings) {
        if (const toml::table* table = node.as_table())
            for (const auto& [name, inner] : *table)
                if (is_pasted(name, inner, is_among_roles)) settings.emplace_back(name, &inner);
    }

    static Settings settings_of(const toml::table& table) {
        Settings settings;
        for (const auto& [name, node] : table) settings.emplace_back(name, &node);
        for (const auto& [name, node] : table) {
            if (same_word(name, "hero") || same_word(name, "roles"))
                gather_pasted(node, same_word(name, "roles"), settings);
            if (!node.is_table()) continue;
            for (const auto& [inner_name, inner] : *node.as_table()) {
                if (same_word(name, "tiles")) gather_pasted(inner, false, settings);
                if (const toml::node* map = same_word(name, "map") ? toml::node_view(inner)["map"].node() : nullptr)
                    settings.emplace_back("map", map);
            }
        }
        return settings;
    }

    void read_singles(const toml::table& table, Project& project) const {
        for (const auto& [map, own] : table) {
            const std::string name = with_slashes(map);
            auto single = std::ranges::find_if(project.singles, [&](const auto& one) { return one.map == name; });
            if (single == project.singles.end())
                single = project.singles.insert(single, {name, project.mapping, line_of(own)});
            for (const auto& [key, node] : settings_of(table_of(map, own)))
                if (key != "map") read_setting(key, *node, single->mapping);
        }
    }

    [[noreturn]] void fail(const toml::node& node, const std::string& message) const {
        throw InputError(file_, line_of(node), message);
    }

    /// The spelling in `known` of a key that may be in any case.
    std::string known_key(std::string_view key, const toml::node& node, const std::vector<std::string>& known) const {
        const auto found = std::ranges::find_if(known, [&](const std::string& word) { return same_word(word, key); });
        if (found == known.end()) fail(node, fmt::format("unexpected {}{}", quote(key), suggestion(key, known)));
        return *found;
    }

    const toml::table& table_of(std::string_view key, const toml::node& node) const {
        if (!node.is_table()) fail(node, fmt::format("{} must be a table of keys and values", quote(key)));
        return *node.as_table();
    }

    static std::string with_slashes(std::string_view path) {
        std::string text(path);
        std::ranges::replace(text, '\\', '/');
        return text;
    }

    std::vector<std::string> read_patterns(const toml::node& node) const {
        if (node.is_string()) return {with_slashes(node.value_or(""))};
        if (!node.is_array() || !node.is_homogeneous(toml::node_type::string))
            fail(node, "maps must be a list such as [\"levels/*.tmx\"]");
        std::vector<std::string> patterns;
        for (const toml::node& entry : *node.as_array()) patterns.push_back(with_slashes(entry.value_or("")));
        return patterns;
    }

    double read_number(std::string_view key, const toml::node& node, double low, double high) const {
        const double value = node.is_number() ? node.value_or(0.0) : std::nan("");
        if (!(value >= low && value <= high))
            fail(node, fmt::format("{} must be a number from {} to {}", key, low, high));
        return value;
    }

    bool read_switch(std::string_view key, const toml::node& node) const {
        if (!node.is_boolean()) fail(node, fmt::format("{} must be true or false", key));
        return node.value_or(false);
    }

    static std::optional<Vec2> pair_of(const toml::node& node) {
        const toml::array* pair = node.as_array();
        if (pair == nullptr || pair->size() != 2) return std::nullopt;
        const Vec2 point{(*pair)[0].value_or(std::nan("")), (*pair)[1].value_or(std::nan(""))};
        return length(point) < 1e10 ? std::optional(point) : std::nullopt;
    }

    Marker read_marker(std::string_view key, const toml::node& node) const {
        if (node.is_string()) return parse_marker(node.value_or(std::string_view{}));
        if (const auto point = pair_of(node)) return *point;
        fail(node, fmt::format("{} must be [x, y] in the editor's pixels, or an object's name in quotes", key));
    }

    void read_setting(std::string_view name, const toml::node& node, Mapping& mapping) const {
        const std::string key = known_key(name, node,
                                          {"start", "goal", "scale", "level", "min_window", "all_coins", "hero",
                                           "roles", "tiles", "maps", "map", "version"});
        if (key == "start") mapping.start = read_marker(key, node);
        else if (key == "goal") mapping.goal = read_marker(key, node);
        else if (key == "scale") mapping.scale = read_number(key, node, 0.01, 100);
        else if (key == "level" && node.is_string()) mapping.level = node.value_or("");
        else if (key == "level") fail(node, "level must be a name in quotes");
        else if (key == "min_window") mapping.min_window = static_cast<int>(std::ceil(read_number(key, node, 0, 1000)));
        else if (key == "all_coins") mapping.all_coins = read_switch(key, node);
        else if (key == "hero") read_hero(table_of(key, node), mapping);
        else if (key == "roles") read_roles(table_of(key, node), mapping);
        else if (key == "tiles") read_tiles(table_of(key, node), mapping);
        else fail(node, fmt::format("{} belongs at the top of the file, in small letters", quote(name)));
    }

    void read_hero(const toml::table& table, Mapping& mapping) const {
        for (const auto& [name, node] : table) {
            if (is_pasted(name, node)) continue;
            const std::string key = known_key(name, node, hero_keys());
            if (key != "size") {
                mapping.hero[key] = !is_hero_switch(key)     ? read_number(key, node, 0, 1e6)
                                    : read_switch(key, node) ? 1
                                                             : 0;
                continue;
            }
            const Vec2 size = pair_of(node).value_or(Vec2{});
            if (size.x <= 0 || size.y <= 0) fail(node, "size must be [width, height] in the game's pixels");
            mapping.hero["width"] = size.x;
            mapping.hero["height"] = size.y;
        }
        if (const auto fault = find_hero_fault(mapping.hero)) fail(table, *fault);
    }

    // A map's own rules go before the project's, whole labels before patterns, and then as written.
    void read_roles(const toml::table& table, Mapping& mapping) const {
        std::vector<RoleRule> rules;
        for (const auto& [label, node] : table)
            if (!is_pasted(label, node, true)) rules.push_back(read_rule(label, node));
        std::ranges::sort(rules, {}, [](const RoleRule& rule) {
            return std::tuple(rule.labels.find('*') != std::string::npos, rule.line, rule.labels);
        });
        mapping.roles.insert(mapping.roles.begin(), rules.begin(), rules.end());
    }

    void read_tiles(const toml::table& table, Mapping& mapping) const {
        std::vector<TileRule> rules;
        for (const auto& [tileset, entries] : table)
            for (const auto& [ids, node] : table_of(tileset, entries))
                for (const std::string_view range : split_list(is_pasted(ids, node) ? "" : ids.str())) {
                    const auto ends = split_list(range, '-');
                    const auto first = ends.empty() || ends.size() > 2 || range.front() == '-'
                                           ? std::nullopt
                                           : parse_whole(ends.front());
                    const auto last = first ? parse_whole(ends.back()) : std::nullopt;
                    if (!first || !last || *first > *last)
                        fail(node, fmt::format("{} must be tile ids such as \"3, 12-15\"", quote(ids)));
                    rules.push_back({std::string(tileset.str()), *first, *last, read_rule(ids, node)});
                }
        std::ranges::sort(rules, {}, [](const TileRule& rule) {
            return std::tuple(rule.last - rule.first, rule.first, rule.rule.line);
        });
        mapping.tiles.insert(mapping.tiles.begin(), rules.begin(), rules.end());
    }

    Meaning read_meaning(std::string_view label, const toml::node& node) const {
        if (const auto meaning = meaning_named(node.value_or(std::string_view{}))) return *meaning;
        std::vector<std::string> names;
        for (const Meaning& known : meanings()) names.emplace_back(known.name());
        fail(node, fmt::format("the role of {} must be one of: {}{}", quote(label), fmt::join(names, ", "),
                               node.is_string() ? suggestion(node.value_or(""), names) : ""));
    }

    std::string read_property(std::string_view key, const toml::node& node) const {
        if (node.is_string()) return node.value_or("");
        if (node.is_boolean()) return node.value_or(false) ? "true" : "false";
        return fmt::format("{}", read_number(key, node, -1e7, 1e7));
    }

    RoleRule read_rule(std::string_view label, const toml::node& node) const {
        RoleRule rule{std::string(label), Role::solid, {}, line_of(node)};
        if (!node.is_table()) {
            rule.meaning = read_meaning(label, node);
            return rule;
        }
        std::vector<std::string> keys{"role",    "slope", "slope_from_top", "travel_x", "travel_y", "speed",
                                      "seconds", "rest",  "phase",          "loop",     "solid",    "width"};
        for (const ThingKind& kind : thing_kinds())
            for (const std::string_view key : {kind.word_name, kind.number.name})
                if (!key.empty()) keys.emplace_back(key);
        bool has_role = false;
        for (const auto& [name, value] : *node.as_table()) {
            const std::string key = known_key(name, value, keys);
            has_role = has_role || key == "role" || key == "slope";
            if (key == "role") {
                rule.meaning = read_meaning(label, value);
            } else if (key != "slope") {
                rule.properties[key] = read_property(key, value);
            } else if (const toml::array* ends = value.as_array(); ends != nullptr && ends->size() == 2) {
                rule.properties["slope_left"] = read_property(key, (*ends)[0]);
                rule.properties["slope_right"] = read_property(key, (*ends)[1]);
            } else {
                fail(value, "slope must be [left, right]: the ground's heights in the tile, in pixels");
            }
        }
        if (!has_role)
            fail(node, fmt::format("{} needs a role, as in {{ role = \"enemy\", stompable = false }}", quote(label)));
        return rule;
    }

    const std::filesystem::path& file_;
};

} // namespace

Project parse_project(std::string_view text, const std::filesystem::path& file) {
    return ProjectReader(file).read(parse_toml(text, file, project_version));
}

} // namespace ledge
