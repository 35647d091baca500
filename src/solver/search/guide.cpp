#include "src/solver/search/guide.hpp"

namespace ledge::solver {

std::pair<std::uint32_t, int> Guide::closed_doors(const DistanceField& to_target) const {
    const Run& run = simulator_.run();
    const Tuning& tuning = map.course.tuning();
    std::pair<std::uint32_t, int> closed{0, 0};
    for (std::uint32_t at = to_target.first_gate(); at != DistanceField::no_gate; at = to_target.gate(at).next) {
        const PlacedThing& door = map.course.things()[to_target.gate(at).door];
        if (run.changes.progress.has(door.slot)) continue;
        // A switch opens every door of its lock, but helps only with those that can be reached in its time.
        const std::uint32_t until = run.changes.end_of_countdown(door.slot);
        const double apart = length(door.box.nearest(run.hero.position) - run.hero.position) - tuning.width;
        const bool is_in_time =
            until != 0 && closed.second == 0 && apart <= (until - run.ticks()) * tick_seconds * tuning.top_speed;
        if (!is_in_time && closed.second++ == 0) closed.first = to_target.gate(at).door;
    }
    return closed;
}

// A door on the way to a key counts for less than the one that the key is for, so that opening either is progress.
double Guide::distance(DistanceField& to_target, double shift, double door_cost) {
    constexpr double share_of_next_door = 0.25;
    constexpr double least_door_cost =
        thresholds.door_cost / 64; // Ends the chain where keys lie behind each other's doors.
    const Run& run = simulator_.run();
    const double direct = to_target.distance(run.hero.position + Vec2{shift, -map.course.tuning().height / 2});
    if (to_target.first_gate() == DistanceField::no_gate) return direct;
    const auto [door, count] = closed_doors(to_target);
    if (count == 0) return direct;
    const std::uint32_t first_door = to_target.gate(to_target.first_gate()).door;
    const bool is_racing =
        first_door != door && run.changes.end_of_countdown(map.course.things()[first_door].slot) != 0;
    DistanceField* to_opener =
        door_cost > least_door_cost && !is_racing ? field_to_pickups(map.course.things()[door].slot) : nullptr;
    return count * door_cost +
           (to_opener != nullptr ? distance(*to_opener, shift, door_cost * share_of_next_door) : direct);
}

double Guide::distance(const Plan& plan, double shift) {
    const bool lacks_move = plan.move && !simulator_.run().changes.progress.has(*plan.move);
    DistanceField* to_move = lacks_move ? field_to_pickups(*plan.move) : nullptr;
    return to_move != nullptr ? thresholds.door_cost + distance(*to_move, shift) : distance(*plan.to_target, shift);
}

DistanceField* Guide::field_to_pickups(std::uint32_t slot) {
    if (slot >= to_pickups_.size()) to_pickups_.resize(slot + 1);
    if (to_pickups_[slot]) return to_pickups_[slot].get();
    std::vector<Rect> openers;
    for (const PlacedThing& thing : map.course.things())
        if (thing.slot == slot && thing.kind->influence != Influence::bars) openers.push_back(thing.box);
    if (!openers.empty()) to_pickups_[slot] = std::make_unique<DistanceField>(map, openers);
    return to_pickups_[slot].get();
}

} // namespace ledge::solver
