// Seeded levels on a grid of tiles, in shapes that the generator does not make: caves, towers, crowded screens and
// worlds of rooms.
#pragma once

#include "tests/support/levels.hpp"

#include <ledge/random.hpp>

namespace ledge::test {

inline constexpr double tile = 32;

class Tiles {
public:
    static constexpr char air = ' ', rock = '#', spike = '^', plank = '-', ladder = 'H';

    Tiles(int its_columns, int its_rows, char fill = air)
        : columns(its_columns), rows(its_rows), tiles_(static_cast<std::size_t>(columns * rows), fill) {}

    char at(int x, int y) const { return x < 0 || y < 0 || x >= columns || y >= rows ? rock : tiles_[index(x, y)]; }
    void fill(int left, int top, int width, int height, char with) {
        for (int y = std::max(top, 0); y < std::min(top + height, rows); ++y)
            for (int x = std::max(left, 0); x < std::min(left + width, columns); ++x) tiles_[index(x, y)] = with;
    }
    /// The middle of the tile's bottom edge.
    static Vec2 foot(int x, int y) { return {(x + 0.5) * tile, (y + 1) * tile}; }

    /// With a collider for each run of like tiles in a row.
    Level level(Vec2 start, Vec2 goal) const {
        Level made{.bounds = {0, 0, columns * tile, rows * tile},
                   .start = start,
                   .goals = {Rect::standing_on(goal, {tile, tile})}};
        for (int y = 0; y < rows; ++y)
            for (int x = 0, end = 0; x < columns; x = end) {
                const char kind = at(x, y);
                for (end = x; end < columns && at(end, y) == kind;) ++end;
                const Rect box{x * tile, y * tile, (end - x) * tile, kind == plank ? 8 : tile};
                const Surface surface = kind == rock    ? Surface::solid
                                        : kind == spike ? Surface::hazard
                                        : kind == plank ? Surface::one_way
                                                        : Surface::ladder;
                if (kind != air) made.colliders.push_back({box, surface});
            }
        return made;
    }

    int columns;
    int rows;

private:
    std::size_t index(int x, int y) const { return static_cast<std::size_t>(std::ptrdiff_t{y} * columns + x); }

    std::vector<char> tiles_;
};

/// Noise that is smoothed into caves, with spikes on some floors. It may or may not have a route, unless a winding
/// tunnel is dug through it.
inline Level cave_level(SeededRandom& random, int screens = 1, bool has_tunnel = false) {
    Tiles tiles(30 * screens, 20);
    for (int y = 0; y < tiles.rows; ++y)
        for (int x = 0; x < tiles.columns; ++x) tiles.fill(x, y, 1, 1, random.chance(0.38) ? Tiles::rock : Tiles::air);
    for (int round = 0; round < 2; ++round) {
        const Tiles before = tiles;
        for (int y = 0; y < tiles.rows; ++y)
            for (int x = 0; x < tiles.columns; ++x) {
                int rocks = 0;
                for (int near = 0; near < 9; ++near)
                    rocks += before.at(x + near % 3 - 1, y + near / 3 - 1) == Tiles::rock ? 1 : 0;
                tiles.fill(x, y, 1, 1, rocks >= 5 ? Tiles::rock : Tiles::air);
            }
    }
    for (int x = 0, y = 10; has_tunnel && x < tiles.columns; x += 3) {
        y = std::clamp(y + random.integer(-1, 1), 6, 16);
        tiles.fill(x, y - 4, 3, 5, Tiles::air);
        if (random.chance(0.7)) tiles.fill(x, y + 1, 3, 1, Tiles::rock);
    }
    std::vector<Vec2> floors;
    for (int x = 0; x < tiles.columns; ++x)
        for (int y = 1; y + 1 < tiles.rows; ++y) {
            if (tiles.at(x, y) != Tiles::air || tiles.at(x, y - 1) != Tiles::air || tiles.at(x, y + 1) != Tiles::rock)
                continue;
            if (random.chance(0.15)) tiles.fill(x, y, 1, 1, Tiles::spike);
            else floors.push_back(Tiles::foot(x, y));
        }
    return tiles.level(floors.at(0), floors.back());
}

/// Ledges up a shaft, each within a plain jump of the one before. It has a route and no trap.
inline Level tower_level(SeededRandom& random, int screens) {
    Tiles tiles(30, 20 * screens, Tiles::rock);
    tiles.fill(1, 1, 28, tiles.rows - 2, Tiles::air);
    int x = 12;
    int y = tiles.rows - 1;
    for (int way = 1; y > 7;) {
        y -= random.integer(2, 3);
        if (random.chance(0.2) || x + 6 * way < 2 || x + 6 * way > 24) way = -way;
        if (x + 6 * way < 2 || x + 6 * way > 24) way = -way;
        x += way * random.integer(4, 6);
        tiles.fill(x, y, 3, 1, random.chance(0.5) ? Tiles::plank : Tiles::rock);
    }
    return tiles.level(Tiles::foot(2, tiles.rows - 2), Tiles::foot(x + 1, y - 1));
}

/// A floor under many short platforms, with coins and walking enemies on them. It has a route and no trap.
inline Level crowded_level(SeededRandom& random, int screens) {
    Tiles tiles(30 * screens, 20);
    tiles.fill(0, 19, tiles.columns, 1, Tiles::rock);
    std::vector<Vec2> spots;
    for (int y = 16; y > 4; y -= 3)
        for (int x = random.integer(3, 5); x + 7 < tiles.columns; x += random.integer(7, 8)) {
            tiles.fill(x, y, 5, 1, random.chance(0.6) ? Tiles::plank : Tiles::rock);
            spots.push_back(Tiles::foot(x + 2, y - 1));
        }
    Level level = tiles.level(Tiles::foot(0, 18), spots.back());
    spots.pop_back();
    for (const Vec2 spot : spots)
        if (random.chance(0.4)) level.things.push_back(thing_at("enemy", spot));
        else level.coins.push_back(spot - Vec2{0, 20});
    return level;
}

/// A maze of rooms of one screen each, joined by doorways and ladders. Each key lies before its door, and every way can
/// be walked back, so it has a route and no trap. The same seed gives the same rooms for any number of keys.
inline Level room_world(SeededRandom& random, int columns, int rows, int keys) {
    constexpr int width = 30;
    constexpr int height = 20;
    constexpr int floor = height - 2;
    Tiles tiles(columns * width, rows * height, Tiles::rock);
    const auto foot_in = [&](int room, int x) {
        return Tiles::foot(room % columns * width + x, room / columns * height + floor);
    };
    for (int room = 0; room < columns * rows; ++room) {
        const int left = room % columns * width;
        const int top = room / columns * height;
        tiles.fill(left + 1, top + 1, width - 2, floor, Tiles::air);
        tiles.fill(left + random.integer(4, 7), top + floor - 1, 2, 2, Tiles::rock);
        tiles.fill(left + random.integer(17, 20), top + floor - 2, 4, 1, Tiles::rock);
    }
    std::vector<int> order{0};
    std::pair<std::size_t, int> deepest{};
    std::vector<std::pair<Rect, std::size_t>> doorways; // Each with the number of rooms that were dug before it.
    std::vector<bool> is_dug(static_cast<std::size_t>(columns * rows));
    is_dug[0] = true;
    for (std::vector path{0}; !path.empty();) {
        const int room = path.back();
        std::vector<int> next;
        for (const int other : {room % columns > 0 ? room - 1 : -1, room % columns + 1 < columns ? room + 1 : -1,
                                room - columns, room + columns})
            if (other >= 0 && other < columns * rows && !is_dug[static_cast<std::size_t>(other)]) next.push_back(other);
        if (next.empty()) {
            path.pop_back();
            continue;
        }
        const int other = next[random.next_u32() % next.size()];
        const int left = std::max(room, other) % columns * width;
        const int top = std::max(room, other) / columns * height;
        if (room / columns == other / columns) {
            tiles.fill(left - 1, top + floor - 2, 2, 3, Tiles::air);
            doorways.emplace_back(Rect{(left - 0.5) * tile, (top + floor - 2) * tile, tile, 3 * tile}, order.size());
        } else {
            tiles.fill(left + 13, top - 1, 1, height, Tiles::ladder);
        }
        is_dug[static_cast<std::size_t>(other)] = true;
        order.push_back(other);
        path.push_back(other);
        deepest = std::max(deepest, {path.size(), other});
    }
    Level level = tiles.level(foot_in(0, 2), foot_in(deepest.second, 26));
    for (int key = 0; key < keys; ++key) {
        const auto& [doorway, rooms_before] =
            doorways[doorways.size() * static_cast<std::size_t>(key + 1) / static_cast<std::size_t>(keys + 1)];
        const std::string lock = "k" + std::to_string(key);
        const std::size_t back = std::min<std::size_t>(random.next_u32() % 8, rooms_before - 1);
        level.things.push_back(make_thing("door", doorway, lock));
        level.things.push_back(thing_at("key", foot_in(order[rooms_before - 1 - back], 10) - Vec2{0, 64}, lock));
    }
    return level;
}

} // namespace ledge::test
