#include "src/solver/search/sameness.hpp"

#include "src/solver/thresholds.hpp"

#include <ledge/level/hash.hpp>

namespace ledge::solver {

Sameness::Sameness(const Simulator& simulator, const Movers& movers) : simulator_(simulator), movers_(movers) {
    for (const PlacedThing& thing : simulator.course.things())
        if (thing.kind->slot == ThingKind::Slot::own) owners_.push_back(&thing);
    first_own_slot_ = simulator.course.slot_count() - static_cast<std::uint32_t>(owners_.size());
}

std::uint64_t Sameness::key(double grain) const {
    const Character& hero = simulator_.hero();
    const Tuning& tuning = simulator_.course.tuning();
    const double fineness = thresholds.grain / grain;
    const Vec2 v = hero.velocity;
    // On the ground the hero gains speed in small steps, each of which must count as progress.
    constexpr double ground_speeds = 8;

    Hash hash;
    hash.add_whole(bucket(hero.position.x, grain)).add_whole(bucket(hero.position.y, grain));
    hash.add_whole(bucket(v.x, tuning.top_speed / (hero.grounded() ? ground_speeds : fineness)));
    // A rise is told apart by the height that it has left, a fall only roughly by its speed.
    hash.add_whole(v.y < 0 ? -1 - bucket(v.y * v.y / (2 * tuning.gravity()), grain)
                           : bucket(v.y, tuning.fall_speed / (2 * fineness)));
    std::uint64_t flags = static_cast<std::uint64_t>(hero.mode) << 8U | hero.air_jumps_used;
    for (const bool flag : {hero.dash_ready, hero.cooldown_ticks > 0, hero.coyote_ticks > 0, hero.lock_ticks > 0,
                            hero.rides_lift(), hero.crouching, hero.is_driven})
        flags = flags * 2 + static_cast<std::uint64_t>(flag);

    std::uint64_t phases = 0;
    movers_.each_near(Rect::around(hero.position, {}), [&](std::uint32_t index, const Movers::Mover& mover) {
        // An enemy is waited for standing still. Whoever got past it did so, whenever that was.
        if (mover.is_lift || (hero.grounded() && v.x == 0))
            phases +=
                Hash().add(index).add(hero.tick % mover.period / static_cast<std::uint32_t>(thresholds.grain)).value();
    });
    return hash.add(flags)
        .add(phases)
        .add(key_of_progress())
        .add(key_of_changes_within(thresholds.change_distance * fineness * fineness))
        .value();
}

std::uint64_t Sameness::key_of_progress() const {
    Hash hash = Hash().add_text(simulator_.own_state());
    for (const std::uint32_t slot : simulator_.run().changes.progress.slots()) {
        if (slot >= first_own_slot_) break;
        hash.add(slot);
    }
    return hash.value();
}

/// The running switches, and the nearest block or enemy that is gone or going.
std::uint64_t Sameness::key_of_changes_within(double distance) const {
    const Changes& changes = simulator_.run().changes;
    const Vec2 feet = simulator_.hero().position;
    std::pair<double, std::uint32_t> nearest{distance * distance, 0};
    const auto consider = [&](std::uint32_t slot, double weight) {
        if (slot < first_own_slot_ || slot - first_own_slot_ >= owners_.size()) return;
        const PlacedThing& thing = *owners_[slot - first_own_slot_];
        const Vec2 apart = (thing.box.nearest(feet) - feet) * weight;
        if (thing.kind->influence != Influence::none)
            nearest = std::min(nearest, {apart.x * apart.x + apart.y * apart.y, slot});
    };
    std::uint64_t switches = 0;
    for (const Countdown countdown : changes.countdowns) {
        if (countdown.slot < first_own_slot_) switches += Hash().add(countdown.slot).value();
        // Ground that has crumbled is waited for a whole jump away from it.
        else consider(countdown.slot, 0.5);
    }
    for (const Marks* marks : {&changes.progress, &changes.moment})
        for (const std::uint32_t slot : marks->slots()) consider(slot, 1);
    return switches + nearest.second;
}

} // namespace ledge::solver
