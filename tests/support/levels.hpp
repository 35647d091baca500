// Small levels for tests of the rules, the solver and the game.
#pragma once

#include <ledge/level/data.hpp>
#include <ledge/tuning.hpp>

#include <fstream>
#include <sstream>

namespace ledge::test {

inline constexpr double ground = 600;

/// 1200 by 800, with the start at the left and the goal at the right end of a floor that the caller lays.
inline Level small_level(std::vector<Collider> colliders, double goal_floor = ground) {
    return {.bounds = {0, 0, 1200, 800},
            .start = {60, ground},
            .goals = {{1150, goal_floor - 64, 32, 64}},
            .colliders = std::move(colliders)};
}

inline Collider floor_between(double left, double right, double top = ground) {
    return {{left, top, right - left, 800 - top}};
}

inline Level flat_level() { return small_level({floor_between(0, 1200)}); }
inline Level gap_level(double width) { return small_level({floor_between(0, 400), floor_between(400 + width, 1200)}); }
inline Level cliff_level(double height) {
    return small_level({floor_between(0, 600), floor_between(600, 1200, ground - height)}, ground - height);
}

template <typename Part> Level with(Level level, const Part& part) {
    if constexpr (std::is_same_v<Part, Collider>) level.colliders.push_back(part);
    else if constexpr (std::is_same_v<Part, Lift>) level.lifts.push_back(part);
    else level.things.push_back(part);
    return level;
}
template <typename Part, typename... More> Level with(Level level, const Part& part, const More&... more) {
    return with(with(std::move(level), part), more...);
}

/// Of its kind's usual size, standing there.
inline Thing thing_at(std::string_view kind, Vec2 foot, std::string_view word = {}) {
    return make_thing(kind, Rect::standing_on(foot, find_kind(kind)->size), word);
}
inline Thing numbered(Thing thing, double number) {
    thing.number = number;
    return thing;
}
inline Thing moving(Thing thing, const Way& way) {
    thing.way = way;
    return thing;
}
inline Thing teleport_to(Vec2 target, Vec2 foot) {
    Thing thing = thing_at("teleport", foot);
    thing.target = target;
    return thing;
}
/// From the top of a small level down to its floor.
inline Rect barrier_at(double x) { return {x, 0, 32, ground}; }

#ifdef LEDGE_ROOT
inline std::string stored_text(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream(LEDGE_ROOT "/tests/data/" + name).rdbuf();
    return text.str();
}
inline Level stored_level(const std::string& name) { return *parse_level(stored_text(name)); }
#endif

/// Running and jumping only.
inline constexpr Tuning plain{.wall_slide = false, .wall_jump = false, .dash = false};

} // namespace ledge::test
