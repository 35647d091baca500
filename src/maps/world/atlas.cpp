#include "src/maps/world/atlas.hpp"

#include "src/maps/world/links.hpp"

#include <ledge/maps/disk.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

using Path = std::filesystem::path;

bool is_ledge_text(const Path& file, std::string_view text) {
    return !is_json(text) && !is_xml(text) &&
           (same_word(file.extension().string(), ".ledge") || text.find("ledge-") != std::string::npos);
}

/// Under [roles], `goal = "flag"` reads as a rule. Where nothing is called "goal", it is the setting, pasted there.
Mapping with_pasted_markers(Mapping mapping, const Map& map) {
    for (const RoleRule& rule : mapping.roles) {
        const bool is_start = rule.labels == "start";
        if (!(is_start || rule.labels == "goal") || rule.is_note || has_something_called(rule, map)) continue;
        std::optional<Marker>& marker = is_start ? mapping.start : mapping.goal;
        if (marker) continue;
        marker = std::string(rule.meaning.name());
        (is_start ? mapping.start_line : mapping.goal_line) = rule.line;
    }
    return mapping;
}

} // namespace

Room::Room(const GameFile& its_source, MapName its_name, Map its_map, Vec2 its_place, Mapping its_mapping)
    : source(its_source), name(std::move(its_name)), map(std::move(its_map)), extent(map.extent()), place(its_place),
      mapping(with_pasted_markers(std::move(its_mapping), map)), roles(map, mapping) {}

Item Room::item_of(const JudgedObject& judged) const {
    const auto link = links.find(judged.object);
    return roles.item_of(*judged.layer, *judged.object, link != links.end() ? link->second : Link{});
}

void Room::each_item(const std::function<void(const Item&, const Finding&)>& visit) const {
    for (const JudgedObject& judged : objects) visit(item_of(judged), judged.finding);
    for (const MapLayer& layer : map.layers)
        for (const RoleAssignment::TileCase& tile : roles.cases_in(layer)) {
            const Item item = RoleAssignment::item_of(layer, tile);
            visit(item, roles.role_of(item));
        }
}

Atlas::Atlas(std::span<const Path> files, LevelSet::Settings settings, const FileReader& reader)
    : settings_(std::move(settings)), reader_(reader), map_reader_(reader) {
    // Step 1. Read the files. Worlds go first, so that their maps are not read again as levels of their own.
    const auto is_world = [](const Path& file) { return same_word(file.extension().string(), ".world"); };
    std::map<const Path*, const GameFile*> worlds;
    for (const Path& file : files)
        if (is_world(file)) worlds[&file] = &add_source(file, true);
    const std::multimap in_worlds = by_file_;
    for (const Path& file : files)
        if (is_world(file)) in_order_.push_back(worlds.at(&file));
        else if (!in_worlds.contains(disk::true_path(file))) in_order_.push_back(&add_source(file, true));

    // Step 2. Follow what the objects point at. A door may add a map to the end of the list.
    Linker linker([this](const Room& from, const std::string& name) -> Room& { return find_room(from, name); });
    std::size_t linked = 0;
    while (linked < rooms_.size()) linker.link(rooms_[linked++]);

    // Step 3. Give each object its role.
    for (Room& room : rooms_)
        for (const MapLayer& layer : room.map.layers)
            for (const MapObject& object : layer.objects) {
                JudgedObject& judged = room.objects.emplace_back(JudgedObject{&layer, &object, {}});
                judged.finding = room.roles.role_of(room.item_of(judged));
            }
}

GameFile& Atlas::add_source(const Path& file, bool is_named) {
    GameFile& source = sources_.emplace_back(GameFile{file, settings_({file}), is_named});
    try {
        read(source);
    } catch (const InputError& error) {
        source.error = error;
        source.rooms.clear();
    } catch (const std::bad_alloc&) {
        source.rooms.clear();
        source.error = InputError(file, "the memory ran out while it was read");
    }
    return source;
}

void Atlas::read(GameFile& source) {
    std::string text = reader_(source.file);
    if (is_ledge_text(source.file, text)) {
        source.ledge_text = std::move(text);
        return;
    }
    MapFile read = map_reader_.read(std::move(text), source.file);
    source.holds_automapping_rules = read.holds_automapping_rules;
    if (read.holds_automapping_rules) return;
    for (Map& map : read.maps) {
        MapName name{source.file, map.name};
        add_room(source, std::move(name), std::move(map), {});
    }
    add_world(source, read.world);
}

void Atlas::add_world(GameFile& source, std::span<const WorldEntry> entries) {
    std::size_t cells = 0;
    std::size_t objects = 0;
    for (const auto& [file, place] : entries) {
        MapFile read = map_reader_.read(reader_(file), file);
        if (read.maps.size() != 1 || !read.maps.front().name.empty())
            throw InputError(source.file, fmt::format("{} is not a Tiled map", quote(file.filename().string())));
        cells += read.maps.front().cell_count();
        for (const MapLayer& layer : read.maps.front().layers) objects += layer.objects.size();
        if (cells > MapLimits::cells || objects > MapLimits::objects)
            throw InputError(source.file, fmt::format("its maps are over the limit of {} cells or {} objects together",
                                                      MapLimits::cells, MapLimits::objects));
        if (!read.holds_automapping_rules)
            add_room(source, {file.lexically_normal(), "", source.file}, std::move(read.maps.front()), place);
    }
}

void Atlas::add_room(GameFile& source, MapName name, Map map, Vec2 place) {
    Mapping mapping = name.level.empty() && name.world.empty() ? source.mapping : settings_(name);
    Room& room = rooms_.emplace_back(source, std::move(name), std::move(map), place, std::move(mapping));
    source.rooms.push_back(&room);
    by_map_[&room.map] = &room;
    if (room.name.level.empty()) by_file_.emplace(disk::true_path(room.name.file), &room);
}

// `name` is a level of the same project, or a file beside the map.
Room& Atlas::find_room(const Room& from, const std::string& name) {
    for (Room* sibling : from.source.rooms)
        if (same_word(sibling->map.name, name)) return *sibling;
    const Path file = Documents::resolve(Node{.text = name}, from.name.file).lexically_normal();
    const Path key = disk::true_path(file);
    const auto [first, last] = by_file_.equal_range(key);
    for (auto entry = first; entry != last; ++entry)
        if (&entry->second->source == &from.source) return *entry->second;
    if (first != last && !first->second->source.error) return *first->second;

    if (behind_doors_.size() >= MapLimits::rooms)
        throw InputError(file, fmt::format("doors may lead to at most {} maps", MapLimits::rooms));
    const auto [entry, is_new] = behind_doors_.try_emplace(key);
    if (is_new) in_order_.push_back(entry->second = &add_source(file, false));
    if (const auto& error = entry->second->error) throw InputError(*error);
    if (entry->second->rooms.size() != 1) throw InputError(file, "it is not a single map");
    return *entry->second->rooms.front();
}

} // namespace ledge
