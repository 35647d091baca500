// Finds a line of `ledge.toml` that has no effect. Such a line is a mistake that would otherwise pass unseen.
#include "src/maps/project/toml_file.hpp"
#include "src/maps/roles/leftovers.hpp"
#include "src/maps/suggestion.hpp"
#include "src/maps/text_list.hpp"
#include "src/maps/world/level_set_parts.hpp"

#include <ledge/maps/disk.hpp>
#include <ledge/maps/file_search.hpp>
#include <ledge/maps/project.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

using Path = std::filesystem::path;

/// The item's own, its shapes' and its layer's.
std::vector<const Labels*> all_labels_of(const Item& item) {
    std::vector<const Labels*> all{&item.labels};
    for (const Contour& shape : item.tile != nullptr ? item.tile->shapes : std::span<const Contour>{})
        if (shape.labels) all.push_back(shape.labels.get());
    for (const Labels& labels : item.layer.labels) all.push_back(&labels);
    return all;
}

/// What the lines of a project have done in the maps that were seen so far.
class Effects {
public:
    explicit Effects(const Project& project) : project_(project) {}

    void add(const LevelSet& levels) {
        for (const GameFile* source : levels.parts().atlas.sources()) {
            if (source->mapping.file != project_.mapping.file) continue;
            // Such a map is reported when it is checked, and may be the one that has the label.
            has_read_all_ = has_read_all_ && (!source->error || source->mapping.is_skipped);
            seen_.insert(disk::true_path(source->file));
            for (const Room* room : source->rooms) add(*room);
        }
    }

    bool has_seen(const Path& file) const { return seen_.contains(disk::true_path(file)); }
    bool has_read_all() const { return has_read_all_; }

    /// Among the lines that are for every map.
    std::optional<Error> find_idle() const { return has_rooms_ ? find_idle(project_.mapping, false) : std::nullopt; }

    /// Among those for single maps that were seen.
    std::optional<Error> find_idle_single() const {
        for (const Project::Single& single : project_.singles) {
            const auto levels = levels_.find(single.found_at);
            if (levels == levels_.end()) continue;
            const auto is_it = [&](const std::string& level) { return same_word(level, single.level); };
            if (!single.level.empty() && std::ranges::none_of(levels->second, is_it))
                return Error{fmt::format("{} has no level {}{}", quote(single.map), quote(single.level),
                                         suggestion(single.level, levels->second)),
                             single.line};
            if (auto error = find_idle(single.mapping, true)) {
                error->message.insert(0, fmt::format("for {}: ", quote(single.map)));
                return error;
            }
        }
        return std::nullopt;
    }

private:
    using RuleKey = std::pair<int, std::string>; ///< Its line and its labels.
    static RuleKey key_of(const RoleRule& rule) { return {rule.line, rule.labels}; }

    void add(const Room& room) {
        has_rooms_ = true;
        seen_.insert(disk::true_path(room.name.file));
        for (const Path& file : {room.name.file, room.name.world})
            if (!file.empty()) levels_[disk::true_path(file)].push_back(room.title());
        for (const Leftover& leftover : leftovers_of(room.map))
            for (const RoleRule& rule : room.mapping.roles)
                if (calls_it_a_note(rule, leftover, "")) effective_.insert(key_of(rule));
        add_words(room.map.labels);
        for (const auto& [key, tile] : *room.map.tiles) tilesets_.insert(tile->tileset);
        room.each_item([&](const Item& item, const Finding& finding) { add(room, item, finding); });
    }

    void add_words(const Labels& labels) {
        for (const Handle& handle : handles_of(labels)) labels_.insert(handle.label);
        for (const auto& [name, value] : labels.properties) properties_.insert(name);
    }

    void add(const Room& room, const Item& item, const Finding& finding) {
        const std::vector<const Labels*> all_labels = all_labels_of(item);
        for (const Labels* labels : all_labels) add_words(*labels);
        labels_.insert(item.layer_name() + "/");
        if (item.tile_rule != nullptr) add_tile_rule(*item.tile_rule, room.mapping.tiles);
        const Finding reading = room.roles.read_labels(item);
        for (const RoleRule& rule : room.roles.rules()) {
            const auto names_these = [&](const Labels* labels) { return names(rule, *labels); };
            const bool is_marker_rule = rule.rank == marker_rank;
            if (!is_marker_rule && effective_.contains(key_of(rule))) continue;
            const bool names_it = rule.is_for_the_rest() ? rule.names(item.layer_name() + "/")
                                                         : std::ranges::any_of(all_labels, names_these);
            if (is_marker_rule && names_it)
                marker_lines_.insert(rule.meaning.role == Role::start ? room.mapping.start_line
                                                                      : room.mapping.goal_line);
            if (is_marker_rule) continue;
            const bool has_effect = rule.is_note ? is_a_note_on(rule, item, all_labels)
                                                 : names_it && is_heeded(rule, item, reading, finding);
            const bool may_settle_leftovers =
                names_it && rule.is_for_the_rest() && !leftovers_of(reading, item, room.roles.rules()).empty();
            if (has_effect || may_settle_leftovers) effective_.insert(key_of(rule));
            else if (names_it && reading.rule != nullptr) outranked_by_[key_of(rule)] = reading.rule->line;
        }
    }

    void add_tile_rule(const RoleRule& heeded, std::span<const TileRule> rules) {
        if (!effective_.insert(key_of(heeded)).second) return;
        const auto winner = std::ranges::find(rules, &heeded, [](const TileRule& one) { return &one.rule; });
        for (const TileRule& other : std::span(winner + 1, rules.end())) {
            const bool is_covered =
                other.tileset == winner->tileset && other.first >= winner->first && other.last <= winner->last;
            if (is_covered && other.rule.labels == heeded.labels) effective_.insert(key_of(other.rule));
            else if (is_covered) outranked_by_[key_of(other.rule)] = heeded.line;
        }
    }

    static bool is_a_note_on(const RoleRule& rule, const Item& item, std::span<const Labels* const> all_labels) {
        const auto has_it = [&](const Labels* labels) {
            const auto is_noted = [&](const auto& entry) {
                return calls_it_a_note(rule, {entry.first, entry.second, true}, item.layer_name());
            };
            return names(rule, *labels) || std::ranges::any_of(labels->properties, is_noted);
        };
        return std::ranges::any_of(all_labels, has_it) ||
               calls_it_a_note(rule, {"parallax", "", true}, item.layer_name());
    }

    /// For a rule that names the item or its layer.
    static bool is_heeded(const RoleRule& rule, const Item& item, const Finding& reading, const Finding& finding) {
        const bool says_the_same =
            rule.properties.empty() && (rule.meaning == Meaning(reading) || rule.meaning == Meaning(finding));
        const auto is_for_it = [&](const Contour& shape) { return shape.labels && names(rule, *shape.labels); };
        const bool is_for_a_shape = item.tile != nullptr && std::ranges::any_of(item.tile->shapes, is_for_it);
        // Whether these are passed over, and so left to a rule for the rest, shows only when the level is made.
        const bool may_be_passed_over = (is_marker(finding.role) && finding.question) || is_kind(finding, "teleport");
        return &rule == finding.rule || says_the_same || is_for_a_shape ||
               (rule.is_for_the_rest() && may_be_passed_over) || yields_by_design(rule, reading);
    }

    /// A rule for a class yields to one for a name, a layer's to one for a thing in it, and the project's to a map's.
    /// Ledge's own answers make such exceptions, and must not turn the rule that they refine into an error.
    static bool yields_by_design(const RoleRule& rule, const Finding& reading) {
        const RoleRule* winner = reading.rule;
        return winner != nullptr &&
               (winner->rank > rule.rank || winner->labels == rule.labels || !rule.names(reading.label));
    }

    static bool has(const std::set<std::string>& known, std::string_view pattern) {
        return std::ranges::any_of(known, [&](const std::string& word) { return fits_pattern(pattern, word); });
    }

    static Error unknown(std::string_view what, std::string_view name, const std::set<std::string>& known, int line) {
        return {fmt::format("no map has {} called {}{}", what, quote(name),
                            suggestion(name, std::vector(known.begin(), known.end()))),
                line};
    }

    std::optional<Error> find_idle(const RoleRule& rule, bool is_for_one_map) const {
        const bool is_a_pasted_marker =
            (rule.labels == "start" || rule.labels == "goal") && marker_lines_.contains(rule.line);
        if (rule.labels == "*" || is_a_pasted_marker) return std::nullopt;
        const bool is_effective = effective_.contains(key_of(rule));
        for (const std::string_view label : split_list(rule.labels)) {
            if (has(labels_, label) || has(labels_, rule.labels) ||
                (rule.is_note && is_effective && (has(properties_, label) || label == "parallax=*")))
                continue;
            if (has(properties_, label))
                return Error{fmt::format("{} has no effect, as that property is never true. For any value, write {}",
                                         quote(label), toml_string(join({label, "=*"}))),
                             rule.line};
            if (!is_for_one_map) return unknown("anything", label, labels_, rule.line);
        }
        if (is_effective) return std::nullopt;
        std::string cause = is_for_one_map
                                ? "nothing in that map needs it. For every map, move it above the first [map] table"
                                : "all that it names has a role of its own";
        if (const auto other = outranked_by_.find(key_of(rule)); other != outranked_by_.end())
            cause = fmt::format("the rule on line {} goes before it", other->second);
        return Error{fmt::format("{} has no effect: {}", quote(rule.labels), cause), rule.line};
    }

    /// A table describes a tileset, and so may list some tiles that no map uses yet.
    std::optional<Error> find_idle(std::span<const TileRule> rules) const {
        const auto is_effective = [&](const TileRule& one) { return effective_.contains(key_of(one.rule)); };
        for (const TileRule& tiles : rules) {
            if (is_effective(tiles)) continue;
            const std::string ids = quote(tiles.rule.labels);
            if (const auto other = outranked_by_.find(key_of(tiles.rule)); other != outranked_by_.end())
                return Error{fmt::format("{} has no effect: the rule on line {} goes before it", ids, other->second),
                             tiles.rule.line};
            const auto uses_the_tileset = [&](const TileRule& one) {
                return one.tileset == tiles.tileset && is_effective(one);
            };
            if (std::ranges::none_of(rules, uses_the_tileset))
                return Error{fmt::format("{} has no effect: no map uses those tiles of {}", ids, quote(tiles.tileset)),
                             tiles.rule.line};
        }
        return std::nullopt;
    }

    std::optional<Error> find_idle(const Mapping& mapping, bool is_for_one_map) const {
        for (const RoleRule& rule : mapping.roles)
            if (auto error = find_idle(rule, is_for_one_map)) return error;
        for (const TileRule& tiles : mapping.tiles)
            if (!has(tilesets_, tiles.tileset)) return unknown("a tileset", tiles.tileset, tilesets_, tiles.rule.line);
        if (auto error = find_idle(mapping.tiles)) return error;
        if (auto error = find_idle("a start", mapping.start, mapping.start_line)) return error;
        return find_idle("a goal", mapping.goal, mapping.goal_line);
    }

    std::optional<Error> find_idle(std::string_view what, const std::optional<Marker>& marker, int line) const {
        const auto* name = marker ? std::get_if<std::string>(&*marker) : nullptr;
        if (name == nullptr || (what == "a goal" && is_a_goal_without_a_place(*name)) || has(labels_, *name))
            return std::nullopt;
        for (const std::string_view label : split_list(*name)) {
            if (has(labels_, label)) continue;
            std::set<std::string> places = labels_;
            places.insert(edge_names.begin(), edge_names.end());
            places.emplace(all_coins_goal);
            return unknown(what, label, places, line);
        }
        return std::nullopt;
    }

    const Project& project_;
    std::set<Path> seen_;
    std::map<Path, std::vector<std::string>> levels_;
    std::set<std::string> labels_;
    std::set<std::string> properties_;
    std::set<std::string> tilesets_;
    std::set<RuleKey> effective_;
    std::map<RuleKey, int> outranked_by_; ///< The line of a rule that went before it.
    std::set<int> marker_lines_;
    bool has_rooms_ = false;
    bool has_read_all_ = true;
};

std::optional<Error> find_missing_map(const Project& project) {
    const Path folder = project.mapping.file.parent_path();
    for (const Project::Single& single : project.singles) {
        if (disk::is_file(single.found_at)) continue;
        std::vector<std::string> known;
        for (const Path& map : maps_below(folder)) known.push_back(map.lexically_proximate(folder).generic_string());
        return Error{fmt::format("no map is called {}{}", quote(single.map), suggestion(single.map, known)),
                     single.line};
    }
    return std::nullopt;
}

bool names_anything(const Mapping& mapping) {
    return !mapping.roles.empty() || !mapping.tiles.empty() || mapping.start || mapping.goal;
}

LevelSet::Settings settings_in(const Project& project) {
    return [&project](const MapName& name) { return project.mapping_for(name); };
}

} // namespace

std::optional<Error> find_unmatched(const Project& project, const LevelSet& levels,
                                    const std::function<std::vector<Path>()>& others, const FileReader& reader) {
    if (auto missing = find_missing_map(project)) return missing;
    if (project.singles.empty() && !names_anything(project.mapping)) return std::nullopt;
    Effects effects(project);
    effects.add(levels);
    if (auto idle = effects.has_read_all() ? effects.find_idle_single() : std::nullopt) return idle;
    for (const Path& other : effects.find_idle() ? others() : std::vector<Path>{}) {
        if (!effects.has_seen(other)) effects.add(LevelSet(std::span(&other, 1), settings_in(project), reader));
        if (!effects.find_idle()) break;
    }
    return effects.has_read_all() ? effects.find_idle() : std::nullopt;
}

std::optional<Error> find_unmatched(const Project& project, std::span<const Path> maps, const FileReader& reader) {
    return find_unmatched(
        project, LevelSet(maps, settings_in(project), reader), [] { return std::vector<Path>{}; }, reader);
}

} // namespace ledge
