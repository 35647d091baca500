#include "src/maps/readers.hpp"
#include "src/maps/suggestion.hpp"
#include "src/maps/text_list.hpp"
#include "src/maps/toml_file.hpp"

#include <ledge/level/text.hpp>
#include <ledge/maps/file_search.hpp>
#include <ledge/maps/project.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

/// What a project's maps call things.
struct Vocabulary {
    std::set<std::string> labels;
    std::set<std::string> tilesets;

    void add(const Labels& found) {
        labels.insert({found.class_name, found.name});
        labels.insert(found.tags.begin(), found.tags.end());
        for (const auto& [name, value] : found.properties) labels.insert({name, value, join({name, "=", value})});
    }

    void add(const Map& map) {
        for (const auto& [key, tile] : map.tiles) {
            add(tile->labels);
            tilesets.insert(tile->tileset);
            for (const Contour& shape : tile->shapes)
                if (shape.labels) add(*shape.labels);
        }
        for (const MapLayer& layer : map.layers) {
            for (const Labels& found : layer.labels) add(found);
            labels.insert(layer.labels.front().name + "/");
            for (const MapObject& object : layer.objects) {
                add(object.labels);
                if (object.tile) add(object.tile->labels);
            }
        }
        labels.erase("");
    }

    std::optional<Error> find_unknown(const Mapping& mapping) const {
        const auto unknown = [](std::string_view what, std::string_view name, const std::set<std::string>& known,
                                int line) {
            return Error{fmt::format("no map has {} called {}{}", what, quote(name),
                                     suggestion(name, std::vector(known.begin(), known.end()))),
                         line};
        };
        const auto has = [](const std::set<std::string>& known, std::string_view pattern) {
            return std::ranges::any_of(known, [&](const std::string& word) { return fits_pattern(pattern, word); });
        };
        for (const RoleRule& rule : mapping.roles)
            for (const std::string_view label : split_list(rule.labels))
                if (!has(labels, label) && !has(labels, rule.labels))
                    return unknown("anything", label, labels, rule.line);
        for (const TileRule& tiles : mapping.tiles)
            if (!has(tilesets, tiles.tileset)) return unknown("a tileset", tiles.tileset, tilesets, tiles.rule.line);
        std::set<std::string> places(edge_names.begin(), edge_names.end());
        for (const auto* marker : {&mapping.start, &mapping.goal})
            if (const auto* name = *marker ? std::get_if<std::string>(&**marker) : nullptr;
                name != nullptr && !has(labels, *name) && !has(places, *name))
                for (const std::string_view label : split_list(*name)) {
                    if (has(labels, label)) continue;
                    places.insert(labels.begin(), labels.end());
                    return unknown(marker == &mapping.start ? "a start" : "a goal", label, places, 0);
                }
        return std::nullopt;
    }
};

bool is_same_path(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code absent;
    return std::filesystem::equivalent(a, b, absent);
}

} // namespace

std::vector<std::filesystem::path> Project::maps() const {
    const std::filesystem::path folder = mapping.file.parent_path();
    if (patterns.empty()) return maps_below(folder);
    std::vector<std::filesystem::path> all;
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
            if (std::ranges::count(all, file.lexically_normal()) == 0) all.push_back(file.lexically_normal());
    }
    return all;
}

Mapping Project::mapping_for(const std::filesystem::path& map) const {
    const std::filesystem::path folder = mapping.file.parent_path();
    const auto single =
        std::ranges::find_if(singles, [&](const Single& one) { return is_same_path(folder / one.map, map); });
    Mapping result = single != singles.end() ? single->mapping : mapping;
    std::error_code absent;
    const std::string name =
        single != singles.end() ? single->map : std::filesystem::proximate(map, folder / ".", absent).generic_string();
    if (!mapping.file.empty()) result.own_key = join({"map.", toml_string(name), "."});
    return result;
}

std::optional<std::filesystem::path> find_project(const std::filesystem::path& folder) {
    return nearest_file(folder, project_file_name);
}

// Maps are read only until all is found, which is mostly the first.
std::optional<Error> find_unmatched(const Project& project, std::span<const std::filesystem::path> maps,
                                    const FileReader& reader) {
    const std::filesystem::path folder = project.mapping.file.parent_path();
    for (const Project::Single& single : project.singles) {
        if (std::error_code absent; std::filesystem::is_regular_file(folder / single.map, absent)) continue;
        std::vector<std::string> known;
        for (const auto& map : maps_below(folder)) known.push_back(map.lexically_proximate(folder).generic_string());
        return Error{fmt::format("no map is called {}{}", quote(single.map), suggestion(single.map, known)),
                     single.line};
    }
    Vocabulary vocabulary;
    const auto find_unknown = [&] {
        auto unknown = vocabulary.find_unknown(project.mapping);
        for (const Project::Single& single : project.singles)
            unknown = unknown ? unknown : vocabulary.find_unknown(single.mapping);
        return unknown;
    };
    bool has_read_all = true;
    for (const auto& map : maps) {
        if (!find_unknown()) break;
        if (same_word(map.extension().string(), ".ledge")) continue;
        try {
            vocabulary.add(read_map(reader(map), map, reader));
        } catch (const InputError&) {
            has_read_all = false; // It is reported when it is checked, and may be the one that has the label.
        }
    }
    return has_read_all && !vocabulary.labels.empty() ? find_unknown() : std::nullopt;
}

} // namespace ledge
