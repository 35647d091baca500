// Follows the properties by which one object points at another: a line to travel along, or a place to go to.
#pragma once

#include "src/maps/world/atlas.hpp"

namespace ledge {

class Linker {
public:
    /// The map that a target such as "cave.tmx#entrance" names. It throws InputError if there is none.
    using RoomFinder = std::function<Room&(const Room& from, const std::string& name)>;

    explicit Linker(RoomFinder find_room) : find_room_(std::move(find_room)) {}

    /// Fills in the `links` of the room's objects, and marks those that they point at.
    void link(Room& room);

private:
    struct Place {
        Room* room = nullptr;
        const MapLayer* layer = nullptr;
        const MapObject* object = nullptr;
    };
    /// A label that several objects share has an empty place.
    using Index = std::map<std::string, Place>;
    struct Follower {
        Room& room;
        const MapObject& object;
        Finding reading;
        Labels labels; ///< With the properties that a rule gives it.
        Link link{};
    };

    void follow_all(Follower& from);
    bool follow(Follower& from, const std::string& property, const std::string& value);
    bool follow_to_a_map(Follower& from, const std::string& value);
    static void connect(Follower& from, const Place& to, bool is_a_path);
    const Index& ids_of(Room& room);
    const Index& names_in(Room& room);

    RoomFinder find_room_;
    std::map<const void*, Index> ids_; ///< By room, or by source for LDtk, whose ids are the project's.
    std::map<const Room*, Index> names_;
};

} // namespace ledge
