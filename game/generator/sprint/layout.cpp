#include "game/generator/sprint/layout.hpp"

namespace ledge::sprint {
namespace {

/// A room takes about seven seconds with its coin. With one more or one fewer, some runs would leave the promised
/// length.
constexpr std::size_t room_count = 10;
constexpr std::size_t fortress_rooms = 4;
constexpr std::size_t air_jump_rooms = 2;
/// Two, so that the level is still as hard as it says if a player finds a trick for one.
constexpr int cruxes = 2;

/// From a sprint's first room to its last.
struct Ramp {
    double first_challenge, last_challenge;
    double first_window, last_window;
};
constexpr std::array<Ramp, 3> ramps{{{0, 0.4, 0.5, 0.27}, {0.2, 0.7, 0.38, 0.16}, {0.5, 1, 0.24, 0.08}}};

Vec2 step_towards(Heading heading) {
    const int down = static_cast<int>(heading == Heading::down) - static_cast<int>(heading == Heading::up);
    return {direction_of(heading) * room_size.x, down * room_size.y};
}

bool has_room_at(const std::vector<Brief>& rooms, Vec2 corner) {
    return std::ranges::any_of(rooms, [&](const Brief& room) { return room.box.position() == corner; });
}

Heading draw_way_out(const Brief& room, SeededRandom& random) {
    const bool came_sideways = direction_of(room.way_in) != 0;
    const bool goes_on = room.is_first || (room.is_last ? came_sideways : random.chance(came_sideways ? 0.5 : 0.12));
    if (goes_on) return room.way_in;
    if (came_sideways) return random.chance(0.6) ? Heading::up : Heading::down;
    return random.chance(0.5) ? Heading::right : Heading::left;
}

/// Empty if it runs into itself.
std::vector<Brief> draw_walk(Plan plan, SeededRandom& random) {
    std::vector<Brief> rooms;
    for (Brief room{.box = Rect::between({}, room_size)}; rooms.size() < room_count;) {
        if (has_room_at(rooms, room.box.position())) return {};
        room.is_first = rooms.empty();
        room.is_last = rooms.size() + 1 == room_count;
        room.way_in = room.way_out;
        room.way_out = plan == Plan::straight ? Heading::right : draw_way_out(room, random);
        rooms.push_back(room);
        room.box = room.box.moved(step_towards(room.way_out));
    }
    return rooms;
}

bool leads_every_way(const std::vector<Brief>& rooms) {
    return std::ranges::all_of(std::array{Heading::left, Heading::up, Heading::down}, [&](Heading heading) {
        return std::ranges::find(rooms, heading, &Brief::way_in) != rooms.end();
    });
}

/// A crux needs a crossing, where nothing can be skipped by falling, and it needs a hero without the air jump. Returns
/// whether the fortress has enough of those rooms.
bool plan_the_ending(std::vector<Brief>& rooms, bool has_air_jump) {
    const std::size_t first_with_air_jump = rooms.size() - (has_air_jump ? air_jump_rooms : 0);
    const std::size_t first_of_fortress = rooms.size() - fortress_rooms - (has_air_jump ? 1 : 0);
    int placed = 0;
    for (std::size_t index = rooms.size(); index-- > first_of_fortress;) {
        Brief& room = rooms[index];
        room.is_fortress = true;
        room.gives_air_jump = index == first_with_air_jump;
        room.has_air_jump = index >= first_with_air_jump;
        room.has_crux = placed < cruxes && room.is_crossing() && !room.has_air_jump;
        placed += room.has_crux ? 1 : 0;
    }
    return placed == cruxes;
}

/// In tiles from the room's top.
struct Rows {
    int highest, lowest;
};

/// A room that leads up is entered low, and one that leads down is entered high.
Rows exit_rows(const Brief& room, const Brief& next) {
    if (room.way_out == Heading::up) return {4, 5};
    if (room.way_out == Heading::down) return {18, 21};
    if (room.way_in == Heading::up) return next.way_out == Heading::up ? Rows{9, 16} : Rows{7, 12};
    if (room.way_in == Heading::down) return next.way_out == Heading::down ? Rows{10, 15} : Rows{14, 20};
    if (next.way_out == Heading::up) return {15, 20};
    return next.way_out == Heading::down ? Rows{8, 12} : Rows{11, 18};
}

} // namespace

std::vector<Brief> lay_out_rooms(Difficulty difficulty, Plan plan, SeededRandom& random) {
    const bool has_air_jump = difficulty != Difficulty::easy && random.chance(0.4);
    std::vector<Brief> rooms;
    const auto follows_plan = [&] { return plan == Plan::straight ? !rooms.empty() : leads_every_way(rooms); };
    while (!follows_plan() || !plan_the_ending(rooms, has_air_jump)) rooms = draw_walk(plan, random);

    Rect all = rooms.front().box;
    for (const Brief& room : rooms) all = all.united(room.box);
    for (Brief& room : rooms) room.box = room.box.moved(-all.position());

    const Ramp& ramp = ramps[static_cast<std::size_t>(difficulty)];
    for (std::size_t index = 0; index < room_count; ++index) {
        Brief& room = rooms[index];
        const double progress = static_cast<double>(index) / static_cast<double>(room_count - 1);
        room.difficulty = difficulty;
        room.challenge = mix(ramp.first_challenge, ramp.last_challenge, progress);
        room.window = mix(ramp.first_window, ramp.last_window, room.has_crux ? 1 : progress);
        room.trip_window = mix(room.window, ramp.last_window, 0.6);
        const Rows rows = exit_rows(room, rooms[std::min(index + 1, room_count - 1)]);
        room.highest_exit = room.box.top + tile * rows.highest;
        room.lowest_exit = room.box.top + tile * rows.lowest;
        room.has_cellar = !has_room_at(rooms, room.box.position() + step_towards(Heading::down));
        room.has_roof = has_room_at(rooms, room.box.position() + step_towards(Heading::up)) ||
                        (!room.is_first && random.chance(room.is_fortress && !room.is_last ? 0.8 : 0.4));
        const auto is_open_country = [](const Brief& r) { return r.is_crossing() && !r.has_roof && !r.is_fortress; };
        if (index > 0 && is_open_country(room) && is_open_country(rooms[index - 1]))
            room.is_open_behind = rooms[index - 1].is_open_ahead = true;
    }
    return rooms;
}

} // namespace ledge::sprint
