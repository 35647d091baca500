#include "src/solver/state_keys.hpp"

#include <ledge/level/hash.hpp>
#include <ledge/reach.hpp>

namespace ledge::solver {
namespace {

// A jump to a lift must be timed from its take-off. One over an enemy can still be steered.
Grid zones_around(const Movers& movers, const Tuning& tuning) {
    const double flight = Reach(tuning, true).widest_gap();
    std::vector<Rect> zones;
    for (const auto& mover : movers.all()) zones.push_back(mover.area.grown(mover.is_lift ? flight : flight / 4));
    return Grid(zones);
}

} // namespace

StateKeys::StateKeys(const Simulator& simulator, const Movers& movers, double resolution)
    : simulator_(simulator), movers_(movers), resolution_(resolution),
      stride_(
          std::clamp(static_cast<int>(resolution * ticks_per_second / simulator.course.tuning().top_speed) + 1, 2, 12)),
      zones_(zones_around(movers, simulator.course.tuning())) {}

bool StateKeys::near_mover(Vec2 position) const {
    bool is_near = false;
    zones_.visit(Rect::around(position, {}), [&](std::uint32_t) { is_near = true; });
    return is_near;
}

std::uint64_t StateKeys::hero_key(const State& state) const {
    const Character& hero = state.hero;
    const Tuning& tuning = simulator_.course.tuning();
    const double fineness = 16 / resolution_;
    const Vec2 v = hero.velocity;

    Hash hash;
    hash.add_whole(bucket(hero.position.x, resolution_)).add_whole(bucket(hero.position.y, resolution_));
    hash.add_whole(bucket(v.x, tuning.top_speed / (hero.grounded() ? 8 : fineness)));
    // A rise is told apart by the height that it has left, a fall only roughly by its speed.
    hash.add_whole(v.y < 0 ? -1 - bucket(v.y * v.y / (2 * tuning.gravity()), resolution_)
                           : bucket(v.y, tuning.fall_speed / (2 * fineness)));
    auto flags = static_cast<std::uint64_t>(hero.mode) * 16 + hero.air_jumps_used;
    for (const bool flag : {hero.dash_ready, hero.cooldown_ticks > 0, hero.coyote_ticks > 0, hero.lock_ticks > 0,
                            hero.rides_lift(), hero.crouching})
        flags = flags * 2 + static_cast<std::uint64_t>(flag);
    return hash.add(flags << 32U | state.memory).value();
}

std::uint64_t StateKeys::setting_key(const State& state) const {
    const auto& [changes, own, layer] = simulator_.setting(state);
    if (state.setting == 0) return layer;
    std::uint64_t switches = 0;
    for (const Countdown countdown : changes.countdowns)
        if (!simulator_.is_own_slot(countdown.slot)) switches += Hash().add(countdown.slot).value();
    std::pair<double, std::uint32_t> nearest{fading_distance, 0};
    for (const Marks* marks : {&changes.progress, &changes.moment})
        for (const std::uint32_t slot : marks->slots())
            if (simulator_.fades(slot))
                nearest = std::min(
                    nearest,
                    {length(simulator_.area_of(slot).nearest(state.hero.position) - state.hero.position), slot});
    return switches == 0 && nearest.second == 0 ? layer : Hash().add(layer).add(switches).add(nearest.second).value();
}

std::uint64_t StateKeys::key_of(const State& state) const {
    std::uint64_t phases = 0;
    zones_.visit(Rect::around(state.hero.position, {}), [&](std::uint32_t mover) {
        // An enemy is waited for standing still. Whoever got past it did so, whenever that was.
        const bool is_lift = movers_.all()[mover].is_lift;
        const std::uint32_t time = state.hero.tick % movers_.all()[mover].period;
        if (is_lift || (state.hero.grounded() && state.hero.velocity.x == 0))
            phases += Hash().add(mover).add(time / static_cast<std::uint32_t>(resolution_)).value();
    });
    return Hash().add(hero_key(state)).add(setting_key(state)).add(phases).value();
}

} // namespace ledge::solver
