#include "src/maps/project/toml_file.hpp"
#include "src/maps/suggestion.hpp"

#include <ledge/maps/disk.hpp>
#include <ledge/maps/file_search.hpp>
#include <ledge/maps/project.hpp>

#include <fmt/format.h>

#include <set>

namespace ledge {
namespace {

/// What is said of one map goes before what is said of more.
void overlay(const Project::Single& single, int rank, Mapping& mapping) {
    const Mapping& own = single.mapping;
    mapping.roles.insert(mapping.roles.begin(), own.roles.begin(), own.roles.end());
    for (RoleRule& rule : std::span(mapping.roles).first(own.roles.size())) rule.rank = rank;
    mapping.tiles.insert(mapping.tiles.begin(), own.tiles.begin(), own.tiles.end());
    if (own.has_ledges_hero) mapping.hero.clear();
    if (own.has_ledges_hero || !own.hero.empty()) mapping.has_ledges_hero = own.has_ledges_hero;
    for (const auto& [key, figure] : own.hero) mapping.hero[key] = figure;
    if (own.start) std::tie(mapping.start, mapping.start_line) = std::tie(own.start, own.start_line);
    if (own.goal) std::tie(mapping.goal, mapping.goal_line) = std::tie(own.goal, own.goal_line);
    if (!own.hero.empty() || own.has_ledges_hero || own.scale || own.min_window || own.ladders_pass_ground ||
        single.all_coins || single.has_other_moves)
        mapping.own_settings_line = single.line;
    if (own.scale) mapping.scale = own.scale;
    if (own.levels) mapping.levels = own.levels;
    if (own.ladders_pass_ground) mapping.ladders_pass_ground = own.ladders_pass_ground;
    if (own.min_window) mapping.min_window = own.min_window;
    if (!own.level.empty()) mapping.level = own.level;
    mapping.all_coins = single.all_coins.value_or(mapping.all_coins);
    mapping.has_other_moves = single.has_other_moves.value_or(mapping.has_other_moves);
    mapping.is_skipped = mapping.is_skipped || own.is_skipped;
}

} // namespace

std::vector<std::filesystem::path> Project::maps() const {
    const std::filesystem::path folder = mapping.file.parent_path();
    if (patterns.empty()) return maps_below(folder);
    std::vector<std::filesystem::path> all;
    std::set<std::filesystem::path> listed;
    for (const std::string& pattern : patterns) {
        const auto files = files_like(folder / pattern);
        if (files.empty()) {
            std::vector<std::string> known;
            for (const auto& map : maps_below(folder))
                known.push_back(map.lexically_proximate(folder).generic_string());
            throw InputError(mapping.file,
                             fmt::format("no file is called {}{}", quote(pattern), suggestion(pattern, known)));
        }
        for (const auto& file : files)
            if (listed.insert(file.lexically_normal()).second) all.push_back(file.lexically_normal());
    }
    return all;
}

Mapping Project::mapping_for(const MapName& name) const {
    Mapping result = mapping;
    const std::filesystem::path file = disk::true_path(name.file);
    std::string key = file.lexically_proximate(disk::true_path(mapping.file.parent_path())).generic_string();
    int rank = 0;
    const auto add_what_is_said_of = [&](const std::filesystem::path& found_at, std::string_view level) {
        const auto is_it = [&](const Single& one) {
            return one.found_at.native() == found_at.native() && same_word(one.level, level);
        };
        const auto single = std::ranges::find_if(singles, is_it);
        if (single == singles.end()) return;
        overlay(*single, ++rank, result);
        if (found_at == file) key = single->map;
    };
    if (!name.world.empty()) add_what_is_said_of(disk::true_path(name.world), "");
    if (!name.world.empty()) add_what_is_said_of(disk::true_path(name.world), name.file.filename().string());
    add_what_is_said_of(file, "");
    if (!name.level.empty()) add_what_is_said_of(file, name.level);
    if (!mapping.file.empty())
        result.own_key = join({"map.", toml_string(name.level.empty() ? key : key + "#" + name.level), "."});
    return result;
}

std::optional<std::filesystem::path> find_project(const std::filesystem::path& folder) {
    return nearest_file(folder, project_file_name);
}

} // namespace ledge
