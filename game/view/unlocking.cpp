#include "game/view/unlocking.hpp"

#include <ledge/fixed_step.hpp>

namespace ledge {
namespace {

/// A door this near is in sight on the smallest stage, and is open before a running hero gets there.
constexpr double unlocking_reach = 230;
constexpr double long_open = 60;

/// A run does not say where the hero has been, so this is a guess. A wrong one only skips the moment, or repeats it.
bool is_passed(const Rect& door, const Level& level, Vec2 feet) {
    if (!is_sprint(level)) return (level.start.x < door.left) != (feet.x < door.left);
    // A sprint leads every way, but its keys lie in the rooms of their doors.
    return std::ranges::none_of(level.rooms,
                                [&](const Rect& room) { return room.contains(door.center()) && room.contains(feet); });
}

} // namespace

double gap_to_hero(const Rect& box, const Course& course, const Run& run) {
    const Rect hero = run.hero.box(course.tuning());
    return length(box.grown(hero.width / 2, hero.height / 2).nearest(hero.center()) - hero.center());
}

Unlocking::Unlocking(const Course& course) : seconds_(course.things().size(), waiting) {
    for (std::uint32_t index = 0; index < course.things().size(); ++index)
        if (course.things()[index].kind->influence == Influence::bars) doors_.push_back(index);
}

void Unlocking::cut_to(const Course& course, const Run& run) {
    for (const std::uint32_t index : doors_) {
        const PlacedThing& door = course.things()[index];
        const bool is_near = gap_to_hero(door.box, course, run) < unlocking_reach;
        seconds_[index] = !is_there(door, run) && (is_near || is_passed(door.box, course.level(), run.hero.position))
                              ? long_open
                              : waiting;
    }
}

const PlacedThing* Unlocking::tick(const Course& course, const Run& run) {
    const PlacedThing* unlocked = nullptr;
    for (const std::uint32_t index : doors_) {
        const PlacedThing& door = course.things()[index];
        double& seconds = seconds_[index];
        const double before = seconds;
        // A door that a switch holds open does not shut to wait for its key.
        if (run.changes.end_of_countdown(door.slot) != 0) seconds = long_open;
        else if (!run.changes.progress.has(door.slot)) seconds = waiting;
        else if (seconds != waiting) seconds += tick_seconds;
        else if (gap_to_hero(door.box, course, run) < unlocking_reach) seconds = 0;
        if (before != waiting && before < flight_seconds && seconds >= flight_seconds) unlocked = &door;
    }
    return unlocked;
}

} // namespace ledge
