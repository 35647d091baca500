#include "game/view/sprint_regions.hpp"

#include "game/generator/generator.hpp"

namespace ledge {

std::optional<int> region_of(const Level& sprint, const Rect& room) {
    constexpr std::size_t least_rooms_for_three = 9;
    const std::size_t rooms = sprint.rooms.size();
    const std::size_t regions = rooms >= least_rooms_for_three ? 3 : 2;
    for (std::size_t index = 0; index < rooms; ++index)
        if (sprint.rooms[index] == room) return static_cast<int>(index * regions / rooms);
    return std::nullopt;
}

// They keep the order of the other variants, from morning to night and round again, and may skip every other one.
Biome biome_of_region(const Level& sprint, int region) {
    const auto choice = static_cast<int>(scatter(sprint.seed.value_or(Seed{}).number, 0) * 2 * region_kinds);
    const int stride = 1 + choice / region_kinds;
    return static_cast<Biome>((choice + region * stride) % region_kinds);
}

Biome biome_in(const Level& level, Vec2 place) {
    if (!is_sprint(level)) return biome_at(place.x);
    for (const Rect& room : level.rooms)
        if (room.contains(place)) return biome_of_region(level, region_of(level, room).value_or(0));
    return biome_of_region(level, 0);
}

} // namespace ledge
