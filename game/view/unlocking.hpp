// The moment at a door whose key has been taken. To the rules it is open at once. In the picture it waits for the hero,
// the key flies to its lock, and then it opens.
#pragma once

#include <ledge/level/run.hpp>

namespace ledge {

class Unlocking {
public:
    static constexpr double waiting = -1;
    static constexpr double flight_seconds = 0.32;
    static constexpr double turn_seconds = 0.12; ///< The key turns in the lock, and then the door rises.

    explicit Unlocking(const Course& course);

    /// After a cut, the doors that the hero is near or has passed stand open, and the others wait.
    void cut_to(const Course& course, const Run& run);
    /// Returns the door whose key reached its lock in this tick, or null.
    const PlacedThing* tick(const Course& course, const Run& run);
    /// Since the key set off for this one of the course's things, or `waiting`.
    double seconds(std::uint32_t thing) const { return seconds_[thing]; }

private:
    std::vector<std::uint32_t> doors_;
    std::vector<double> seconds_; ///< By thing.
};

/// Between the hero's body and a box. 0 where they touch.
double gap_to_hero(const Rect& box, const Course& course, const Run& run);

} // namespace ledge
