// All the maps of a game, read once, with the roles of their objects and the links between them.
#pragma once

#include "src/maps/read/readers.hpp"
#include "src/maps/roles/role_assignment.hpp"

#include <ledge/maps/level_set.hpp>

#include <deque>

namespace ledge {

struct GameFile;

struct JudgedObject {
    const MapLayer* layer;
    const MapObject* object;
    Finding finding;
};

/// A Tiled map or an LDtk level, with what is said about it.
struct Room {
    Room(const GameFile& its_source, MapName its_name, Map its_map, Vec2 its_place, Mapping its_mapping);

    /// The LDtk level's name, or else the file's.
    std::string title() const { return map.name.empty() ? name.file.filename().string() : map.name; }
    /// Where it lies in its world.
    Rect box() const { return extent.moved(place); }
    Item item_of(const JudgedObject& judged) const;
    /// Calls `visit(item, finding)` for each object, and for each kind of tile in each layer.
    void each_item(const std::function<void(const Item&, const Finding&)>& visit) const;

    const GameFile& source;
    const MapName name;
    const Map map;
    const Rect extent;
    const Vec2 place; ///< In a Tiled world. An LDtk level is in its world's pixels already.
    const Mapping mapping;
    const RoleAssignment roles;
    std::map<const MapObject*, Link> links{};
    std::vector<JudgedObject> objects{};
};

/// One file.
struct GameFile {
    std::filesystem::path file;
    Mapping mapping{};
    bool is_named = true; ///< Otherwise it was read only because a door leads there.
    std::vector<Room*> rooms{};
    bool holds_automapping_rules = false;
    std::optional<std::string> ledge_text{};
    std::optional<InputError> error{};
};

class Atlas {
public:
    Atlas(std::span<const std::filesystem::path> files, LevelSet::Settings settings, const FileReader& reader);
    Atlas(const Atlas&) = delete;
    Atlas& operator=(const Atlas&) = delete;

    /// In the order in which they were named. A map of a world that is named too has no source of its own.
    const std::vector<const GameFile*>& sources() const { return in_order_; }
    const Room& room_of(const Map& map) const { return *by_map_.at(&map); }

private:
    GameFile& add_source(const std::filesystem::path& file, bool is_named);
    void read(GameFile& source);
    void add_world(GameFile& source, std::span<const WorldEntry> entries);
    void add_room(GameFile& source, MapName name, Map map, Vec2 place);
    Room& find_room(const Room& from, const std::string& name);

    const LevelSet::Settings settings_;
    const FileReader reader_;
    MapReader map_reader_;
    std::deque<GameFile> sources_;
    std::deque<Room> rooms_;
    std::vector<const GameFile*> in_order_;
    std::multimap<std::filesystem::path, Room*> by_file_; ///< By the one true path.
    std::map<const Map*, const Room*> by_map_;
    std::map<std::filesystem::path, const GameFile*> behind_doors_;
};

} // namespace ledge
