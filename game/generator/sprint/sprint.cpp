#include "game/generator/sprint/sprint.hpp"

#include <ledge/random.hpp>

namespace ledge {

// The rooms are plain for now: each has one pit and one coin.
Sprint generate_sprint(Seed seed, const Tuning& /*tuning*/) {
    constexpr int rooms = 10;
    constexpr double floor = 512;
    SeededRandom random(seed.number);
    Level level{.seed = seed, .bounds = {0, 0, rooms * screen_size.x, screen_size.y}, .start = {64, floor}};
    for (int index = 0; index < rooms; ++index) {
        const Rect room{index * screen_size.x, 0, screen_size.x, screen_size.y};
        const double pit = room.left + 32 * random.integer(8, 18);
        level.rooms.push_back(room);
        level.colliders.push_back({Rect::between({room.left, floor}, {pit, room.bottom()})});
        level.colliders.push_back({Rect::between({pit + 128, floor}, {room.right(), room.bottom()})});
        level.coins.push_back({pit + 64, floor - 96});
        if (index > 0) level.flags.push_back(Rect::standing_on({room.left + 48, floor}, {16, floor}));
    }
    level.goals.push_back(Rect::standing_on({level.bounds.right() - 128, floor}, {16, floor}));
    return {level};
}

} // namespace ledge
