#include "src/maps/import/importer.hpp"
#include "src/maps/project/hero.hpp"
#include "src/maps/world/level_set_parts.hpp"

#include <ledge/level/course.hpp>
#include <ledge/maps/import.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

using Path = std::filesystem::path;
using Row = LevelSet::Parts::Row;

void name_what_is_buried(LoadedLevel& loaded) {
    const Level& level = loaded.level;
    const World world(level.colliders);
    const auto is_buried = [&](const Rect& box) {
        const Rect inner = box.grown(-std::min(box.width, box.height) / 16);
        const auto is_in_ground = [&](Vec2 point) { return world.overlaps(Rect::around(point, {0.01, 0.01})); };
        return is_in_ground(box.center()) && std::ranges::all_of(Contour::of(inner).points, is_in_ground);
    };
    const auto note = [&](std::string_view what, Vec2 at, std::string_view outcome = "") {
        loaded.notes.push_back(
            fmt::format("{} at {} is buried inside the ground{}", what, loaded.place_text(at), outcome));
    };
    if (!loaded.lacks_start() && is_buried(Rect::around(level.start - Vec2{0, 16}, {})))
        note("the start", level.start, "; the hero is pushed out the shortest way");
    for (const Rect& goal : level.goals)
        if (is_buried(goal) && !loaded.goal.is_edge) note("the goal", goal.center());
    for (const Vec2 coin : level.coins)
        if (is_buried(Rect::around(coin, Vec2{2, 2} * coin_radius))) note("the coin", coin);
}

/// Its units are the hero's own, so a project's hero is taken at the size that it has in the project's maps.
LoadedLevel load_ledge_file(const GameFile& source, const std::string& text) {
    const Mapping& mapping = source.mapping;
    if ((mapping.start && mapping.start_line == 0) || (mapping.goal && mapping.goal_line == 0))
        throw InputError(source.file, "a .ledge file has its own start and goal; change them in the file");
    LoadedLevel loaded{or_throw(parse_level(text), source.file)};
    loaded.hero = fit_hero(mapping, world_tile).hero;
    loaded.guesswork.has_other_moves = mapping.has_other_moves;
    return loaded;
}

/// By the file that each is reported under.
std::multimap<const GameFile*, Row> rows_of_maps(const Atlas& atlas) {
    std::multimap<const GameFile*, Row> rows;
    for (const Rooms& family : families_of(atlas)) {
        try {
            for (Space& space : spaces_of(family, atlas)) {
                const GameFile* source = space.source;
                rows.emplace(source, Row{std::move(space)});
            }
        } catch (const InputError& error) {
            const GameFile* source = &family.front()->source;
            rows.emplace(source, Row{{.source = source, .mapping = source->mapping}, error});
        }
    }
    return rows;
}

void add_skipped(const GameFile& source, std::vector<LevelSet::Skipped>& skipped) {
    const std::string name = source.file.string();
    const std::string as_told = source.mapping.file.filename().string() + " says so";
    if (source.holds_automapping_rules) skipped.push_back({name, "it holds rules for Tiled's automapping"});
    else if (source.mapping.is_skipped) skipped.push_back({name, as_told});
    else
        for (const Room* room : source.rooms)
            if (room->mapping.is_skipped) skipped.push_back({name + "#" + room->title(), as_told});
}

template <typename Loaded>
Loaded load_row(const LevelSet::Parts& parts, std::size_t index, Loaded (*build)(const Space&, const AnswerScope&)) {
    const auto& [space, error] = parts.rows.at(index);
    if (error) throw InputError(*error);
    const GameFile& source = *space.source;
    Loaded loaded = source.ledge_text
                        ? Loaded{load_ledge_file(source, *source.ledge_text)}
                        : Documents::within(source.file, [&, &it = space] { return build(it, parts.scope); });
    name_what_is_buried(loaded);
    return loaded;
}

/// There is at least one.
LevelSet levels_of(const Path& file, const Mapping& mapping, const FileReader& reader) {
    const auto settings = [mapping](const MapName&) {
        Mapping own = mapping;
        own.is_skipped = false;
        return own;
    };
    LevelSet levels(std::span(&file, 1), settings, reader);
    if (levels.entries().empty()) throw InputError(file, "is no level: it holds rules for Tiled's automapping");
    return levels;
}

} // namespace

LevelSet::LevelSet(std::span<const Path> files, const Settings& settings, const FileReader& reader, bool whole_game) {
    const auto parts = std::make_shared<Parts>(files, settings, reader);
    auto rows = rows_of_maps(parts->atlas);
    for (const GameFile* source : parts->atlas.sources()) {
        if (!source->is_named) continue;
        add_skipped(*source, parts->skipped);
        if ((source->error || source->ledge_text) && !source->mapping.is_skipped)
            parts->rows.push_back({{.source = source, .mapping = source->mapping}, source->error});
        for (auto [row, end] = rows.equal_range(source); row != end; ++row)
            parts->rows.push_back(std::move(row->second));
    }
    std::vector<const Space*> spaces;
    for (const Row& row : parts->rows) {
        parts->entries.push_back({row.space.source->file, row.space.level, row.space.mapping});
        if (!row.space.rooms.empty()) spaces.push_back(&row.space);
    }
    parts->scope = AnswerScope(spaces, whole_game);
    parts_ = parts;
}

std::span<const LevelSet::Entry> LevelSet::entries() const { return parts_->entries; }
std::span<const LevelSet::Skipped> LevelSet::skipped() const { return parts_->skipped; }

LoadedLevel LevelSet::load(std::size_t index) const { return load_row(*parts_, index, import_space); }
LoadedMap LevelSet::load_map(std::size_t index) const { return load_row(*parts_, index, import_space_with_art); }

LoadedLevel load_draft(const Path& file, const Mapping& mapping, const FileReader& reader) {
    return levels_of(file, mapping, reader).load(0);
}

LoadedMap load_map(const Path& file, const Mapping& mapping, const FileReader& reader) {
    return levels_of(file, mapping, reader).load_map(0);
}

LoadedLevel load_level(const Path& file, const Mapping& mapping, const FileReader& reader) {
    LoadedLevel loaded = load_draft(file, mapping, reader);
    loaded.require_playable(file);
    return loaded;
}

} // namespace ledge
