#include "src/solver/coins/passings.hpp"

#include "src/solver/coins/coin_objective.hpp"

#include <ledge/queries.hpp>

namespace ledge::solver {

const Rect* room_of(const Level& level, Vec2 point) {
    const auto room = std::ranges::find_if(level.rooms, [&](const Rect& box) { return box.contains(point); });
    return room == level.rooms.end() ? nullptr : &*room;
}

Passings::Passings(const Course& course, const Route& route) : course_(course) {
    const Vec2 to_middle{0, -course.tuning().height / 2};
    places_.reserve(route.trace.size());
    for (const Vec2 feet : route.trace) places_.push_back(Rect::around(feet + to_middle, {}));
    grid_ = Grid(places_);
}

// Rooms may lie close together that the route goes through at very different times, so the coin's own comes first.
std::uint32_t Passings::tick_at(Vec2 coin) const {
    constexpr int doublings_in_a_room = 4;
    constexpr int doublings_to_hold_any_level = 24;
    const Level& level = course_.level();
    std::optional<std::uint32_t> place;
    if (const Rect* room = room_of(level, coin)) place = nearest_in(*room, coin, doublings_in_a_room);
    if (!place) place = nearest_in(level.bounds.grown(coordinate_limit), coin, doublings_to_hold_any_level);
    return place.value_or(0) * Route::ticks_between_looks;
}

/// It looks in a square round the coin, and doubles its side until it holds a near place, or any place and is large.
std::optional<std::uint32_t> Passings::nearest_in(const Rect& area, Vec2 coin, int most_doublings) const {
    std::optional<std::pair<double, std::uint32_t>> nearest;
    const auto consider = [&](std::uint32_t place) {
        // Height counts for little: a coin above the route belongs where the route passes under it.
        const Vec2 apart = places_[place].position() - coin;
        std::pair candidate{length({apart.x, apart.y / vertical_discount}), place};
        if (nearest && candidate >= *nearest) return;
        if (cast_ray(course_.world(), coin, apart)) candidate.first += screen_size.x / 4;
        nearest = std::min(nearest.value_or(candidate), candidate);
    };
    double side = screen_size.y / 2;
    for (int doublings = 0; doublings < most_doublings; ++doublings) {
        const Vec2 half{side / 2, side / 2};
        grid_.visit(Rect::between(area.nearest(coin - half), area.nearest(coin + half)), consider);
        if (nearest && (nearest->first <= side || 2 * side >= screen_size.x)) return nearest->second;
        side *= 2;
    }
    return std::nullopt;
}

} // namespace ledge::solver
