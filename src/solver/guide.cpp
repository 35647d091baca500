#include "src/solver/guide.hpp"

namespace ledge::solver {

std::pair<std::uint32_t, int> Guide::closed_doors(const DistanceField& to_target, const State& state) const {
    const Changes& changes = simulator_.setting(state).changes;
    std::pair<std::uint32_t, int> closed{0, 0};
    for (std::uint32_t at = to_target.first_gate(); at != DistanceField::no_gate; at = to_target.gate(at).next) {
        const std::uint32_t door = to_target.gate(at).door;
        const std::uint32_t slot = map.course.things()[door].slot;
        // A switch opens every door of its lock, but helps only with those that can be reached in its time.
        const std::uint32_t until = changes.end_of_countdown(slot);
        const double apart = length(map.course.things()[door].box.nearest(state.hero.position) - state.hero.position) -
                             map.course.tuning().width;
        const bool is_in_time = until != 0 && closed.second == 0 &&
                                apart <= (until - state.hero.tick) * tick_seconds * map.course.tuning().top_speed;
        if (!changes.progress.has(slot) && !is_in_time && closed.second++ == 0) closed.first = door;
    }
    return closed;
}

// A door on the way to a key counts for less than the one that the key is for, so that opening either is progress.
double Guide::distance(DistanceField& to_target, const State& state, double shift, double door_cost) {
    const double direct = to_target.distance(state.hero.position + Vec2{shift, -map.course.tuning().height / 2});
    if (to_target.first_gate() == DistanceField::no_gate) return direct;
    const auto [door, count] = closed_doors(to_target, state);
    if (count == 0) return direct;
    const bool is_racing = simulator_.setting(state).changes.end_of_countdown(
                               map.course.things()[to_target.gate(to_target.first_gate()).door].slot) != 0 &&
                           to_target.gate(to_target.first_gate()).door != door;
    DistanceField* to_opener =
        door_cost > 5e3 && !is_racing ? field_to_openers(map.course.things()[door].slot) : nullptr;
    return count * door_cost + (to_opener != nullptr ? distance(*to_opener, state, shift, door_cost / 4) : direct);
}

DistanceField* Guide::field_to_openers(std::uint32_t slot) {
    if (slot >= to_openers_.size()) to_openers_.resize(slot + 1);
    if (to_openers_[slot]) return to_openers_[slot].get();
    std::vector<Rect> openers;
    for (const PlacedThing& thing : map.course.things())
        if (thing.slot == slot && thing.kind->influence == Influence::opens) openers.push_back(thing.box);
    if (!openers.empty()) to_openers_[slot] = std::make_unique<DistanceField>(map, openers);
    return to_openers_[slot].get();
}

} // namespace ledge::solver
