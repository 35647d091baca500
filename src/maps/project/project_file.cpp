// Reads `ledge.toml`.
#include "src/maps/project/hero.hpp"
#include "src/maps/project/rule_reader.hpp"
#include "src/maps/project/toml_file.hpp"
#include "src/maps/suggestion.hpp"
#include "src/maps/world/atlas.hpp"

#include <ledge/level/text.hpp>
#include <ledge/maps/disk.hpp>
#include <ledge/maps/project.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

constexpr std::uint32_t project_version = 2;

using Settings = std::vector<std::pair<std::string_view, const toml::node*>>;

void gather_pasted(const toml::node& node, bool is_among_roles, Settings& settings) {
    if (const toml::table* table = node.as_table())
        for (const auto& [name, inner] : *table)
            if (is_pasted(name, inner, is_among_roles)) settings.emplace_back(name, &inner);
}

/// From a table for one rule, such as [roles.Bush], or for one tileset.
void gather_pasted_below(const toml::node& node, Settings& settings) {
    if (const toml::table* table = node.as_table())
        for (const auto& [name, inner] : *table) {
            if (is_pasted(name, inner)) continue;
            gather_pasted(inner, false, settings);
            gather_pasted_below(inner, settings);
        }
}

/// A table's own keys, and then those that were pasted under the tables in it.
Settings settings_of(const toml::table& table) {
    Settings settings;
    for (const auto& [name, node] : table) settings.emplace_back(name, &node);
    for (const auto& [name, node] : table) {
        const bool is_roles = same_word(name, "roles");
        if (is_roles || same_word(name, "hero")) gather_pasted(node, is_roles, settings);
        if (is_roles || same_word(name, "tiles")) gather_pasted_below(node, settings);
    }
    return settings;
}

std::string with_slashes(std::string_view path) {
    std::string text(path);
    std::ranges::replace(text, '\\', '/');
    return text;
}

class ProjectReader : RuleReader {
public:
    using RuleReader::RuleReader;

    Project read(const toml::table& root) {
        project_ = {.version = root["version"].value_or(1U)};
        const Settings settings = settings_of(root);
        for (const auto& [name, node] : settings)
            if (same_word(name, "maps")) project_.patterns = read_patterns(*node);
            else if (!same_word(name, "map") && name != "version") read_setting(name, *node, for_all_);
        for (const auto& [name, node] : settings)
            if (same_word(name, "map")) read_singles(table_of(name, *node));

        project_.mapping = for_all_.mapping;
        project_.mapping.file = file();
        project_.mapping.all_coins = for_all_.all_coins.value_or(false);
        project_.mapping.has_other_moves = for_all_.has_other_moves.value_or(false);
        check_hero(project_.mapping, hero_line_);
        for (const Project::Single& single : project_.singles)
            if (!single.mapping.hero.empty())
                check_hero(project_.mapping_for({single.found_at, single.level}), single.line);
        return std::move(project_);
    }

private:
    using Single = Project::Single;

    void check_hero(const Mapping& mapping, int line) const {
        if (mapping.has_ledges_hero && !mapping.hero.empty())
            throw InputError(file(), line, "the hero is Ledge's own, and so takes no figures");
        if (const auto fault = find_hero_fault(mapping.hero)) throw InputError(file(), line, *fault);
    }

    /// "levels/world.ldtk#Cave" is one level of a file, and "*" is every map.
    Single& single_called(std::string_view key, int line) {
        if (key == "*") return for_all_;
        std::string map = with_slashes(key);
        std::string level;
        if (const std::size_t mark = map.rfind('#');
            mark != std::string::npos && !disk::exists(file().parent_path() / map)) {
            level = map.substr(mark + 1);
            map.resize(mark);
        }
        const std::filesystem::path found_at = disk::true_path(file().parent_path() / map);
        const auto is_it = [&](const Single& one) { return one.found_at == found_at && same_word(one.level, level); };
        const auto known = std::ranges::find_if(project_.singles, is_it);
        if (known != project_.singles.end()) return *known;
        return project_.singles.emplace_back(Single{.map = map, .level = level, .line = line, .found_at = found_at});
    }

    void read_singles(const toml::table& table) {
        for (const auto& [map, own] : table)
            for (const auto& [key, node] : settings_of(table_of(map, own)))
                if (key == "map") read_singles(table_of(key, *node));
                else read_setting(key, *node, single_called(map, line_of(own)));
    }

    std::vector<std::string> read_patterns(const toml::node& node) const {
        if (node.is_string()) return {with_slashes(node.value_or(""))};
        if (!node.is_array() || !node.is_homogeneous(toml::node_type::string))
            fail(node, "maps must be a list such as [\"levels/*.tmx\"]");
        std::vector<std::string> patterns;
        for (const toml::node& entry : *node.as_array()) patterns.push_back(with_slashes(entry.value_or("")));
        return patterns;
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

    Levels read_levels(const toml::node& node) const {
        const std::string_view word = node.value_or(std::string_view{});
        if (!same_word(word, "separate") && !same_word(word, "joined"))
            fail(node, R"(levels must be "separate" or "joined")");
        return same_word(word, "joined") ? Levels::joined : Levels::separate;
    }

    void read_setting(std::string_view name, const toml::node& node, Single& single) {
        const std::string key =
            known_key(name, node,
                      {"start", "goal", "scale", "level", "levels", "min_window", "all_coins", "skip",
                       "ladders_pass_ground", "hero", "roles", "tiles", "maps", "map", "version"});
        Mapping& mapping = single.mapping;
        if (key == "start")
            std::tie(mapping.start, mapping.start_line) = std::pair(read_marker(key, node), line_of(node));
        else if (key == "goal")
            std::tie(mapping.goal, mapping.goal_line) = std::pair(read_marker(key, node), line_of(node));
        else if (key == "scale") mapping.scale = read_number(key, node, 0.01, 100);
        else if (key == "level" && node.is_string()) mapping.level = node.value_or("");
        else if (key == "level") fail(node, "level must be a name in quotes");
        else if (key == "levels") mapping.levels = read_levels(node);
        else if (key == "min_window") mapping.min_window = static_cast<int>(std::ceil(read_number(key, node, 0, 1000)));
        else if (key == "all_coins") single.all_coins = read_switch(key, node);
        else if (key == "ladders_pass_ground") mapping.ladders_pass_ground = read_switch(key, node);
        else if (key == "skip" && &single != &for_all_) mapping.is_skipped = read_switch(key, node);
        else if (key == "skip") fail(node, R"(skip is for one map, as in map."title.tmx".skip = true)");
        else if (key == "hero") read_hero(node, single);
        else if (key == "roles") read_roles(table_of(key, node), mapping);
        else if (key == "tiles") read_tiles(table_of(key, node), mapping);
        else fail(node, fmt::format("{} belongs at the top of the file, in small letters", quote(name)));
    }

    void take_ledges_hero(const toml::node& node, Mapping& mapping) const {
        if (!same_word(node.value_or(std::string_view{}), "ledge"))
            fail(node, R"(the hero must be "ledge", or a table of figures such as hero.run_speed = 120)");
        mapping.has_ledges_hero = true;
    }

    void read_hero(const toml::node& hero, Single& single) {
        Mapping& mapping = single.mapping;
        if (&single == &for_all_) hero_line_ = line_of(hero);
        if (!hero.is_table()) {
            take_ledges_hero(hero, mapping);
            return;
        }
        for (const auto& [name, node] : *hero.as_table()) {
            if (is_pasted(name, node)) continue;
            const std::string key = known_key(name, node, hero_keys());
            if (key == "from") take_ledges_hero(node, mapping);
            else if (key == "other_moves") single.has_other_moves = read_switch(key, node);
            else if (const auto figures = figures_of_pair(key)) read_pair_of_figures(key, *figures, node, mapping);
            else if (is_hero_switch(key)) mapping.hero[key] = read_switch(key, node) ? 1 : 0;
            else mapping.hero[key] = read_number(key, node, 0, 1e6);
        }
    }

    void read_pair_of_figures(std::string_view key, const std::array<std::string, 2>& figures, const toml::node& node,
                              Mapping& mapping) const {
        constexpr double least = 0.01;
        const Vec2 pair = pair_of(node).value_or(Vec2{});
        if (pair.x < least || pair.y < least)
            fail(node, fmt::format("{} must be {} in the game's pixels", key,
                                   key == "size" ? "[width, height]" : "[height, length]"));
        mapping.hero[figures[0]] = pair.x;
        mapping.hero[figures[1]] = pair.y;
    }

    Project project_;
    Single for_all_{.map = "*"};
    int hero_line_ = 0;
};

} // namespace

Project parse_project(std::string_view text, const std::filesystem::path& file) {
    return ProjectReader(file).read(parse_toml(text, file, project_version));
}

} // namespace ledge
