#include "src/solver/visited.hpp"

#include <ledge/level/hash.hpp>
#include <ledge/reach.hpp>

namespace ledge {
namespace {

Grid zones_around_lifts(const Course& course) {
    const double flight = Reach(course.tuning(), true).widest_gap();
    std::vector<Rect> zones;
    for (const Lift& lift : course.world().lifts()) zones.push_back(lift.path().grown(flight));
    return Grid(zones);
}

} // namespace

StateKeys::StateKeys(const Course& course, double resolution)
    : course_(course), resolution_(resolution),
      stride_(std::clamp(static_cast<int>(resolution * ticks_per_second / course.tuning().top_speed) + 1, 2, 12)),
      lift_zones_(zones_around_lifts(course)) {}

bool StateKeys::near_lift(Vec2 position) const {
    bool near = false;
    lift_zones_.visit(Rect::around(position, {}), [&](std::uint32_t) { near = true; });
    return near;
}

std::uint64_t StateKeys::key_of(const SearchState& state) const {
    const Character& hero = state.hero;
    const Tuning& tuning = course_.tuning();
    // The offset makes truncation round to the nearest for negative values too.
    constexpr double offset = 1'000'000'000.5;
    const auto bucket = [](double value, double size) { return static_cast<std::int64_t>(value / size + offset); };
    const double fineness = 16 / resolution_;
    const Vec2 v = hero.velocity;

    Hash hash;
    hash.add_whole(bucket(hero.position.x, resolution_)).add_whole(bucket(hero.position.y, resolution_));
    hash.add_whole(bucket(v.x, tuning.top_speed / (hero.grounded() ? 8 : fineness)));
    // A rise is told apart by the height that it has left, a fall only roughly by its speed.
    hash.add_whole(v.y < 0 ? -bucket(v.y * v.y / (2 * tuning.gravity()), resolution_)
                           : bucket(v.y, tuning.fall_speed / (2 * fineness)));
    auto flags = static_cast<std::uint64_t>(hero.mode);
    for (const bool flag :
         {hero.dash_ready, hero.cooldown_ticks > 0, hero.coyote_ticks > 0, hero.lock_ticks > 0, hero.lift != no_lift})
        flags = flags * 2 + static_cast<std::uint64_t>(flag);
    hash.add(flags << 32U | state.memory);

    std::uint64_t phases = 0;
    lift_zones_.visit(Rect::around(hero.position, {}), [&](std::uint32_t lift) {
        const std::uint32_t time = hero.tick % course_.world().lifts()[lift].period_ticks();
        phases += Hash().add(lift).add(time / static_cast<std::uint32_t>(resolution_)).value();
    });
    return hash.add(phases).value() | 1U; // Zero marks an empty slot.
}

std::uint64_t& Visited::slot_for(std::uint64_t key) {
    const std::size_t mask = slots_.size() - 1;
    auto index = static_cast<std::size_t>(key >> 32U) & mask;
    while (slots_[index] != 0 && slots_[index] != key) index = (index + 1) & mask;
    return slots_[index];
}

bool Visited::insert(std::uint64_t key) {
    std::uint64_t& slot = slot_for(key);
    if (slot == key) return false;
    slot = key;
    if (++size_ * 4 > slots_.size() * 3) {
        const auto old = std::exchange(slots_, std::vector<std::uint64_t>(slots_.size() * 2));
        for (const std::uint64_t kept : old)
            if (kept != 0) slot_for(kept) = kept;
    }
    return true;
}

} // namespace ledge
